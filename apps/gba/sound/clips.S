/* The rendered scores, each a sound_clip. The assembler finds them on its include path. */
    .section .rodata.clips, "a"

    .balign 4
    .global clips_start
clips_start:
    .irp name, gallery, world_1, world_2, world_3, world_4, boss, ending, \
               spark, launch, burn, exit_open, win, lose, stamp, saved, door, break, medal
    .balign 4
    .global clip_\name
clip_\name:
    .incbin "\name\().clip"
    .endr

    .global clips_end
clips_end:
