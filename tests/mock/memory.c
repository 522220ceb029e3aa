/* Buffers, images, pipes, samplers and SVM blocks. */
#include "tests/mock/mock.h"

#include <search.h>

enum { ALIGNMENT = 128, HOST_FLAGS = CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR };

struct _cl_sampler {
    struct object base;
    /* Normalized coordinates, addressing mode and filter mode, as their queries are numbered. */
    cl_uint modes[3];
};

/* SVM blocks have this much behind them, so that a small overrun harms nothing. */
enum { SVM_SLACK = 128 };
static void *svm_blocks;

static void *allocate_aligned(size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return aligned_alloc(ALIGNMENT, size);
}

static void free_bytes(void *self)
{
    free(((cl_mem)self)->allocation);
}

static cl_mem new_view(void *parent, cl_mem_flags flags, char *bytes, size_t size)
{
    cl_mem memory = create(MEMORY, sizeof *memory, parent);
    memory->base.destroy = free_bytes;
    memory->type = CL_MEM_OBJECT_BUFFER;
    memory->flags = flags;
    memory->bytes = bytes;
    memory->size = size;
    return memory;
}

cl_mem new_memory(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *status)
{
    if (!*status && (!size || size > MOST_ALLOCATED))
        *status = CL_INVALID_BUFFER_SIZE;
    if (!*status && flags & HOST_FLAGS && !host)
        *status = CL_INVALID_HOST_PTR;
    if (*status)
        return NULL;
    char *allocation = flags & CL_MEM_USE_HOST_PTR ? NULL : allocate_aligned(size);
    if (!allocation && !(flags & CL_MEM_USE_HOST_PTR)) {
        *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return NULL;
    }
    cl_mem memory = new_view(context, flags, allocation ? allocation : host, size);
    memory->allocation = allocation;
    memory->host_pointer = allocation ? NULL : host;
    if (allocation && host && flags & CL_MEM_COPY_HOST_PTR)
        memcpy(allocation, host, size);
    return memory;
}

static cl_mem mock_clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host,
                                  cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_mem buffer = new_memory(context, flags, size, host, &status);
    return leave_with(buffer, status, error);
}

static cl_mem mock_clCreateBufferWithProperties(cl_context context, const cl_mem_properties *list,
                                                cl_mem_flags flags, size_t size, void *host,
                                                cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_mem buffer = new_memory(context, flags, size, host, &status);
    return leave_with(buffer, status, error);
}

static cl_mem mock_clCreateSubBuffer(cl_mem parent, cl_mem_flags flags, cl_buffer_create_type type,
                                     const void *info, cl_int *error)
{
    const cl_buffer_region *region = info;
    cl_int status = ENTER(parent, MEMORY);
    if (status || !region || region->origin > parent->size ||
        region->size > parent->size - region->origin)
        return leave_with(NULL, status ? status : CL_INVALID_VALUE, error);
    cl_mem part = new_view(parent, flags ? flags : parent->flags, parent->bytes + region->origin,
                           region->size);
    part->offset = region->origin;
    part->host_pointer = parent->host_pointer ? part->bytes : NULL;
    return leave_with(part, CL_SUCCESS, error);
}

static const cl_image_format formats[] = {
    {CL_RGBA, CL_UNORM_INT8}, {CL_RGBA, CL_UNSIGNED_INT8}, {CL_RGBA, CL_FLOAT}, {CL_R, CL_FLOAT}};
static const size_t pixel_sizes[] = {4, 4, 16, 4};
enum { FORMATS = sizeof formats / sizeof *formats };

/* Every image is three-dimensional here, with an array's layers in the next free dimension. */
static void measure(const cl_image_desc *shape, size_t extent[3])
{
    cl_mem_object_type type = shape->image_type;
    bool has_rows = type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY ||
                    type == CL_MEM_OBJECT_IMAGE3D;
    extent[0] = shape->image_width;
    extent[1] = has_rows                              ? shape->image_height
                : type == CL_MEM_OBJECT_IMAGE1D_ARRAY ? shape->image_array_size
                                                      : 1;
    extent[2] = type == CL_MEM_OBJECT_IMAGE3D         ? shape->image_depth
                : type == CL_MEM_OBJECT_IMAGE2D_ARRAY ? shape->image_array_size
                                                      : 1;
}

/* Host memory is taken as tightly packed, whatever the pitches say. */
static cl_mem finish_image(cl_int status, cl_context context, cl_mem_flags flags,
                           const cl_image_format *format, const cl_image_desc *shape, void *host,
                           cl_int *error)
{
    size_t pixel = 0, extent[3];
    if (status || !format || !shape)
        return leave_with(NULL, status ? status : CL_INVALID_IMAGE_DESCRIPTOR, error);
    for (size_t i = 0; i < FORMATS; i++)
        if (!memcmp(format, &formats[i], sizeof *format))
            pixel = pixel_sizes[i];
    measure(shape, extent);
    if (!pixel || (extent[0] | extent[1] | extent[2]) >> 17)
        return leave_with(NULL, pixel ? CL_INVALID_IMAGE_SIZE : CL_IMAGE_FORMAT_NOT_SUPPORTED,
                          error);
    size_t size = pixel * extent[0] * extent[1] * extent[2];
    cl_mem buffer = shape->buffer;
    if (buffer && (!is(buffer, MEMORY) || size > buffer->size))
        return leave_with(NULL, CL_INVALID_IMAGE_DESCRIPTOR, error);
    cl_mem image = buffer ? new_view(buffer, flags, buffer->bytes, size)
                          : new_memory(context, flags, size, host, &status);
    if (image) {
        image->type = shape->image_type;
        image->format = *format;
        image->pixel = pixel;
        memcpy(image->extent, extent, sizeof extent);
    }
    return leave_with(image, status, error);
}

static cl_mem mock_clCreateImage(cl_context context, cl_mem_flags flags,
                                 const cl_image_format *format, const cl_image_desc *shape,
                                 void *host, cl_int *error)
{
    return finish_image(ENTER(context, CONTEXT), context, flags, format, shape, host, error);
}

static cl_mem mock_clCreateImageWithProperties(cl_context context, const cl_mem_properties *list,
                                               cl_mem_flags flags, const cl_image_format *format,
                                               const cl_image_desc *shape, void *host,
                                               cl_int *error)
{
    return finish_image(ENTER(context, CONTEXT), context, flags, format, shape, host, error);
}

static cl_mem mock_clCreateImage2D(cl_context context, cl_mem_flags flags,
                                   const cl_image_format *format, size_t width, size_t height,
                                   size_t row, void *host, cl_int *error)
{
    cl_image_desc shape = {
        .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = width, .image_height = height};
    return finish_image(ENTER(context, CONTEXT), context, flags, format, &shape, host, error);
}

static cl_mem mock_clCreateImage3D(cl_context context, cl_mem_flags flags,
                                   const cl_image_format *format, size_t width, size_t height,
                                   size_t depth, size_t row, size_t slice, void *host,
                                   cl_int *error)
{
    cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE3D,
                           .image_width = width,
                           .image_height = height,
                           .image_depth = depth};
    return finish_image(ENTER(context, CONTEXT), context, flags, format, &shape, host, error);
}

static cl_int mock_clGetSupportedImageFormats(cl_context context, cl_mem_flags flags,
                                              cl_mem_object_type type, cl_uint room,
                                              cl_image_format *list, cl_uint *count)
{
    cl_int status = ENTER(context, CONTEXT);
    if (!status && list)
        memcpy(list, formats, (room < FORMATS ? room : FORMATS) * sizeof *list);
    if (!status && count)
        *count = FORMATS;
    return leave(status);
}

static cl_mem mock_clCreatePipe(cl_context context, cl_mem_flags flags, cl_uint packet,
                                cl_uint packets, const cl_pipe_properties *list, cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_mem pipe = new_memory(context, flags, (size_t)packet * packets, NULL, &status);
    if (pipe) {
        pipe->type = CL_MEM_OBJECT_PIPE;
        pipe->extent[0] = packet;
        pipe->extent[1] = packets;
    }
    return leave_with(pipe, status, error);
}

static cl_int describe_memory(void *handle, struct query query)
{
    cl_mem memory = handle;
    switch (query.name) {
    case CL_MEM_TYPE:
        return ANSWER(cl_mem_object_type, memory->type);
    case CL_MEM_FLAGS:
        return ANSWER(cl_mem_flags, memory->flags);
    case CL_MEM_SIZE:
        return ANSWER(size_t, memory->size);
    case CL_MEM_HOST_PTR:
        return ANSWER(void *, memory->host_pointer);
    case CL_MEM_MAP_COUNT:
        return ANSWER(cl_uint, memory->maps);
    case CL_MEM_REFERENCE_COUNT:
        return ANSWER(cl_uint, memory->base.references);
    case CL_MEM_CONTEXT:
        return ANSWER(cl_context, memory->base.context);
    case CL_MEM_ASSOCIATED_MEMOBJECT:
        return ANSWER(void *, is(memory->base.parent, MEMORY) ? memory->base.parent : NULL);
    case CL_MEM_OFFSET:
        return ANSWER(size_t, memory->offset);
    case CL_MEM_PROPERTIES:
        return answer(query, "", 0);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetMemObjectInfo(cl_mem memory, QUERY_PARAMETERS)
{
    return query_object("clGetMemObjectInfo", memory, MEMORY, QUERY, describe_memory);
}

static cl_int describe_image(void *handle, struct query query)
{
    cl_mem image = handle;
    cl_mem_object_type type = image->type;
    size_t row = image->pixel * image->extent[0];
    if (!image->pixel)
        return CL_INVALID_MEM_OBJECT;
    switch (query.name) {
    case CL_IMAGE_FORMAT:
        return answer(query, &image->format, sizeof image->format);
    case CL_IMAGE_ELEMENT_SIZE:
        return ANSWER(size_t, image->pixel);
    case CL_IMAGE_ROW_PITCH:
        return ANSWER(size_t, row);
    case CL_IMAGE_SLICE_PITCH:
        return ANSWER(size_t, image->extent[2] > 1 ? row * image->extent[1] : 0);
    case CL_IMAGE_WIDTH:
        return ANSWER(size_t, image->extent[0]);
    case CL_IMAGE_HEIGHT:
        return ANSWER(size_t, type < CL_MEM_OBJECT_IMAGE1D ? image->extent[1] : 0);
    case CL_IMAGE_DEPTH:
        return ANSWER(size_t, type == CL_MEM_OBJECT_IMAGE3D ? image->extent[2] : 0);
    case CL_IMAGE_ARRAY_SIZE:
        return ANSWER(size_t, type == CL_MEM_OBJECT_IMAGE1D_ARRAY   ? image->extent[1]
                              : type == CL_MEM_OBJECT_IMAGE2D_ARRAY ? image->extent[2]
                                                                    : 0);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetImageInfo(cl_mem image, QUERY_PARAMETERS)
{
    return query_object("clGetImageInfo", image, MEMORY, QUERY, describe_image);
}

static cl_int describe_pipe(void *handle, struct query query)
{
    cl_mem pipe = handle;
    if (pipe->type != CL_MEM_OBJECT_PIPE)
        return CL_INVALID_MEM_OBJECT;
    if (query.name != CL_PIPE_PACKET_SIZE && query.name != CL_PIPE_MAX_PACKETS)
        return CL_INVALID_VALUE;
    return ANSWER(cl_uint, pipe->extent[query.name == CL_PIPE_MAX_PACKETS]);
}

static cl_int mock_clGetPipeInfo(cl_mem pipe, QUERY_PARAMETERS)
{
    return query_object("clGetPipeInfo", pipe, MEMORY, QUERY, describe_pipe);
}

static cl_sampler new_sampler(cl_context context, const cl_uint modes[3])
{
    cl_sampler sampler = create(SAMPLER, sizeof *sampler, context);
    memcpy(sampler->modes, modes, sizeof sampler->modes);
    return sampler;
}

static cl_sampler mock_clCreateSampler(cl_context context, cl_bool normalized,
                                       cl_addressing_mode addressing, cl_filter_mode filter,
                                       cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_uint modes[3] = {normalized, addressing, filter};
    return leave_with(status ? NULL : new_sampler(context, modes), status, error);
}

static cl_sampler mock_clCreateSamplerWithProperties(cl_context context,
                                                     const cl_sampler_properties *list,
                                                     cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_uint modes[3] = {CL_TRUE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST};
    for (; list && *list; list += 2)
        if (*list - CL_SAMPLER_NORMALIZED_COORDS < 3)
            modes[*list - CL_SAMPLER_NORMALIZED_COORDS] = list[1];
    return leave_with(status ? NULL : new_sampler(context, modes), status, error);
}

static cl_int describe_sampler(void *handle, struct query query)
{
    cl_sampler sampler = handle;
    cl_uint mode = query.name - CL_SAMPLER_NORMALIZED_COORDS;
    if (query.name == CL_SAMPLER_REFERENCE_COUNT)
        return ANSWER(cl_uint, sampler->base.references);
    if (query.name == CL_SAMPLER_CONTEXT)
        return ANSWER(cl_context, sampler->base.context);
    return mode < 3 ? ANSWER(cl_uint, sampler->modes[mode]) : CL_INVALID_VALUE;
}

static cl_int mock_clGetSamplerInfo(cl_sampler sampler, QUERY_PARAMETERS)
{
    return query_object("clGetSamplerInfo", sampler, SAMPLER, QUERY, describe_sampler);
}

static int compare_addresses(const void *a, const void *b)
{
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

void *svm_allocate(size_t size)
{
    void *block = size && size <= MOST_ALLOCATED ? allocate_aligned(size + SVM_SLACK) : NULL;
    if (block && !tsearch(block, &svm_blocks, compare_addresses))
        abort();
    return block;
}

cl_int svm_free(void *pointer)
{
    if (pointer && !tdelete(pointer, &svm_blocks, compare_addresses))
        return CL_INVALID_VALUE;
    free(pointer);
    return CL_SUCCESS;
}

static void *mock_clSVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size,
                             cl_uint alignment)
{
    cl_int status = ENTER(context, CONTEXT);
    return leave_with(status ? NULL : svm_allocate(size), status, NULL);
}

static void mock_clSVMFree(cl_context context, void *pointer)
{
    cl_int status = ENTER(context, CONTEXT);
    leave(status ? status : svm_free(pointer));
}

void add_memory_slots(cl_icd_dispatch *table)
{
    SLOT(clCreateBuffer), SLOT(clCreateBufferWithProperties), SLOT(clCreateSubBuffer);
    SLOT(clCreateImage), SLOT(clCreateImageWithProperties), SLOT(clCreateImage2D);
    SLOT(clCreateImage3D), SLOT(clGetSupportedImageFormats), SLOT(clCreatePipe);
    SLOT(clGetMemObjectInfo), SLOT(clGetImageInfo), SLOT(clGetPipeInfo);
    SLOT(clCreateSampler), SLOT(clCreateSamplerWithProperties), SLOT(clGetSamplerInfo);
    SLOT(clSVMAlloc), SLOT(clSVMFree);
}
