/* The fixed text of repro.c. Each helper is written only where it is used. */
#ifndef CLDIAG_REPRO_PARTS_H
#define CLDIAG_REPRO_PARTS_H

extern const char repro_opening[], repro_check_build[], repro_load_source[], repro_relocate[],
    repro_compare_bytes[], repro_compare_reals[], repro_main_opening[];

#endif
