/* debug_info.h for a build without libdw. */
#include "os/debug_info.h"

const char *debug_why_left_out(void)
{
    return "the layer was built without libdw";
}

struct debug_obstacle debug_load(const struct debug_services *services)
{
    (void)services;
    return (struct debug_obstacle){.why = debug_why_left_out()};
}

struct symbols *debug_open(const char *path, const char *build_id, bool only_functions)
{
    (void)path, (void)build_id, (void)only_functions;
    return NULL;
}

size_t debug_describe(struct symbols *symbols, uint64_t offset,
                      struct code_place places[MAX_INLINED], bool *is_beyond_libdw)
{
    (void)symbols, (void)offset;
    *places = (struct code_place){0};
    *is_beyond_libdw = false;
    return 1;
}

void debug_visit_scopes(struct symbols *symbols, uintptr_t bias, uint64_t offset,
                        struct variable_visitor *visitor)
{
    (void)symbols, (void)bias, (void)offset, (void)visitor;
}

void debug_visit_globals(struct symbols *symbols, uintptr_t bias, struct variable_visitor *visitor)
{
    (void)symbols, (void)bias, (void)visitor;
}
