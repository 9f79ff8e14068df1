/* Adding stamps, four pixels to a word. stamps.h has the contracts, and baked.h the format. */
#include "glow/baked.h"

    .syntax unified
    .arm
    .section .iwram_code, "ax"

.macro function name
    .global \name
    .type   \name, %function
\name:
.endm

/* Does `op` with the first `size` of r0 to r3, at ip. */
.macro words op, size, writeback=
    .if \size == 1
    \op     ip\writeback, {r0}
    .elseif \size == 2
    \op     ip\writeback, {r0-r1}
    .elseif \size == 3
    \op     ip\writeback, {r0-r2}
    .else
    \op     ip\writeback, {r0-r3}
    .endif
.endm

/* Adds the first `size` of these registers to the words at ip. */
.macro add_words size, writeback, a, b, c, d
    words   ldmia, \size
    add     r0, r0, \a
    .if \size > 1
    add     r1, r1, \b
    .endif
    .if \size > 2
    add     r2, r2, \c
    .endif
    .if \size > 3
    add     r3, r3, \d
    .endif
    words   stmia, \size, \writeback
.endm

/* Takes the chunk that is in r4 to r11 along the route at lr, from ip. Every register is in use, so
 * the stamp's place waits on the stack. */
.macro follow_route kind, size
\kind\()_\size\()_loaded:
    str     r1, [sp, #4]
1:
    .ifc \kind, bitmap
    add_words \size, , r4, r5, r6, r7
    add     ip, ip, #BITMAP_STRIDE
    add_words \size, , r8, r9, r10, r11
    .else
    add_words \size, !, r4, r5, r6, r7
    add_words \size, , r8, r9, r10, r11
    sub     ip, ip, #4 * \size
    .endif
    ldr     r0, [lr], #4
    adds    ip, ip, r0          /* ROUTE_END makes it negative */
    bpl     1b
    .ifc \kind, bitmap
    ldmia   sp, {r0, r1, lr, pc} /* on to the next chunk, the same way up */
    .else
    next_chunk tiles
    .endif
.endm

/* Finds the place and the size of the chunk at r1. r0 is the route's first place. */
.macro read_head kind
    ldr     r2, [r1], #4
    .ifc \kind, flipped
    mov     r3, r2, lsl #32 - CHUNK_OFFSET_SHIFT
    bic     r3, r3, #CHUNK_SIZE_MASK << (32 - CHUNK_OFFSET_SHIFT)
    add     ip, r0, r3, asr #32 - CHUNK_OFFSET_SHIFT + CHUNK_FLIPPED_SHIFT - 2
    .else
    add     ip, r0, r2, asr #CHUNK_OFFSET_SHIFT
    .endif
    and     r2, r2, #CHUNK_SIZE_MASK
.endm

.macro next_chunk kind
    ldmia   sp, {r0, r1, lr}    /* the first place, the stamp and the hops */
    read_head \kind
    cmp     r2, #CHUNK_SIZE_MAX
    beq     \kind\()_4
    b       \kind\()_by_size
.endm

/* `upper` and `lower` are the registers for the two halves of a chunk. */
.macro chunk kind, size, upper, lower
\kind\()_\size:
    .ifc \kind, flipped
    ldmia   r1!, {\lower}
    ldmia   r1!, {\upper}
    b       bitmap_\size\()_loaded
    .else
    ldmia   r1!, {\upper, \lower}
    follow_route \kind, \size
    .endif
.endm

.macro stamper kind
function stamp_\kind
    ldr     r3, [r2], #4
    add     r0, r0, r3
    adr     r3, \kind\()_next
    push    {r0-r11, lr}
    mov     lr, r2
\kind\()_next:
    read_head \kind
\kind\()_by_size:
    ldr     pc, [pc, r2, lsl #2]
    nop
    .word   stamped, \kind\()_1, \kind\()_2, \kind\()_3, \kind\()_4
    chunk   \kind, 1, r4, r8
    chunk   \kind, 2, r4-r5, r8-r9
    chunk   \kind, 3, r4-r6, r8-r10
    chunk   \kind, 4, r4-r7, r8-r11
.endm

    stamper bitmap
    stamper flipped
    stamper tiles

stamped:
    add     sp, sp, #16
    pop     {r4-r11, lr}
    bx      lr

/* A pixel that reaches 128 drops by 64, and so stays at full light. lr holds each pixel's 128. */
.macro add_capped sum, light
    add     \sum, \sum, \light
    and     \light, \sum, lr
    sub     \sum, \sum, \light, lsr #1
.endm

.macro dot_chunk size, row:vararg
dot_\size:
    .irp    half, 0, 1
    ldmia   r9!, {\row}
    words   ldmia, \size
    add_capped r0, r4
    .if \size > 1
    add_capped r1, r5
    .endif
    .if \size > 2
    add_capped r2, r6
    .endif
    .if \size > 3
    add_capped r3, r7
    .endif
    words   stmia, \size
    .if \half == 0
    add     ip, ip, #BITMAP_STRIDE
    .endif
    .endr
    next_dot_chunk
.endm

.macro next_dot_chunk
    ldr     r2, [r9], #4
    add     ip, r8, r2, asr #CHUNK_OFFSET_SHIFT
    and     r2, r2, #CHUNK_SIZE_MASK
    ldr     pc, [r10, r2, lsl #2]
.endm

function stamp_dot
    push    {r4-r10, lr}
    mov     r8, r0
    mov     r9, r1
    adr     r10, dot_sizes
    ldr     lr, =0x80808080
    next_dot_chunk
dot_sizes:
    .word   dotted, dot_1, dot_2, dot_3, dot_4
    dot_chunk 1, r4
    dot_chunk 2, r4-r5
    dot_chunk 3, r4-r6
    dot_chunk 4, r4-r7
dotted:
    pop     {r4-r10, lr}
    bx      lr

function clear_rows
    push    {r4-r11, lr}
    .irp    zero, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, ip, lr
    mov     \zero, #0
    .endr
1:  .rept   BITMAP_STRIDE / 48
    stmia   r0!, {r2-r12, lr}
    .endr
    subs    r1, r1, #1
    bne     1b
    pop     {r4-r11, lr}
    bx      lr

function move_tile
    push    {r4-r9}
    ldmia   r1!, {r2-r9}
    stmia   r0!, {r2-r9}
    ldmia   r1, {r2-r9}
    stmia   r0, {r2-r9}
    sub     r1, r1, #32
    mov     r0, #0
    mov     r2, #0
    mov     r3, #0
    mov     ip, #0
    .rept   4
    stmia   r1!, {r0, r2, r3, ip}
    .endr
    pop     {r4-r9}
    bx      lr
