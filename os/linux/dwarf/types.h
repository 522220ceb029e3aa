/* Reads DWARF's types into layouts. */
#ifndef CLDIAG_OS_LINUX_DWARF_TYPES_H
#define CLDIAG_OS_LINUX_DWARF_TYPES_H

#include "os/linux/dwarf/libdw.h"

/* Of a variable's or a parameter's type. Never NULL. */
const struct layout *layout_of(Dwarf_Die *variable);

#endif
