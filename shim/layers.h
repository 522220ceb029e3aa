/* Loads layers as a loader does (cl_loader_layers). */
#ifndef CLDIAG_SHIM_LAYERS_H
#define CLDIAG_SHIM_LAYERS_H

#include "shim/slots.h"

/* Starts the real library behind `bottom`, then stacks on it cldiag and those of OPENCL_LAYERS that
 * the library did not load by itself. Sets `result` to the uppermost table. */
void layers_stack_on(const struct dispatch *bottom, struct dispatch *result);

#endif
