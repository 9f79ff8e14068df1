    .section .rodata
    .balign 4
    .global paintings
paintings:
    .incbin "paintings.bin"
