/* Makes and frees a kernel's shadow. */
#ifndef CLDIAG_STATE_KERNELS_H
#define CLDIAG_STATE_KERNELS_H

#include "layer/state/signatures.h"

struct kernel *kernel_create(cl_kernel handle, struct program *program, struct signature *signature,
                             const struct stack *created);
void kernel_destroy(struct kernel *kernel);

#endif
