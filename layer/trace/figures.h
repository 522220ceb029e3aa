/* The figures that stats.c gathers and stats_tables.c writes. Under LOCK_TRACE. */
#ifndef CLDIAG_FIGURES_H
#define CLDIAG_FIGURES_H

#include "common/catalogue.h"
#include "layer/base/table.h"
#include "layer/state/objects.h"

/* Each thread has its own, and needs no lock. */
struct call_totals {
    _Atomic uint64_t count[API_COUNT], ns[API_COUNT];
};

/* The launches of one kernel, or the builds of one source with one set of options. */
struct series {
    struct table_entry entry;
    const char *name; /* Interned: the kernel's, or the first program's. */
    uint64_t count, timed, ns, longest;
    uint64_t creations;
};

enum direction { TO_DEVICE, TO_HOST, ON_DEVICE, MAPPED, DIRECTION_COUNT };

struct figures {
    struct table kernels, builds;
    uint64_t transfers[DIRECTION_COUNT], bytes[DIRECTION_COUNT];
    uint64_t commands, timed_commands, command_ns, waits;
    uint64_t peak_memory;
};
extern struct figures figures;

#endif
