/* The link fails if the program outgrows these. The stack comes first, so that an overflow leaves
 * the RAM and overwrites nothing. */
MEMORY {
    flash (rx) : ORIGIN = 0, LENGTH = 256K
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 64K
}
ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > flash
    .stack (NOLOAD) : { stack_bottom = .; . += 12K; stack_top = .; } > ram
    .bss : { zeroed_start = .; *(.bss*) . = ALIGN(4); zeroed_end = .; } > ram
    .data : { *(.data*) } > ram
    /DISCARD/ : { *(.ARM.exidx*) }
}
ASSERT(SIZEOF(.data) == 0, "reset() copies no initial data")
