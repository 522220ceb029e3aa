#include "cli/replay/rerun.h"

#include "cli/console.h"

#include <inttypes.h>
#include <stdlib.h>

static const size_t corner[3];

static bool fits_device(const struct device *device, const struct stored_launch *launch)
{
    cl_ulong room = 0, total = 0;
    CL(device, clGetDeviceInfo)(device->id, CL_DEVICE_GLOBAL_MEM_SIZE, sizeof room, &room, NULL);
    for (size_t i = 0; i < launch->memory_count; i++) {
        total += launch->memories[i].size;
    }
    if (total > room)
        say(LEVEL_ERROR, "the launch needs %" PRIu64 " MiB of memory, and the device has %" PRIu64,
            (uint64_t)total >> 20, (uint64_t)room >> 20);
    return total <= room;
}

static cl_mem create_image(const struct device *device, const struct stored_memory *memory,
                           cl_int *status)
{
    const struct stored_image *image = &memory->image;
    cl_image_format format = {image->order->value, image->channel_type->value};
    cl_image_desc shape = {image->type->value, .image_width = image->extent[0]};
    size_t dimensions = image_dimensions(image);
    if (shape.image_type == CL_MEM_OBJECT_IMAGE1D_ARRAY ||
        shape.image_type == CL_MEM_OBJECT_IMAGE2D_ARRAY)
        shape.image_array_size = image->extent[--dimensions];
    shape.image_height = dimensions > 1 ? image->extent[1] : 0;
    shape.image_depth = dimensions > 2 ? image->extent[2] : 0;
    if (shape.image_type == CL_MEM_OBJECT_IMAGE1D_BUFFER &&
        !(shape.buffer =
              CL(device, clCreateBuffer)(device->context, 0, memory->size, NULL, status)))
        return NULL;
    cl_mem made = CL(device, clCreateImage)(device->context, memory->access->value, &format, &shape,
                                            NULL, status);
    if (shape.buffer)
        CL(device, clReleaseMemObject)(shape.buffer);
    return made;
}

/* USM becomes SVM, which more devices have and kernels can't tell from it. */
static void *create_allocation(const struct device *device, const struct stored_memory *memory)
{
    cl_device_svm_capabilities capabilities = 0;
    char version[256] = "";
    CL(device, clGetDeviceInfo)(device->id, CL_DEVICE_VERSION, sizeof version - 1, version, NULL);
    if (strncmp(version, "OpenCL 1.", strlen("OpenCL 1.")) != 0)
        CL(device, clGetDeviceInfo)
    (device->id, CL_DEVICE_SVM_CAPABILITIES, sizeof capabilities, &capabilities, NULL);
    void *pointer = capabilities ? CL(device, clSVMAlloc)(device->context, memory->access->value,
                                                          memory->size, 0)
                                 : NULL;
    if (!pointer)
        say(LEVEL_ERROR,
            "the launch needs %zu bytes of shared virtual memory, which this device does not give",
            memory->size);
    return pointer;
}

static bool create_memory(struct rerun *rerun, size_t index)
{
    const struct device *device = rerun->device;
    struct stored_memory *memory = &rerun->now.memories[index];
    cl_int status;
    if (memory_has_address(memory)) {
        rerun->objects[index] = create_allocation(device, memory);
        return (memory->address = (uintptr_t)rerun->objects[index]);
    }
    rerun->objects[index] = memory->kind == MEMORY_IMAGE
                                ? create_image(device, memory, &status)
                                : CL(device, clCreateBuffer)(device->context, memory->access->value,
                                                             memory->size, NULL, &status);
    return succeeded(status, memory->kind == MEMORY_IMAGE ? "making an image" : "making a buffer");
}

static bool has_allocations(const struct stored_launch *launch)
{
    for (size_t i = 0; i < launch->memory_count; i++)
        if (memory_has_address(&launch->memories[i]))
            return true;
    return false;
}

/* A malloc'd copy in which pointers lead to this run's allocations. */
static unsigned char *relocated(const struct rerun *rerun, const unsigned char *bytes, size_t size)
{
    const struct stored_launch *then = rerun->captured;
    unsigned char *copy = memcpy(must_have(malloc(size)), bytes, size);
    size_t end = has_allocations(then) ? size - size % sizeof(uint64_t) : 0;
    for (size_t at = 0; at < end; at += sizeof(uint64_t)) {
        uint64_t word = scalar_bits(SCALAR_ULONG, copy + at);
        size_t target = memory_at_address(then, word);
        if (target < then->memory_count)
            word += rerun->now.memories[target].address - then->memories[target].address;
        memcpy(copy + at, &word, sizeof word);
    }
    return copy;
}

static cl_int set_memory_argument(struct rerun *rerun, cl_uint index)
{
    const struct device *device = rerun->device;
    const struct stored_argument *argument = &rerun->captured->arguments[index];
    const struct stored_memory *memory = &rerun->captured->memories[argument->memory];
    void *object = rerun->objects[argument->memory];
    cl_int status = CL_SUCCESS;
    if (memory_has_address(memory))
        return CL(device, clSetKernelArgSVMPointer)(rerun->kernel, index,
                                                    (char *)object + argument->offset);
    if (argument->size != memory->size)
        object = rerun->arguments[index] = CL(device, clCreateSubBuffer)(
            object, 0, CL_BUFFER_CREATE_TYPE_REGION,
            &(cl_buffer_region){argument->offset, argument->size}, &status);
    return status ? status
                  : CL(device, clSetKernelArg)(rerun->kernel, index, sizeof object, &object);
}

static cl_int set_argument(struct rerun *rerun, cl_uint index)
{
    const struct device *device = rerun->device;
    const struct stored_argument *argument = &rerun->captured->arguments[index];
    cl_int status = CL_SUCCESS;
    if (argument->kind == STORED_MEMORY)
        return set_memory_argument(rerun, index);
    if (argument->kind == STORED_SAMPLER) {
        rerun->arguments[index] = CL(device, clCreateSampler)(
            device->context, argument->is_normalized, argument->addressing->value,
            argument->filter->value, &status);
        return status ? status
                      : CL(device, clSetKernelArg)(rerun->kernel, index, sizeof(cl_sampler),
                                                   &rerun->arguments[index]);
    }
    unsigned char *bytes =
        argument->bytes ? relocated(rerun, argument->bytes, argument->size) : NULL;
    status = CL(device, clSetKernelArg)(
        rerun->kernel, index, argument->kind == STORED_NULL ? sizeof(cl_mem) : argument->size,
        bytes);
    free(bytes);
    return status;
}

static bool declare_indirect_allocations(const struct rerun *rerun)
{
    const struct stored_launch *launch = rerun->captured;
    void **pointers = must_have(calloc(launch->memory_count + 1, sizeof *pointers));
    size_t count = 0;
    for (size_t i = 0; i < launch->memory_count; i++)
        if (memory_has_address(&launch->memories[i]) && !argument_of_memory(launch, i))
            pointers[count++] = rerun->objects[i];
    cl_int status =
        count ? CL(rerun->device, clSetKernelExecInfo)(rerun->kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS,
                                                       count * sizeof *pointers, pointers)
              : CL_SUCCESS;
    free(pointers);
    return succeeded(status, "naming the allocations that the kernel reaches indirectly");
}

bool rerun_begin(struct rerun *rerun, const struct device *device,
                 const struct stored_launch *captured, cl_kernel kernel)
{
    *rerun = (struct rerun){device,
                            captured,
                            kernel,
                            must_have(calloc(captured->memory_count + 1, sizeof(void *))),
                            must_have(calloc(captured->argument_count + 1, sizeof(void *))),
                            .now = *captured};
    rerun->now.memories = must_have(calloc(captured->memory_count + 1, sizeof *captured->memories));
    bool is_fine = fits_device(device, captured);
    for (size_t i = 0; is_fine && i < captured->memory_count; i++) {
        struct stored_memory *memory = &rerun->now.memories[i];
        *memory = captured->memories[i];
        memory->has_after = true;
        memory->after.bytes = must_have(malloc(memory->size));
        is_fine = create_memory(rerun, i);
    }
    for (cl_uint i = 0; is_fine && i < captured->argument_count; i++) {
        char what[48];
        snprintf(what, sizeof what, "setting argument %u", i);
        is_fine = succeeded(set_argument(rerun, i), what);
    }
    return is_fine && declare_indirect_allocations(rerun);
}

static cl_int write_memory(const struct rerun *rerun, size_t index)
{
    const struct device *device = rerun->device;
    const struct stored_memory *memory = &rerun->captured->memories[index];
    void *object = rerun->objects[index];
    if (memory->kind == MEMORY_IMAGE)
        return CL(device, clEnqueueWriteImage)(device->queue, object, CL_TRUE, corner,
                                               memory->image.extent, 0, 0, memory->before.bytes, 0,
                                               NULL, NULL);
    unsigned char *bytes = relocated(rerun, memory->before.bytes, memory->size);
    cl_int status = memory->kind == MEMORY_BUFFER
                        ? CL(device, clEnqueueWriteBuffer)(device->queue, object, CL_TRUE, 0,
                                                           memory->size, bytes, 0, NULL, NULL)
                        : CL(device, clEnqueueSVMMemcpy)(device->queue, CL_TRUE, object, bytes,
                                                         memory->size, 0, NULL, NULL);
    /* Intel's runtime may return from a small blocking write before it is complete. */
    status = status ? status : CL(device, clFinish)(device->queue);
    free(bytes);
    return status;
}

static cl_int write_around_gaps(const struct rerun *rerun, size_t index)
{
    const struct stored_memory *memory = &rerun->captured->memories[index];
    cl_int status = CL_SUCCESS;
    for (size_t i = 0; i <= memory->unset_count && status == CL_SUCCESS; i++) {
        size_t start = i ? memory->unset[i - 1].end : 0;
        size_t end = i < memory->unset_count ? memory->unset[i].start : memory->size;
        if (start < end)
            status = CL(rerun->device, clEnqueueWriteBuffer)(
                rerun->device->queue, rerun->objects[index], CL_TRUE, start, end - start,
                memory->before.bytes + start, 0, NULL, NULL);
    }
    return status;
}

static cl_int read_memory(const struct rerun *rerun, size_t index)
{
    const struct device *device = rerun->device;
    const struct stored_memory *memory = &rerun->now.memories[index];
    void *object = rerun->objects[index], *bytes = (void *)memory->after.bytes;
    if (memory->kind == MEMORY_IMAGE)
        return CL(device, clEnqueueReadImage)(device->queue, object, CL_TRUE, corner,
                                              memory->image.extent, 0, 0, bytes, 0, NULL, NULL);
    if (memory->kind == MEMORY_BUFFER)
        return CL(device, clEnqueueReadBuffer)(device->queue, object, CL_TRUE, 0, memory->size,
                                               bytes, 0, NULL, NULL);
    return CL(device, clEnqueueSVMMemcpy)(device->queue, CL_TRUE, bytes, object, memory->size, 0,
                                          NULL, NULL);
}

static bool launch_from_inputs(const struct rerun *rerun, bool leaves_gaps, uint64_t *ns)
{
    const struct device *device = rerun->device;
    const struct stored_launch *launch = rerun->captured;
    for (size_t i = 0; i < launch->memory_count; i++) {
        bool has_gaps = leaves_gaps && launch->memories[i].is_fresh &&
                        launch->memories[i].kind == MEMORY_BUFFER;
        if (!succeeded((has_gaps ? write_around_gaps : write_memory)(rerun, i),
                       "writing the inputs"))
            return false;
    }
    bool has_offset = launch->offset[0] || launch->offset[1] || launch->offset[2];
    cl_event event;
    cl_ulong start = 0, end = 0;
    cl_int status = CL(device, clEnqueueNDRangeKernel)(
        device->queue, rerun->kernel, launch->dimensions, has_offset ? launch->offset : NULL,
        launch->global, launch->has_local ? launch->local : NULL, 0, NULL, &event);
    if (!succeeded(status, "the launch"))
        return false;
    if ((status = CL(device, clWaitForEvents)(1, &event)) == CL_SUCCESS) {
        CL(device, clGetEventProfilingInfo)
        (event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL);
        CL(device, clGetEventProfilingInfo)
        (event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL);
    }
    CL(device, clReleaseEvent)(event);
    *ns = end > start ? end - start : 0;
    return succeeded(status, "running the kernel");
}

bool rerun_launch(struct rerun *rerun, uint64_t *ns)
{
    bool is_fine = true;
    /* One call for both, or the layer would take a repeated finding for a new one. */
    for (int left = rerun->starts_with_gaps; is_fine && left >= 0; left--)
        is_fine = launch_from_inputs(rerun, left > 0, ns);
    rerun->starts_with_gaps = false;
    for (size_t i = 0; is_fine && i < rerun->now.memory_count; i++)
        is_fine = succeeded(read_memory(rerun, i), "reading the result");
    return is_fine;
}

void rerun_end(struct rerun *rerun)
{
    const struct device *device = rerun->device;
    const struct stored_launch *launch = rerun->captured;
    CL(device, clFinish)(device->queue);
    CL(device, clReleaseKernel)(rerun->kernel);
    for (size_t i = 0; i < launch->argument_count; i++) {
        if (rerun->arguments[i] && launch->arguments[i].kind == STORED_SAMPLER)
            CL(device, clReleaseSampler)(rerun->arguments[i]);
        else if (rerun->arguments[i])
            CL(device, clReleaseMemObject)(rerun->arguments[i]);
    }
    for (size_t i = 0; i < launch->memory_count; i++) {
        if (rerun->objects[i] && memory_has_address(&launch->memories[i]))
            CL(device, clSVMFree)(device->context, rerun->objects[i]);
        else if (rerun->objects[i])
            CL(device, clReleaseMemObject)(rerun->objects[i]);
        free((void *)rerun->now.memories[i].after.bytes);
    }
    free(rerun->now.memories);
    free(rerun->arguments);
    free(rerun->objects);
}
