/* The cartridge's header, and all that runs before main(). */
    .syntax unified
    .arm

#define MODE_IRQ 0x12
#define MODE_SYSTEM 0x1F
#define IO_BASE 0x04000000
#define REG_IME 0x208
#define REG_MOSAIC 0x04C
#define REG_SOUNDCNT_X 0x084
#define REG_DMA0_CONTROL 0x0B8
#define REG_TIMER0 0x100
#define REG_WAITCNT 0x204
#define REG_DISPCNT 0x000
#define PALETTE_BASE 0x05000000
#define VRAM_BASE 0x06000000
#define STACK_PAINT 0x57AC57AC

.macro over start, end, routine
    ldr     r0, =\start
    ldr     r1, =\end
    bl      \routine
.endm

    .section .header, "ax"
    .global _start
_start:
    b       boot
    .space  156                 /* the logo: see tools/fix_header.c */
    .ascii  "GLOWLIFE\0\0\0\0"  /* title */
    .ascii  "CGLE"              /* game code */
    .ascii  "00"                /* maker */
    .byte   0x96                /* fixed */
    .space  10                  /* unit, device, reserved, version */
    .byte   0                   /* the checksum: see tools/fix_header.c */
    .space  2
    .space  32                  /* some cartridges have a clock's registers here */

boot:
    mov     r0, #IO_BASE
    str     r0, [r0, #REG_IME]  /* bit 0 is clear: interrupts off */
    msr     cpsr_c, #MODE_IRQ
    ldr     sp, =irq_stack_top
    msr     cpsr_c, #MODE_SYSTEM
    ldr     sp, =main_stack_top

    /* A flash cartridge's menu leaves DMA, timers, sound and video running. */
    mov     r1, #0
    .irp    n, 0, 1, 2, 3
    str     r1, [r0, #REG_DMA0_CONTROL + 12 * \n]
    str     r1, [r0, #REG_TIMER0 + 4 * \n]
    .endr
    strb    r1, [r0, #REG_SOUNDCNT_X]
    strh    r1, [r0, #REG_MOSAIC]
    str     r1, [r0, #REG_WAITCNT] /* the default wait states, which every cartridge can meet */
    strh    r1, [r0, #REG_DISPCNT]

    ldr     r2, =iwram_image
    over    iwram_start, iwram_end, copy
    ldr     r2, =data_image
    over    data_start, data_end, copy

    mov     r2, #0
    over    PALETTE_BASE, (PALETTE_BASE + 1024), fill
    over    VRAM_BASE, (VRAM_BASE + 96 * 1024), fill
    over    iwram_bss_start, iwram_bss_end, fill
    over    bss_start, bss_end, fill

    /* What is left of this paint shows how deep the stacks have been. */
    ldr     r2, =STACK_PAINT
    over    iwram_bss_end, irq_stack_top, fill

    ldr     r0, =main
    bx      r0

/* Each works on the words from r0 up to r1: copies them from r2, or fills them with r2. */
copy:
    cmp     r0, r1
    ldrlo   r3, [r2], #4
    strlo   r3, [r0], #4
    blo     copy
    bx      lr

fill:
    cmp     r0, r1
    strlo   r2, [r0], #4
    blo     fill
    bx      lr
