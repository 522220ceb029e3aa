#include "layer/instrument/argument_sizes.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/state/devices.h"

#include <stdlib.h>

enum { LARGEST_ARGUMENT = 1 << 16 };

static cl_kernel scratch_kernel(const struct kernel *kernel)
{
    /* Some drivers refuse a program that its owner has released, so a clone is the second way. */
    const struct platform *platform = object_platform(&kernel->object);
    cl_kernel scratch = driver.clCreateKernel(HANDLE(kernel_program(kernel)), kernel->name, NULL);
    if (!scratch && platform && platform->version >= 21)
        scratch = driver.clCloneKernel(HANDLE(kernel), NULL);
    return scratch;
}

/* The one size that the driver takes, or 0. */
static size_t size_from_driver(const struct kernel *kernel, cl_uint index)
{
    size_t last = smaller(
        larger(device_limit(kernel->object.context->devices[0], LIMIT_MAX_PARAMETER_SIZE), 4096),
        LARGEST_ARGUMENT);
    size_t found = 0, taken = 0;
    void *zeros = allocate(last);
    thread_mute();
    cl_kernel scratch = zeros ? scratch_kernel(kernel) : NULL;
    /* Going on past the first match shows a driver that takes both sizes of a 3-vector, or any. */
    for (size_t size = 1; scratch && size <= last && taken < 2 && (!found || size <= 2 * found);
         size++) {
        if (driver.clSetKernelArg(scratch, index, size, zeros) != CL_INVALID_ARG_SIZE) {
            found = size;
            taken++;
        }
    }
    if (scratch)
        driver.clReleaseKernel(scratch);
    thread_unmute();
    free(zeros);
    return taken == 1 ? found : 0;
}

void learn_argument_size(const struct kernel *kernel, cl_uint index, size_t size, const void *value)
{
    struct parameter *parameter =
        index < kernel->argument_count ? &kernel->signature->parameters[index] : NULL;
    if (!parameter || parameter->kind != PARAMETER_VALUE || parameter->size ||
        parameter->was_sized || !value || (size && size == parameter->read.size))
        return;
    /* A typedef of sampler_t or queue_t has one size on the device and another on the host. */
    const void *handle = parameter->read.size ? NULL : argument_handle(size, value);
    if (handle &&
        (object_existing(handle, OBJECT_SAMPLER) || object_existing(handle, OBJECT_QUEUE)))
        return;
    size_t learnt = size_from_driver(kernel, index);
    parameter->size = learnt ? learnt : size_from_compiler(kernel, parameter);
    parameter->was_sized = true;
    if (!parameter->size)
        note_unchecked("arg.size",
                       "the size of '%s' in kernel '%s' is unknown: the driver takes any, and %s",
                       parameter->type, kernel->name,
                       kernel->signature->build->recipe
                           ? "the source did not compile again, or its headers had changed"
                           : "no source was seen");
}

void learn_rejected_size(const struct call *call, const struct kernel *kernel, cl_uint index,
                         const void *value)
{
    struct parameter *parameter =
        index < kernel->argument_count ? &kernel->signature->parameters[index] : NULL;
    if (parameter && value && call->status == CL_INVALID_ARG_SIZE && !parameter->size &&
        !parameter->was_sized && parameter->kind != PARAMETER_LOCAL) {
        parameter->size = size_from_driver(kernel, index);
        parameter->was_sized = true;
    }
}
