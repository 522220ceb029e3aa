/* Memory objects: their flags, the layout of images, and which of them lie at a host address. */
#ifndef CLDIAG_MEMORY_H
#define CLDIAG_MEMORY_H

#include "layer/state/objects.h"

enum {
    KERNEL_ACCESS_FLAGS = CL_MEM_READ_WRITE | CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY,
    HOST_ACCESS_FLAGS = CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_NO_ACCESS,
    HOST_POINTER_FLAGS = CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR | CL_MEM_ALLOC_HOST_PTR,
};

/* `parent` is the context, or the memory object whose bytes it shares from `origin` on. */
struct memory *memory_create(enum noun noun, void *handle, struct object *parent,
                             const struct stack *created, cl_mem_flags flags, size_t origin,
                             size_t size);
cl_mem_flags inherit_flags(cl_mem_flags flags, cl_mem_flags parent);

static inline struct region memory_whole(const struct memory *memory)
{
    return region_range(memory->origin, memory->size);
}

static inline bool memory_is_sub_buffer(const struct memory *memory)
{
    return memory->root != memory && object_noun(&memory->object) == NOUN_BUFFER;
}

/* The extent is all zeros for an unknown type. */
struct image_shape image_shape_of(const cl_image_format *format, const cl_image_desc *description);
size_t image_bytes(const struct image_shape *shape);
/* A device limit that bounds one coordinate of an image type, or LIMIT_COUNT. */
enum limit image_extent_limit(cl_mem_object_type type, size_t coordinate);

/* An allocation's place in the handle table, where no handle can be. */
static inline void *allocation_key(const void *pointer)
{
    return (char *)pointer + 1;
}

/* How many mappings are open and objects share host memory. Without any, commands need no look. */
extern _Atomic size_t memory_to_watch;

/* Indexes a CL_MEM_USE_HOST_PTR object. False if others lie there too; all are untracked then. */
bool ranges_add_backed(struct memory *memory);
/* Indexes an allocation by its host range. If another lies there already, returns that one instead.
 */
struct memory *ranges_add(struct memory *memory);
void ranges_remove(struct memory *memory);
/* One of the live allocations, or of the CL_MEM_USE_HOST_PTR objects, that the range touches. */
OUT_OF_LINE struct memory *ranges_find_allocation(const void *start, size_t size);
struct memory *ranges_find_backed(const void *start, size_t size);

#endif
