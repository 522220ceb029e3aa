/* Red zones. The program's buffer becomes a sub-buffer in the middle of a larger, hidden one, and
 * its queries are answered as if it were not. On PoCL, which makes wrong images from sub-buffers,
 * both buffers lie on one block of host memory instead. */
#ifndef CLDIAG_PADDING_H
#define CLDIAG_PADDING_H

#include "layer/base/call.h"
#include "layer/base/driver.h"
#include "layer/state/command.h"

struct padding {
    cl_mem whole; /* Of a root. Its children hold `parent` instead. */
    cl_mem parent;
    size_t zone;             /* Bytes on each side. */
    cl_mem_flags told_flags; /* What the driver would have said. */
    bool is_poisoned;
    bool is_on_host;
    _Atomic bool is_moved; /* `whole` was sent to the device. */
};

/* Trades a new plain buffer for a padded one, where it can. */
OUT_OF_LINE struct padding *padding_replace(const struct call *call, struct context *context,
                                            cl_mem *buffer, cl_mem_flags flags, size_t size,
                                            const void *host_ptr);
/* Goes back to a plain buffer, when there is no shadow to hide the padding behind. */
cl_mem padding_undo(struct padding *padding, const struct context *context, cl_mem view,
                    cl_mem_flags flags, size_t size, void *host_ptr, cl_int *status);
cl_mem padding_create_sub_buffer(struct call *call, const struct memory *buffer, cl_mem_flags flags,
                                 cl_buffer_create_type type, const cl_buffer_region *region);
/* clEnqueueCopyBufferToImage, for drivers that would read the front zone in place of the buffer. */
cl_int padding_copy_to_image(const struct command *command, const struct memory *buffer,
                             cl_mem image, size_t offset, const size_t *origin,
                             const size_t *region);
/* For a sub-buffer or an image made from a padded object. */
void padding_adopt_child(struct memory *child);
void padding_free(struct padding *padding);
/* What byte `offset` of the hidden buffer was filled with. */
unsigned char padding_byte(size_t offset);

cl_int padding_answer(const struct memory *memory, cl_mem_info name, size_t size, void *value,
                      size_t *size_ret);

static inline cl_int padding_memory_info(const struct memory *memory, cl_mem_info name, size_t size,
                                         void *value, size_t *size_ret)
{
    if (UNLIKELY(memory->padding))
        return padding_answer(memory, name, size, value, size_ret);
    return driver.clGetMemObjectInfo(HANDLE(memory), name, size, value, size_ret);
}

#endif
