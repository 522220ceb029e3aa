/* A module's file as libdw has opened it. */
#ifndef CLDIAG_OS_LINUX_DWARF_SYMBOLS_H
#define CLDIAG_OS_LINUX_DWARF_SYMBOLS_H

#include "os/linux/dwarf/libdw.h"

struct symbols {
    Dwfl *session;
    Dwfl_Module *module;               /* NULL if the file is gone or rebuilt. */
    struct function_symbol *functions; /* Ascending. */
    size_t function_count;
    bool only_functions;
};

/* The entry that holds the functions of the unit at `offset`, and the offset as it counts there. */
bool unit_at(const struct symbols *symbols, Dwarf_Addr offset, Dwarf_Die *unit,
             Dwarf_Addr *address);

#endif
