/* Gets the plan of a twin, from the cache or from the rewriter. */
#ifndef CLDIAG_TWIN_PLANS_H
#define CLDIAG_TWIN_PLANS_H

#include "layer/twin/device_build.h"

struct plan_order {
    struct target target;
    const struct recipe *recipe;
    const char *kernel; /* Interned. */
    unsigned features;
    const size_t *local_size; /* May be NULL. */
};

/* On success `plan` is ready, and is a view of `bytes`. The caller frees those in any case. */
bool plan_obtain(const struct plan_order *order, struct text *bytes, struct twin_plan *plan,
                 struct setback *setback);

#endif
