#include "layer/twin/spares.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"

#include <stdlib.h>

/* Under LOCK_ORDER. */
struct twin_launches {
    struct twin_kernel *kernels;
    struct report_buffer *reports;
};

static void free_kernel(struct twin_kernel *kernel)
{
    if (kernel->handle)
        driver.clReleaseKernel(kernel->handle);
    free(kernel);
}

static void free_report(struct report_buffer *buffer)
{
    if (buffer->handle)
        driver.clReleaseMemObject(buffer->handle);
    free(buffer);
}

static struct twin_launches *spares_of(struct twin *twin)
{
    if (!twin->spare)
        twin->spare = allocate(sizeof *twin->spare);
    return twin->spare;
}

static struct twin_kernel *create_kernel(const struct twin *twin, const char *name,
                                         const struct device *device)
{
    struct twin_kernel *kernel = allocate(sizeof *kernel);
    if (!kernel)
        return NULL;
    struct kernel_limits *limits = &kernel->limits;
    kernel->handle = driver.clCreateKernel(twin->program, name, NULL);
    if (!kernel->handle) {
        free_kernel(kernel);
        return NULL;
    }
    driver.clGetKernelWorkGroupInfo(kernel->handle, HANDLE(device), CL_KERNEL_WORK_GROUP_SIZE,
                                    sizeof limits->work_group_size, &limits->work_group_size, NULL);
    driver.clGetKernelWorkGroupInfo(kernel->handle, HANDLE(device), CL_KERNEL_LOCAL_MEM_SIZE,
                                    sizeof limits->local_bytes, &limits->local_bytes, NULL);
    return kernel;
}

struct twin_kernel *twin_kernel_take(struct twin *twin, const char *name,
                                     const struct device *device, uint64_t exec_info_stamp)
{
    lock_take(LOCK_ORDER);
    struct twin_launches *spare = spares_of(twin);
    struct twin_kernel *kernel = spare ? spare->kernels : NULL;
    if (kernel)
        spare->kernels = kernel->next;
    lock_drop(LOCK_ORDER);
    if (kernel && (!kernel->exec_info_stamp || kernel->exec_info_stamp == exec_info_stamp))
        return kernel;
    if (kernel)
        free_kernel(kernel);
    return spare ? create_kernel(twin, name, device) : NULL;
}

void twin_kernel_return(struct twin *twin, struct twin_kernel *kernel)
{
    if (!kernel)
        return;
    lock_take(LOCK_ORDER);
    kernel->next = twin->spare->kernels;
    twin->spare->kernels = kernel;
    lock_drop(LOCK_ORDER);
}

static struct report_buffer *create_report(const struct twin *twin, const struct context *context)
{
    struct report_buffer *buffer = allocate(sizeof *buffer);
    void *zeros = buffer ? allocate(report_size(twin)) : NULL;
    if (zeros) {
        buffer->handle = driver.clCreateBuffer(HANDLE(context), CL_MEM_COPY_HOST_PTR,
                                               report_size(twin), zeros, NULL);
        buffer->is_clean = true;
    }
    free(zeros);
    if (buffer && buffer->handle)
        return buffer;
    free(buffer);
    return NULL;
}

struct report_buffer *report_buffer_take(struct twin *twin, const struct context *context)
{
    lock_take(LOCK_ORDER);
    struct twin_launches *spare = spares_of(twin);
    struct report_buffer *buffer = spare ? spare->reports : NULL;
    if (buffer)
        spare->reports = buffer->next;
    lock_drop(LOCK_ORDER);
    return buffer || !spare ? buffer : create_report(twin, context);
}

void report_buffer_return(struct twin *twin, struct report_buffer *buffer)
{
    if (!buffer)
        return;
    lock_take(LOCK_ORDER);
    buffer->next = twin->spare->reports;
    twin->spare->reports = buffer;
    lock_drop(LOCK_ORDER);
}

void twin_launches_free(struct twin_launches *spare)
{
    if (!spare)
        return;
    for (struct twin_kernel *kernel = spare->kernels, *next; kernel; kernel = next) {
        next = kernel->next;
        free_kernel(kernel);
    }
    for (struct report_buffer *buffer = spare->reports, *next; buffer; buffer = next) {
        next = buffer->next;
        free_report(buffer);
    }
    free(spare);
}
