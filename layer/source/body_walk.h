/* Walks the bodies of the kernels and of the functions they call, and notes what they do. */
#ifndef CLDIAG_BODY_WALK_H
#define CLDIAG_BODY_WALK_H

#include "layer/source/flow.h"
#include "layer/source/functions.h"

void read_bodies(struct syntax *syntax, struct flow *flow, struct function *functions);

#endif
