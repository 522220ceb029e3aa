/* The functions that are inlined at an address. libdw's own search gives up on code from link-time
 * optimisation, whose functions are described in another unit. */
#ifndef CLDIAG_OS_LINUX_DWARF_SCOPES_H
#define CLDIAG_OS_LINUX_DWARF_SCOPES_H

#include "os/linux/dwarf/libdw.h"

/* Innermost first. Where there are more than `most`, the last is still the outermost. */
size_t find_inlined_calls(Dwarf_Die *unit, Dwarf_Addr address, Dwarf_Die *calls, size_t most);
/* The same with the blocks between them, and at last the function that holds them all. */
size_t find_scopes(Dwarf_Die *unit, Dwarf_Addr address, Dwarf_Die *scopes, size_t most);

#endif
