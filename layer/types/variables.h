/* The program's variables and where they lie, read once from its debug information. */
#ifndef CLDIAG_VARIABLES_H
#define CLDIAG_VARIABLES_H

#include "layer/report/stacks.h"
#include "os/debug_info.h"

struct host_variable {
    const char *name;
    const struct layout *layout;
    struct location location;
    const char *statement; /* That its function is in the middle of; may be NULL. */
    bool is_parameter;
    bool is_named; /* By that statement. */
};

struct variable_list {
    struct host_variable *items;
    size_t count, capacity;
    /* What a wrapper like setArg<T> refers to, which is known even if its place is not. */
    const struct layout *template_argument;
};

enum { FRAMES_SEARCHED = 12 };

/* Those in scope at each of a stack's first sites; NULL for a site without debug information. */
struct stack_variables {
    const struct variable_list *sites[FRAMES_SEARCHED];
    size_t count; /* Up to the last that has any. */
};

/* Both with no lock held. NULL when memory ran out. */
const struct stack_variables *variables_of_stack(const struct stack *stack);
/* The variable at file or namespace scope that holds `address`, or NULL. */
const struct host_variable *global_variable_at(uintptr_t address);

#endif
