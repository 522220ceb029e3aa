/* The executable and libraries that frames lie in. A record outlives its library's unloading. */
#ifndef CLDIAG_MODULES_H
#define CLDIAG_MODULES_H

#include "layer/base/table.h"
#include "os/modules.h"

struct module {
    struct table_entry entry; /* By bias. */
    struct module *next;
    uintptr_t bias, start, end;
    bool is_loaded;
    bool is_this_layer;
    bool is_libc;
    bool is_plumbing;        /* The loader, or a layer. */
    bool holds_python;       /* The interpreter's code is in it. */
    bool is_only_python;     /* And no program that embeds it. */
    bool is_thin_binding;    /* It passes Python's calls on, and has no locks of its own. */
    struct symbols *symbols; /* report/debug_info.c */
    char build_id[BUILD_ID_SIZE];
    char path[];
};

/* Both under LOCK_STACKS. */
void modules_refresh(void);
struct module *module_at(uintptr_t address);

#endif
