#include "layer/state/kernels.h"

#include "layer/base/unchecked.h"
#include "layer/state/command.h"
#include "layer/state/kept_arguments.h"

#include <stdlib.h>

/* Real kernels omit `const`, so one counts as a writer only where its source shows a store.
 * They also cast it away, so it proves nothing. */
static unsigned use_of(const struct parameter *parameter)
{
    if (parameter->read.stored)
        return USE_READ | USE_WRITE;
    if (parameter->read.only_loaded)
        return parameter->read.loaded || parameter->kind != PARAMETER_POINTER ? USE_READ
                                                                              : USE_SHARED;
    if (parameter->kind == PARAMETER_IMAGE && parameter->access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY)
        return USE_WRITE;
    if (parameter->is_constant ||
        (parameter->kind == PARAMETER_IMAGE && parameter->access == CL_KERNEL_ARG_ACCESS_READ_ONLY))
        return USE_READ;
    return USE_READ | USE_MAYBE_WRITE;
}

struct kernel *kernel_create(cl_kernel handle, struct program *program, struct signature *signature,
                             const struct stack *created)
{
    /* Whole cache lines, so that threads on separate kernels share none. */
    size_t bytes = (signature->parameter_count * sizeof(struct argument) / 64 + 1) * 64;
    struct argument *arguments = aligned_alloc(64, bytes);
    struct kernel *kernel =
        arguments ? object_create(NOUN_KERNEL, handle, &program->object, created) : NULL;
    if (!kernel) {
        note_out_of_memory();
        free(arguments);
        return NULL;
    }
    kernel->signature = signature;
    kernel->name = signature->name;
    kernel->declaration = signature->declaration;
    kernel->arguments = memset(arguments, 0, bytes);
    kernel->argument_count = signature->parameter_count;
    for (cl_uint i = 0; i < kernel->argument_count; i++) {
        arguments[i].kind = (uint8_t)signature->parameters[i].kind;
        arguments[i].kernel = kernel;
        arguments[i].use = (uint8_t)use_of(&signature->parameters[i]);
        arguments[i].suspect_traits =
            TRAIT_NO_BUFFER | (signature->parameters[i].is_const ? TRAIT_WRITE_ONLY : 0);
    }
    signature->kernel_count++;
    return kernel;
}

void kernel_destroy(struct kernel *kernel)
{
    kernel->signature->kernel_count--;
    kernel->argument_count = 0;
    free(kernel->arguments);
    kernel->arguments = NULL;
    kept_arguments_free(kernel->kept);
    kernel->kept = NULL;
}
