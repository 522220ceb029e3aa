/* The executable and the libraries that are loaded in this process. */
#ifndef CLDIAG_OS_MODULES_H
#define CLDIAG_OS_MODULES_H

#include <stdbool.h>
#include <stdint.h>

/* It lasts for one visit. */
struct os_module {
    const char *path;
    uintptr_t bias; /* From the addresses in its file to those in the process. */
    const void *record;
};

enum { BUILD_ID_SIZE = 65 };

struct os_module_facts {
    uintptr_t start, end;
    bool is_c_library, is_opencl_loader;
    bool is_layer;                /* A library with few symbols, of which one is clGetLayerInfo. */
    char build_id[BUILD_ID_SIZE]; /* In hexadecimal; empty if it has none. */
};

/* If any was loaded or unloaded since the last call, calls `begin` and then visits them all. Its
 * callers take turns. */
void os_visit_modules_if_changed(void (*begin)(void), void (*visit)(const struct os_module *));
struct os_module_facts os_module_facts(const struct os_module *module);
/* Whether this function runs below main, or below a thread's own function. */
bool os_is_start_up_function(const char *name);

#endif
