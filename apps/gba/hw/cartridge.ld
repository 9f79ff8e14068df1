/* Where everything lives. start.S copies and clears the RAM sections. */
ENTRY(_start)

MEMORY {
    rom   : ORIGIN = 0x08000000, LENGTH = 32M
    ewram : ORIGIN = 0x02000000, LENGTH = 256K
    iwram : ORIGIN = 0x03000000, LENGTH = 32K
}

/* The BIOS owns the top of IWRAM. Below it are the interrupt stack, then the main one. */
irq_stack_top = 0x03007FA0;
main_stack_top = irq_stack_top - 512;
main_stack_bottom = main_stack_top - 2K;

SECTIONS {
    .header : { KEEP(*(.header)) } >rom

    /* This comes before .text, to claim the hot parts of the libraries. */
    .iwram : ALIGN(4) {
        iwram_start = .;
        *(.iwram_code*)
        *.hot.o(.text*)
        */logic/step.c.o(.text*)
        *libc.a:*memset.o(.text*)
        *libc.a:*memcpy*.o(.text*)
        *libgcc.a:_udivsi3.o(.text*)
        *libgcc.a:_divsi3.o(.text*)
        *libgcc.a:_ctzsi2.o(.text*)
        *libgcc.a:_thumb1_case_*.o(.text*)
        . = ALIGN(4);
        iwram_end = .;
    } >iwram AT>rom
    iwram_image = LOADADDR(.iwram);

    .iwram_bss (NOLOAD) : ALIGN(4) {
        iwram_bss_start = .;
        *(.bss.iwram)
        . = ALIGN(4);
        iwram_bss_end = .;
    } >iwram
    ASSERT(iwram_bss_end <= main_stack_bottom, "IWRAM is full: code and data reach the stack")

    .text : ALIGN(4) { *(.text*) *(.glue_7*) *(.v4_bx) } >rom
    .rodata : ALIGN(4) { KEEP(*(.rodata.keep)) *(.rodata*) . = ALIGN(4); } >rom

    .data : ALIGN(4) {
        data_start = .;
        *(.data*)
        . = ALIGN(4);
        data_end = .;
    } >ewram AT>rom
    data_image = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(4) {
        bss_start = .;
        *(.bss*) *(COMMON)
        . = ALIGN(4);
        bss_end = .;
    } >ewram

    /DISCARD/ : { *(.ARM.exidx*) *(.ARM.extab*) }
}
