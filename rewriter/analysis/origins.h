/* The kernel's objects, and those that each pointer may have come from. */
#ifndef CLDIAG_REWRITER_ORIGINS_H
#define CLDIAG_REWRITER_ORIGINS_H

#include "rewriter/analysis/places.h"

struct origins {
    uint32_t shared_count; /* Object 0, the parameters', and then the local variables. */
    bool has_lost_pointers;
    bool knows_all_memory; /* No pointer can come from outside the kernel's objects. */
};
extern struct origins origins;

/* Puts the shared objects into the plan. */
void find_origins(void);
/* Adds it to the plan on first use. */
uint32_t object_of_variable(struct variable *variable);

origin_set origins_of(const struct node *pointer);
origin_set origins_of_place(const struct place *place);
bool may_come_from(origin_set set, enum twin_space space, uint32_t object);

/* A cld_object travels beside it. */
static inline bool carries_object(const struct type *type)
{
    return type->kind == TYPE_POINTER || type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER;
}

static inline bool has_object_beside(const struct variable *variable)
{
    return variable->type->kind == TYPE_POINTER
               ? is_followed(variable)
               : carries_object(variable->type) && variable->is_parameter;
}

#endif
