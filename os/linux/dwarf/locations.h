/* Reads the simple forms of DWARF's descriptions of where a variable is. */
#ifndef CLDIAG_OS_LINUX_DWARF_LOCATIONS_H
#define CLDIAG_OS_LINUX_DWARF_LOCATIONS_H

#include "os/linux/dwarf/libdw.h"

struct code_point {
    Dwarf_Die *function; /* That owns the frame; NULL at file scope. */
    Dwarf_Addr address;
    uintptr_t bias; /* From the debug information's addresses to the process's. */
};

/* False if the variable is nowhere at that point, or takes more than an addition to find. */
bool location_of(Dwarf_Die *variable, const struct code_point *point, struct location *location);

#endif
