#include "layer/api/memory.h"

#include "layer/analysis/backing.h"
#include "layer/analysis/host_watch.h"
#include "layer/analysis/storage.h"
#include "layer/analysis/upload_types.h"
#include "layer/analysis/written.h"
#include "layer/api/lifetimes.h"
#include "layer/api/settle.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/checks/memory_objects.h"
#include "layer/instrument/padding.h"
#include "layer/state/memory.h"
#include "layer/trace/stats.h"
#include "layer/twin/shadow_memory.h"

static void announce(struct call *call, const struct memory *memory)
{
    if (UNLIKELY(options.times_devices))
        stats_note_memory(memory, true);
    if (UNLIKELY(options.checks_kernels))
        shadows_note_memory(memory, true);
    note_creation(call, &memory->object);
}

OUT_OF_LINE static void index_backing(struct call *call, struct memory *memory, void *host_ptr)
{
    memory->host = host_ptr;
    struct memory *block = ranges_find_allocation(host_ptr, memory->size);
    bool is_alone = ranges_add_backed(memory);
    host_watch_release_backing(call, memory);
    if (block)
        memory->is_untracked = block->is_untracked = true;
    else if (is_alone && rule_is_on(RULE_SYNC_HOST_PTR))
        backing_start(memory);
}

/* Sets up the analyses of a new object's contents. */
static void follow_contents(struct call *call, struct memory *memory, void *host_ptr)
{
    if (call->invalid || (memory->flags & ~(cl_mem_flags)CORE_MEMORY_FLAGS))
        memory->is_untracked = true;
    else if (memory->flags & CL_MEM_USE_HOST_PTR)
        index_backing(call, memory, host_ptr);
    else if (!host_ptr && options.follows_written)
        written_start(memory, memory->padding && memory->padding->is_poisoned);
}

cl_mem record_buffer(struct call *call, struct context *context, cl_mem handle,
                     const cl_mem_properties *properties, cl_mem_flags flags, size_t size,
                     void *host_ptr)
{
    /* Properties bring in memory from elsewhere, and its size with it. */
    if (UNLIKELY(properties) && *properties) {
        record_shared_memory(call, context, handle, flags);
        return handle;
    }
    struct padding *padding = NULL;
    if (UNLIKELY(options.pads_buffers) && handle && !properties &&
        !(flags & ~(cl_mem_flags)CORE_MEMORY_FLAGS))
        padding = padding_replace(call, context, &handle, flags, size, host_ptr);
    else if (UNLIKELY(options.pads_buffers))
        note_unchecked("guard.overflow, and memory.uninitialized after kernels",
                       "a buffer has a property list or a vendor's flags");
    struct memory *buffer =
        memory_create(NOUN_BUFFER, handle, &context->object, call_stack(call), flags, 0, size);
    if (UNLIKELY(!buffer))
        return padding
                   ? padding_undo(padding, context, handle, flags, size, host_ptr, &call->status)
                   : handle;
    buffer->padding = padding;
    follow_contents(call, buffer, host_ptr);
    if (host_ptr && UNLIKELY(options.checks_types))
        upload_types_note_creation(call, buffer, host_ptr);
    announce(call, buffer);
    return handle;
}

void record_sub_buffer(struct call *call, struct memory *parent, cl_mem handle, cl_mem_flags flags,
                       const cl_buffer_region *region)
{
    struct memory *buffer = memory_create(NOUN_BUFFER, handle, &parent->object, call_stack(call),
                                          flags, region->origin, region->size);
    if (!buffer)
        return;
    if (parent->padding)
        padding_adopt_child(buffer);
    announce(call, buffer);
}

void record_image(struct call *call, struct context *context, cl_mem handle, cl_mem_flags flags,
                  const cl_image_format *format, const cl_image_desc *description, void *host_ptr)
{
    struct memory *parent =
        description->buffer ? object_existing(description->buffer, OBJECT_MEMORY) : NULL;
    struct image_shape shape = image_shape_of(format, description);
    if (parent && parent->image.type)
        shape = (struct image_shape){shape.type,
                                     shape.format,
                                     parent->image.pixel_size,
                                     {parent->image.extent[0], parent->image.extent[1], 1},
                                     parent->image.row_pitch};
    /* Mipmaps and a video image's planes have sizes that the description does not give. */
    if (description->num_mip_levels > 1 || (parent && !shape.pixel_size) || call->invalid)
        shape = (struct image_shape){.type = shape.type, .format = shape.format};
    struct memory *image =
        memory_create(NOUN_IMAGE, handle, parent ? &parent->object : &context->object,
                      call_stack(call), flags, 0, image_bytes(&shape));
    if (!image)
        return;
    image->image = shape;
    if (parent && parent->padding)
        padding_adopt_child(image);
    bool is_packed =
        !description->image_slice_pitch &&
        (!description->image_row_pitch || description->image_row_pitch == shape.row_pitch);
    if (!shape.pixel_size || (!parent && !is_packed && (flags & CL_MEM_USE_HOST_PTR)))
        image->root->is_untracked = true;
    else if (!parent)
        follow_contents(call, image, host_ptr);
    announce(call, image);
}

void record_pipe(struct call *call, struct context *context, cl_mem handle, size_t size)
{
    const struct memory *pipe =
        memory_create(NOUN_PIPE, handle, &context->object, call_stack(call), 0, 0, size);
    if (pipe)
        announce(call, pipe);
}

void record_shared_memory(struct call *call, struct context *context, cl_mem handle,
                          cl_mem_flags flags)
{
    cl_mem_object_type type = 0;
    size_t size = 0;
    if (!handle || driver.clGetMemObjectInfo(handle, CL_MEM_TYPE, sizeof type, &type, NULL) ||
        driver.clGetMemObjectInfo(handle, CL_MEM_SIZE, sizeof size, &size, NULL)) {
        lose_track("the driver would not describe a memory object of %s",
                   functions[call->function].name);
        return;
    }
    struct memory *memory =
        memory_create(type == CL_MEM_OBJECT_BUFFER ? NOUN_BUFFER : NOUN_IMAGE, handle,
                      &context->object, call_stack(call), flags, 0, size);
    if (!memory)
        return;
    memory->is_untracked = true;
    announce(call, memory);
}

void record_sampler(struct call *call, struct context *context, cl_sampler handle)
{
    /* A driver may hand out one object for equal samplers. */
    struct sampler *sampler = object_in_use(handle, OBJECT_SAMPLER);
    if (sampler)
        record_retain(call, &sampler->object);
    else if ((sampler = object_create(NOUN_SAMPLER, handle, &context->object, call_stack(call))))
        note_creation(call, &sampler->object);
}

static void record_allocation(struct call *call, enum noun noun, struct context *context,
                              void *pointer, cl_mem_flags flags, size_t size)
{
    struct memory *block = pointer ? memory_create(noun, allocation_key(pointer), &context->object,
                                                   call_stack(call), flags, 0, size)
                                   : NULL;
    if (!block)
        return;
    block->host = pointer;
    host_watch_note_allocation(block);
    /* Whatever lay here was freed in a way that the layer did not see. */
    for (struct memory *stale; (stale = ranges_add(block));)
        retire_allocation(call, stale);
    if (!(flags & CL_MEM_SVM_FINE_GRAIN_BUFFER) && rule_is_on(RULE_SYNC_HOST_PTR))
        backing_start(block);
    announce(call, block);
}

void record_svm(struct call *call, struct context *context, void *pointer, cl_svm_mem_flags flags,
                size_t size)
{
    record_allocation(call, NOUN_SVM, context, pointer, flags, size);
}

void record_usm(struct call *call, struct context *context, void *pointer, size_t size)
{
    record_allocation(call, NOUN_USM, context, pointer, CL_MEM_SVM_FINE_GRAIN_BUFFER, size);
}

void retire_allocation(struct call *call, struct memory *block)
{
    if (!block)
        return;
    ranges_remove(block);
    if (release_begin(call, &block->object))
        object_drop(&block->object);
}

cl_int free_after_use(struct call *call, cl_int(CL_API_CALL *free_block)(cl_context, void *),
                      cl_context context, struct memory *block, void *pointer)
{
    lock_take(LOCK_ORDER);
    struct storage *storage = storage_share(block ? block->storage : NULL);
    lock_drop(LOCK_ORDER);
    retire_allocation(call, block);
    cl_int status = free_block(context, pointer);
    lock_take(LOCK_ORDER);
    storage_complete_uses(storage, false);
    storage_release(storage);
    lock_drop(LOCK_ORDER);
    settle(call, true);
    return status;
}

void prepare_queued_free(struct command *command, cl_uint count, void *const *pointers,
                         bool has_callback)
{
    /* The callback will call clSVMFree when the commands before it are over, unknown to the model.
     */
    for (cl_uint i = 0; has_callback && pointers && i < count; i++) {
        struct memory *block = ranges_find_allocation(pointers[i], 1);
        if (block)
            block->is_untracked = true;
    }
    /* The address may come back before this call does. */
    command->frees = true;
    for (size_t i = 0; i < command->access_count; i++)
        ranges_remove(command->accesses[i].memory);
}

void finish_queued_free(struct command *command)
{
    for (size_t i = 0; i < command->access_count; i++) {
        if (command->call->status == CL_SUCCESS)
            retire_allocation(command->call, command->accesses[i].memory);
        else
            ranges_add(command->accesses[i].memory);
    }
}
