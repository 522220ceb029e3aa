/* Symbols, lines and variables of modules. Except for loading, its callers take turns, and give it
 * a large stack (large_stack.h). */
#ifndef CLDIAG_OS_DEBUG_INFO_H
#define CLDIAG_OS_DEBUG_INFO_H

#include "os/layouts.h"

#include <stdint.h>

/* What the reader asks of its user. */
struct debug_services {
    void (*lock)(void), (*unlock)(void); /* How callers take turns. */
    void *(*keep)(size_t size);          /* Zeroed memory that is never freed, or NULL. */
    const char *(*intern)(const char *); /* A lasting copy, or NULL; takes NULL. */
    void (*note_out_of_memory)(void);
};

/* `why` is NULL if there is no obstacle. `remedy` may be NULL. */
struct debug_obstacle {
    const char *why, *remedy;
};

/* Loads the reader. With no lock held, since it takes the dynamic linker's. */
struct debug_obstacle debug_load(const struct debug_services *services);
/* Why there is none in this build, or NULL. */
const char *debug_why_left_out(void);

/* NULL without a reader, or if memory ran out. It lasts. It knows nothing if the file is gone, or
 * has been rebuilt. */
struct symbols *debug_open(const char *path, const char *build_id, bool only_functions);

/* NULL or 0 is unknown. */
struct code_place {
    const char *function, *file;
    uint64_t function_offset;
    unsigned line, column;
};

enum { MAX_INLINED = 48 };

/* Gives the place of an offset in the module, and then those that it is inlined into. Returns how
 * many, at least one. `is_beyond_libdw` is set if libdw's own search finds none of the inlined
 * ones, which fingerprints depend on. */
size_t debug_describe(struct symbols *symbols, uint64_t offset,
                      struct code_place places[MAX_INLINED], bool *is_beyond_libdw);

/* Other bases are the registers of unwind.h. */
enum { BASE_NONE = -1, BASE_CALLERS_STACK = -2 };

/* The address `base + offset`; with `is_value`, that is the variable's first word itself. */
struct location {
    int base;
    bool is_value;
    uintptr_t offset;
};

struct debug_variable {
    const char *name; /* May be NULL. */
    const struct layout *layout;
    struct location location;
    bool is_parameter;
};

struct variable_visitor {
    /* Each variable whose place is known. */
    void (*visit)(struct variable_visitor *visitor, const struct debug_variable *variable);
    /* The rest are for debug_visit_scopes. What follows belongs to this one of debug_describe's
     * places; the last call is one past them. */
    void (*enter_place)(struct variable_visitor *visitor, size_t number);
    /* Static variables, and those at file scope, are visited only if this says so. Takes NULL. */
    bool (*wants_variable)(struct variable_visitor *visitor, const char *name);
    /* For each function that this picks, the next gets the type of its last parameter. */
    bool (*wants_function)(struct variable_visitor *visitor, const char *name);
    void (*visit_last_parameter)(struct variable_visitor *visitor, const struct layout *type);
};

/* The variables in scope at an offset, innermost first. `bias` is the module's (modules.h). */
void debug_visit_scopes(struct symbols *symbols, uintptr_t bias, uint64_t offset,
                        struct variable_visitor *visitor);
/* Those at file or namespace scope. */
void debug_visit_globals(struct symbols *symbols, uintptr_t bias, struct variable_visitor *visitor);

#endif
