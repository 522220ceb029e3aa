/* What the kernel does to each shared object, and so which shadows that object needs. */
#ifndef CLDIAG_REWRITER_SHADOWS_H
#define CLDIAG_REWRITER_SHADOWS_H

#include "rewriter/analysis/origins.h"

/* Where a local variable's shadows lie in those of its group. */
struct fixed_layout {
    size_t cells, cell_count, written_origin;
};

struct shadows {
    struct fixed_layout *layouts; /* By object. */
    size_t access_count;          /* Of those that have a shadow. */
    bool any_cells, any_in_group;
    bool has_fence;  /* Of global memory. */
    bool hands_over; /* Atomics may order plain accesses. */
    bool has_sub_group_functions;
};
extern struct shadows shadows;

/* Completes the plan's shared objects. */
void plan_shadows(void);

bool needs_cells(origin_set set, enum twin_space space);
bool tracks_written(origin_set set, enum twin_space space);

#endif
