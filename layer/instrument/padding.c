#include "layer/instrument/padding.h"

#include "layer/analysis/written.h"
#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/state/devices.h"
#include "layer/state/memory.h"
#include "os/patterned_memory.h"

#include <stdlib.h>

enum { SMALL_ZONE = 4096, LARGE_ZONE = 16384, MOST_SLACK = 256 << 10, LARGEST_PADDED = 256 << 20 };
/* Once the live zones add up to the allowance, new ones are no larger than their buffers. */
enum { ZONE_ALLOWANCE = 32 << 20, SMALLEST_ZONE = 256 };
/* From this size on, a CPU's buffer takes no memory until the program uses it. */
enum { SMALLEST_SPARSE = 64 << 10 };

static _Atomic size_t zone_bytes;

unsigned char padding_byte(size_t offset)
{
    const uint32_t pattern = POISON;
    return ((const unsigned char *)&pattern)[offset % sizeof pattern];
}

static void fill(unsigned char *bytes, size_t start, size_t end)
{
    size_t filled = smaller(end - start, sizeof(uint32_t));
    for (size_t i = start; i < start + filled; i++)
        bytes[i] = padding_byte(i);
    for (size_t step; (step = smaller(filled, end - start - filled)); filled += step)
        memcpy(bytes + start + filled, bytes + start, step);
}

static size_t sub_buffer_alignment(const struct context *context)
{
    return (size_t)device_limit(context->devices[0], LIMIT_MEM_BASE_ADDR_ALIGN) / 8;
}

static size_t zone_for(const struct context *context, size_t size)
{
    size_t zone = size <= SMALL_ZONE ? SMALL_ZONE : LARGE_ZONE;
    size_t least = larger(size, larger(sub_buffer_alignment(context), SMALLEST_ZONE));
    while (zone_bytes > ZONE_ALLOWANCE && zone / 2 >= least)
        zone /= 2;
    return zone;
}

static const char *reason_not_to_pad(const struct context *context, cl_mem_flags flags, size_t size,
                                     size_t zone)
{
    const struct device_facts *facts = &context->devices[0]->facts;
    size_t alignment = sub_buffer_alignment(context);
    if (facts->quirks & QUIRK_REPORTS_BAD_ACCESSES)
        return "the driver reports such accesses itself, and red zones would hide them from it";
    if (flags & CL_MEM_USE_HOST_PTR)
        return "a buffer has CL_MEM_USE_HOST_PTR";
    /* A parent and its sub-buffer may not be in use on two devices at once. */
    if (context->device_count > 1)
        return "a context has several devices";
    if (size > LARGEST_PADDED || size + 2 * zone > context->largest_allocation)
        return "a buffer is larger than 256 MiB, or near the device's limit";
    if (!alignment || zone % alignment || device_is_before(context->devices[0], 12) ||
        ((facts->quirks & QUIRK_MISPLACES_SUB_BUFFERS) && !facts->shares_host_memory))
        return "the device's sub-buffers don't suit";
    return NULL;
}

/* Host memory that two buffers lie on. */
struct block {
    _Atomic int users;
    void *allocation;
    size_t patterned_size; /* 0 if it is from the heap. */
};

static void CL_CALLBACK release_block(cl_mem buffer, void *state)
{
    struct block *block = state;
    (void)buffer;
    if (--block->users == 0) {
        if (block->patterned_size)
            patterned_free(block->allocation, block->patterned_size);
        else
            free(block->allocation);
        free(block);
    }
}

static cl_mem create_on_block(cl_context context, cl_mem_flags flags, struct block *block,
                              void *start, size_t size)
{
    flags = (flags & ~(cl_mem_flags)HOST_POINTER_FLAGS) | CL_MEM_USE_HOST_PTR;
    cl_mem buffer = driver.clCreateBuffer(context, flags, size, start, NULL);
    if (buffer &&
        driver.clSetMemObjectDestructorCallback(buffer, release_block, block) != CL_SUCCESS) {
        driver.clReleaseMemObject(buffer);
        return NULL;
    }
    block->users += buffer != NULL;
    return buffer;
}

static cl_mem carve(cl_mem whole, cl_mem_flags flags, size_t origin, size_t size, cl_int *status)
{
    cl_buffer_region region = {origin, size};
    return driver.clCreateSubBuffer(whole, flags & ~(cl_mem_flags)HOST_POINTER_FLAGS,
                                    CL_BUFFER_CREATE_TYPE_REGION, &region, status);
}

static void *allocate_poisoned(size_t size)
{
    lock_take(LOCK_ARENA);
    void *start = patterned_allocate(size, POISON);
    lock_drop(LOCK_ARENA);
    return start;
}

/* Returns the start of the first zone, with both zones filled. */
static unsigned char *allocate_bytes(struct block *block, const struct padding *padding,
                                     size_t size, size_t total)
{
    size_t zone = padding->zone;
    if (padding->is_poisoned && size >= SMALLEST_SPARSE &&
        (block->allocation = allocate_poisoned(total))) {
        block->patterned_size = total;
        return block->allocation;
    }
    if (!(block->allocation = calloc(1, total + zone)))
        return NULL;
    unsigned char *bytes =
        (unsigned char *)block->allocation + zone - (size_t)block->allocation % zone;
    fill(bytes, 0, padding->is_poisoned ? zone + size : zone);
    fill(bytes, zone + size, size + 2 * zone);
    return bytes;
}

/* Sets `whole`, and returns the program's part of it. */
static cl_mem create_padded(struct context *context, struct padding *padding, cl_mem_flags flags,
                            size_t size, const void *host_ptr)
{
    /* On a CPU, a kernel that writes several times its buffer would wreck the heap before the
     * report. */
    size_t slack =
        context->devices[0]->facts.shares_host_memory ? smaller(4 * size, MOST_SLACK) : 0;
    size_t zone = padding->zone, total = size + 2 * zone + slack;
    struct block *block = allocate(sizeof *block);
    unsigned char *bytes = block ? allocate_bytes(block, padding, size, total) : NULL;
    if (!bytes) {
        free(block);
        return NULL;
    }
    block->users = 1;
    if (host_ptr)
        memcpy(bytes + zone, host_ptr, size);

    cl_mem view = NULL;
    if (padding->is_on_host) {
        if ((padding->whole =
                 create_on_block(HANDLE(context), CL_MEM_READ_WRITE, block, bytes, total)))
            view = create_on_block(HANDLE(context), flags, block, bytes + zone, size);
    } else {
        cl_mem_flags whole_flags =
            CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR | (flags & CL_MEM_ALLOC_HOST_PTR);
        bool stays_on_block = size >= SMALLEST_SPARSE && !host_ptr &&
                              (context->devices[0]->facts.type & CL_DEVICE_TYPE_CPU);
        padding->whole =
            stays_on_block
                ? create_on_block(HANDLE(context), CL_MEM_READ_WRITE, block, bytes, total)
                : driver.clCreateBuffer(HANDLE(context), whole_flags, total, bytes, NULL);
        if (padding->whole)
            view = carve(padding->whole, flags, zone, size, NULL);
    }
    release_block(NULL, block);
    return view;
}

struct padding *padding_replace(const struct call *call, struct context *context, cl_mem *buffer,
                                cl_mem_flags flags, size_t size, const void *host_ptr)
{
    size_t zone = zone_for(context, size);
    const char *reason = reason_not_to_pad(context, flags, size, zone);
    struct padding *padding = reason || call->invalid ? NULL : allocate(sizeof *padding);
    cl_mem view = NULL;
    if (padding) {
        padding->zone = zone;
        zone_bytes += 2 * zone;
        padding->is_on_host = context->devices[0]->facts.quirks & QUIRK_MISPLACES_SUB_BUFFERS;
        padding->is_poisoned = !host_ptr && rule_is_on(RULE_MEMORY_UNINITIALIZED);
        thread_mute();
        if (driver.clGetMemObjectInfo(*buffer, CL_MEM_FLAGS, sizeof padding->told_flags,
                                      &padding->told_flags, NULL) == CL_SUCCESS)
            view = create_padded(context, padding, flags, size, host_ptr);
        thread_unmute();
    }
    if (!view) {
        note_unchecked("guard.overflow, and memory.uninitialized after kernels", "%s",
                       reason ? reason : "a padded buffer could not be created");
        padding_free(padding);
        return NULL;
    }
    driver.clReleaseMemObject(*buffer);
    *buffer = view;
    return padding;
}

cl_mem padding_undo(struct padding *padding, const struct context *context, cl_mem view,
                    cl_mem_flags flags, size_t size, void *host_ptr, cl_int *status)
{
    driver.clReleaseMemObject(view);
    padding_free(padding);
    return driver.clCreateBuffer(HANDLE(context), flags, size, host_ptr, status);
}

cl_mem padding_create_sub_buffer(struct call *call, const struct memory *buffer, cl_mem_flags flags,
                                 cl_buffer_create_type type, const cl_buffer_region *region)
{
    if (!buffer->padding || buffer->root != buffer || buffer->padding->is_on_host)
        return driver.clCreateSubBuffer(HANDLE(buffer), flags, type, region, &call->status);
    /* The driver would judge the call by the hidden buffer. */
    if (call->invalid) {
        call->status = call->expected;
        return NULL;
    }
    return carve(buffer->padding->whole, inherit_flags(flags, buffer->flags),
                 buffer->padding->zone + region->origin, region->size, &call->status);
}

cl_int padding_copy_to_image(const struct command *command, const struct memory *buffer,
                             cl_mem image, size_t offset, const size_t *origin,
                             const size_t *region)
{
    const struct padding *padding = buffer->root->padding;
    cl_mem source = HANDLE(buffer);
    if (padding && !command->call->invalid &&
        (command->queue->device->facts.quirks & QUIRK_MISPLACES_IMAGE_SOURCE)) {
        source = padding->whole;
        offset += padding->zone + buffer->origin;
    }
    return driver.clEnqueueCopyBufferToImage(HANDLE(command->queue), source, image, offset, origin,
                                             region, command->wait_count, command->wait_list,
                                             command->event);
}

void padding_adopt_child(struct memory *child)
{
    struct padding *padding = child->padding = allocate(sizeof *padding);
    if (!padding)
        return;
    /* The program's parent must outlive its child, as it would have. */
    padding->parent = LOAD(child->object.parent->handle);
    driver.clRetainMemObject(padding->parent);
    cl_mem_flags flags = 0;
    driver.clGetMemObjectInfo(HANDLE(child), CL_MEM_FLAGS, sizeof flags, &flags, NULL);
    padding->told_flags = flags & ~(cl_mem_flags)HOST_POINTER_FLAGS;
    /* Whether the default access is spelt out comes down from the program's own buffer. */
    if (!(child->flags & KERNEL_ACCESS_FLAGS))
        padding->told_flags = (padding->told_flags & ~(cl_mem_flags)KERNEL_ACCESS_FLAGS) |
                              (child->root->padding->told_flags & KERNEL_ACCESS_FLAGS);
    if (flags & HOST_POINTER_FLAGS)
        padding->told_flags |= child->root->flags & HOST_POINTER_FLAGS;
}

void padding_free(struct padding *padding)
{
    if (!padding)
        return;
    zone_bytes -= 2 * padding->zone;
    if (padding->whole || padding->parent)
        driver.clReleaseMemObject(padding->whole ? padding->whole : padding->parent);
    free(padding);
}

cl_int padding_answer(const struct memory *memory, cl_mem_info name, size_t size, void *value,
                      size_t *size_ret)
{
    const void *none = NULL;
    switch (name) {
    case CL_MEM_FLAGS:
        return answer_query(&memory->padding->told_flags, sizeof(cl_mem_flags), size, value,
                            size_ret);
    case CL_MEM_OFFSET:
        return answer_query(&(size_t){memory->image.type ? 0 : memory->origin}, sizeof(size_t),
                            size, value, size_ret);
    case CL_MEM_ASSOCIATED_MEMOBJECT:
        return answer_query(&memory->padding->parent, sizeof(void *), size, value, size_ret);
    case CL_MEM_HOST_PTR:
        return answer_query(&none, sizeof none, size, value, size_ret);
    default:
        return driver.clGetMemObjectInfo(HANDLE(memory), name, size, value, size_ret);
    }
}
