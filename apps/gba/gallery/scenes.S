    .section .rodata
    .balign 4
    .global gallery_scenes
gallery_scenes:
    .incbin "scenes.bin"
