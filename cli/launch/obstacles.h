/* What keeps calls from reaching the layer, and how to mend it. */
#ifndef CLDIAG_CLI_OBSTACLES_H
#define CLDIAG_CLI_OBSTACLES_H

#include "cli/launch/loader.h"

struct obstacle {
    struct text cause, fix; /* Printable, and one line each. */
};

/* The first that this machine puts in the way, once the plan is applied. False if none is found. */
bool find_obstacle(struct obstacle *obstacle, const struct loader_plan *plan, const char *layer);
void obstacle_free(struct obstacle *obstacle);

#endif
