/* Commands on memory. Each is one copy or fill of a box of bytes between two sides. */
#include "tests/mock/mock.h"

#define RUN(size) ((size_t[]){size, 1, 1})

/* `start` is NULL where the command would reach outside its object. */
struct side {
    char *start;
    size_t pitch[2];
    cl_mem object;
};

struct command {
    cl_command_queue queue;
    cl_command_type type;
    cl_bool blocking;
    cl_uint wait_count;
    const cl_event *wait_list;
    cl_event *event;
};
#define COMMAND(type, blocking) ((struct command){queue, CL_COMMAND_##type, blocking, EVENTS})

void run_transfer(const struct transfer *transfer)
{
    const size_t *region = transfer->region;
    for (size_t z = 0; z < region[2]; z++) {
        for (size_t y = 0; y < region[1]; y++) {
            char *to = transfer->to + z * transfer->to_pitch[1] + y * transfer->to_pitch[0];
            if (transfer->from)
                memmove(to,
                        transfer->from + z * transfer->from_pitch[1] + y * transfer->from_pitch[0],
                        region[0]);
            for (size_t x = 0; transfer->pattern_size && x < region[0]; x++)
                to[x] = transfer->pattern[x % transfer->pattern_size];
        }
    }
    svm_free(transfer->to_free);
}

/* `region[0]` and `origin[0]` are in bytes. */
static struct side box(const void *base, size_t size, const size_t *origin, const size_t *region,
                       size_t row, size_t slice)
{
    struct side side = {0};
    if (!base || !origin || !region || !region[0] || !region[1] || !region[2])
        return side;
    if ((origin[0] | origin[1] | origin[2] | region[0] | region[1] | region[2] | row | slice) >> 30)
        return side;
    row = row ? row : region[0];
    slice = slice ? slice : row * region[1];
    size_t offset = origin[0] + origin[1] * row + origin[2] * slice;
    if (slice >> 30 || offset + region[0] + (region[1] - 1) * row + (region[2] - 1) * slice > size)
        return side;
    return (struct side){(char *)base + offset, {row, slice}, NULL};
}

static struct side in_host(const void *pointer, const size_t *region, size_t row, size_t slice)
{
    return box(pointer, SIZE_MAX, (size_t[3]){0}, region, row, slice);
}

static struct side in_rectangle(cl_mem memory, const size_t *origin, const size_t *region,
                                size_t row, size_t slice)
{
    struct side side = {0};
    if (is(memory, MEMORY))
        side = box(memory->bytes, memory->size, origin, region, row, slice);
    side.object = memory;
    return side;
}

static struct side in_buffer(cl_mem memory, size_t offset, size_t size)
{
    return in_rectangle(memory, (size_t[]){offset, 0, 0}, RUN(size), 0, 0);
}

/* Sets `bytes` to the region with its width in bytes. */
static struct side in_image(cl_mem image, const size_t *origin, const size_t *region,
                            size_t bytes[3])
{
    memset(bytes, 0, 3 * sizeof *bytes);
    if (!is(image, MEMORY) || !origin || !region || (origin[0] | region[0]) >> 30)
        return (struct side){0};
    size_t row = image->pixel * image->extent[0];
    memcpy(bytes, (size_t[]){region[0] * image->pixel, region[1], region[2]}, 3 * sizeof *bytes);
    return in_rectangle(image, (size_t[]){origin[0] * image->pixel, origin[1], origin[2]}, bytes,
                        row, row * image->extent[1]);
}

static cl_int finish(cl_int status, struct command command, const struct transfer *transfer)
{
    if (!status)
        status = submit(command.queue, command.type, command.blocking, transfer, command.wait_count,
                        command.wait_list, command.event);
    return leave(status);
}

/* For a command that has no use for a pointer, but must be given one. */
static cl_int needing(const void *pointer, cl_int status)
{
    return status || pointer ? status : CL_INVALID_VALUE;
}

static struct transfer into(struct side to, const size_t *region)
{
    return (struct transfer){.to = to.start,
                             .region = {region[0], region[1], region[2]},
                             .to_pitch = {to.pitch[0], to.pitch[1]},
                             .objects = {to.object}};
}

static cl_int copy(cl_int status, struct command command, struct side from, struct side to,
                   const size_t *region)
{
    if (status || !from.start || !to.start || !region)
        return leave(status ? status : CL_INVALID_VALUE);
    struct transfer transfer = into(to, region);
    transfer.from = from.start;
    transfer.objects[1] = from.object;
    memcpy(transfer.from_pitch, from.pitch, sizeof from.pitch);
    return finish(status, command, &transfer);
}

static cl_int fill(cl_int status, struct command command, struct side to, const size_t *region,
                   const void *pattern, size_t size)
{
    struct transfer transfer = into(to, region);
    if (status || !to.start || !pattern || !size || size > sizeof transfer.pattern)
        return leave(status ? status : CL_INVALID_VALUE);
    memcpy(transfer.pattern, pattern, transfer.pattern_size = size);
    return finish(status, command, &transfer);
}

static void *map(cl_int status, struct command command, struct side side, cl_int *error)
{
    if (!status && side.start)
        side.object->maps++;
    status = finish(status ? status : side.start ? CL_SUCCESS : CL_INVALID_VALUE, command, NULL);
    if (error)
        *error = status;
    return status ? NULL : side.start;
}

static cl_int mock_clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                       size_t offset, size_t size, void *host, EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return copy(status, COMMAND(READ_BUFFER, blocking), in_buffer(buffer, offset, size),
                in_host(host, RUN(size), 0, 0), RUN(size));
}

static cl_int mock_clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                        size_t offset, size_t size, const void *host,
                                        EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return copy(status, COMMAND(WRITE_BUFFER, blocking), in_host(host, RUN(size), 0, 0),
                in_buffer(buffer, offset, size), RUN(size));
}

static cl_int mock_clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to,
                                       size_t from_offset, size_t to_offset, size_t size,
                                       EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return copy(status, COMMAND(COPY_BUFFER, false), in_buffer(from, from_offset, size),
                in_buffer(to, to_offset, size), RUN(size));
}

static cl_int mock_clEnqueueFillBuffer(cl_command_queue queue, cl_mem buffer, const void *pattern,
                                       size_t pattern_size, size_t offset, size_t size,
                                       EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return fill(status, COMMAND(FILL_BUFFER, false), in_buffer(buffer, offset, size), RUN(size),
                pattern, pattern_size);
}

#define RECTANGLE_PARAMETERS                                                                       \
    const size_t *origin, const size_t *other_origin, const size_t *region, size_t row,            \
        size_t slice, size_t other_row, size_t other_slice

static cl_int mock_clEnqueueReadBufferRect(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                           RECTANGLE_PARAMETERS, void *host, EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return copy(status, COMMAND(READ_BUFFER_RECT, blocking),
                in_rectangle(buffer, origin, region, row, slice),
                box(host, SIZE_MAX, other_origin, region, other_row, other_slice), region);
}

static cl_int mock_clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                            RECTANGLE_PARAMETERS, const void *host,
                                            EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return copy(status, COMMAND(WRITE_BUFFER_RECT, blocking),
                box(host, SIZE_MAX, other_origin, region, other_row, other_slice),
                in_rectangle(buffer, origin, region, row, slice), region);
}

static cl_int mock_clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to,
                                           RECTANGLE_PARAMETERS, EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return copy(status, COMMAND(COPY_BUFFER_RECT, false),
                in_rectangle(from, origin, region, row, slice),
                in_rectangle(to, other_origin, region, other_row, other_slice), region);
}

static cl_int mock_clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_bool blocking,
                                      const size_t *origin, const size_t *region, size_t row,
                                      size_t slice, void *host, EVENT_PARAMETERS)
{
    size_t bytes[3];
    cl_int status = ENTER(queue, QUEUE);
    struct side side = in_image(image, origin, region, bytes);
    return copy(status, COMMAND(READ_IMAGE, blocking), side, in_host(host, bytes, row, slice),
                bytes);
}

static cl_int mock_clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_bool blocking,
                                       const size_t *origin, const size_t *region, size_t row,
                                       size_t slice, const void *host, EVENT_PARAMETERS)
{
    size_t bytes[3];
    cl_int status = ENTER(queue, QUEUE);
    struct side side = in_image(image, origin, region, bytes);
    return copy(status, COMMAND(WRITE_IMAGE, blocking), in_host(host, bytes, row, slice), side,
                bytes);
}

static cl_int mock_clEnqueueCopyImage(cl_command_queue queue, cl_mem from, cl_mem to,
                                      const size_t *from_origin, const size_t *to_origin,
                                      const size_t *region, EVENT_PARAMETERS)
{
    size_t bytes[3], to_bytes[3];
    cl_int status = ENTER(queue, QUEUE);
    struct side source = in_image(from, from_origin, region, bytes);
    struct side target = in_image(to, to_origin, region, to_bytes);
    if (!status && source.start && target.start && bytes[0] != to_bytes[0])
        status = CL_IMAGE_FORMAT_MISMATCH;
    return copy(status, COMMAND(COPY_IMAGE, false), source, target, bytes);
}

static cl_int mock_clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem buffer,
                                              const size_t *origin, const size_t *region,
                                              size_t offset, EVENT_PARAMETERS)
{
    size_t bytes[3];
    cl_int status = ENTER(queue, QUEUE);
    struct side side = in_image(image, origin, region, bytes);
    return copy(status, COMMAND(COPY_IMAGE_TO_BUFFER, false), side,
                in_rectangle(buffer, (size_t[]){offset, 0, 0}, bytes, 0, 0), bytes);
}

static cl_int mock_clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem buffer, cl_mem image,
                                              size_t offset, const size_t *origin,
                                              const size_t *region, EVENT_PARAMETERS)
{
    size_t bytes[3];
    cl_int status = ENTER(queue, QUEUE);
    struct side side = in_image(image, origin, region, bytes);
    return copy(status, COMMAND(COPY_BUFFER_TO_IMAGE, false),
                in_rectangle(buffer, (size_t[]){offset, 0, 0}, bytes, 0, 0), side, bytes);
}

/* The colour is not converted: a pixel gets its first bytes. */
static cl_int mock_clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *color,
                                      const size_t *origin, const size_t *region, EVENT_PARAMETERS)
{
    size_t bytes[3];
    cl_int status = ENTER(queue, QUEUE);
    struct side side = in_image(image, origin, region, bytes);
    return fill(status, COMMAND(FILL_IMAGE, false), side, bytes, color,
                side.start ? image->pixel : 0);
}

static void *mock_clEnqueueMapBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                     cl_map_flags flags, size_t offset, size_t size,
                                     EVENT_PARAMETERS, cl_int *error)
{
    cl_int status = ENTER(queue, QUEUE);
    return map(status, COMMAND(MAP_BUFFER, blocking), in_buffer(buffer, offset, size), error);
}

static void *mock_clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_bool blocking,
                                    cl_map_flags flags, const size_t *origin, const size_t *region,
                                    size_t *row, size_t *slice, EVENT_PARAMETERS, cl_int *error)
{
    size_t bytes[3];
    cl_int status = ENTER(queue, QUEUE);
    struct side side = in_image(image, origin, region, bytes);
    if (row)
        *row = side.pitch[0];
    if (slice)
        *slice = side.pitch[1];
    return map(status, COMMAND(MAP_IMAGE, blocking), side, error);
}

static cl_int mock_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem memory, void *pointer,
                                           EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    if (!status && !is(memory, MEMORY))
        status = CL_INVALID_MEM_OBJECT;
    if (!status && memory->maps)
        memory->maps--;
    return finish(status, COMMAND(UNMAP_MEM_OBJECT, false), NULL);
}

static cl_int mock_clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count,
                                              const cl_mem *list, cl_mem_migration_flags flags,
                                              EVENT_PARAMETERS)
{
    return finish(needing(count ? list : NULL, ENTER(queue, QUEUE)),
                  COMMAND(MIGRATE_MEM_OBJECTS, false), NULL);
}

cl_int finish_svm_copy(cl_int status, cl_command_queue queue, bool blocking, void *to,
                       const void *from, size_t size, EVENT_PARAMETERS)
{
    return copy(status, COMMAND(SVM_MEMCPY, blocking), in_host(from, RUN(size), 0, 0),
                in_host(to, RUN(size), 0, 0), RUN(size));
}

static cl_int mock_clEnqueueSVMMemcpy(cl_command_queue queue, cl_bool blocking, void *to,
                                      const void *from, size_t size, EVENT_PARAMETERS)
{
    return finish_svm_copy(ENTER(queue, QUEUE), queue, blocking, to, from, size, EVENTS);
}

static cl_int mock_clEnqueueSVMMemFill(cl_command_queue queue, void *to, const void *pattern,
                                       size_t pattern_size, size_t size, EVENT_PARAMETERS)
{
    return fill(ENTER(queue, QUEUE), COMMAND(SVM_MEMFILL, false), in_host(to, RUN(size), 0, 0),
                RUN(size), pattern, pattern_size);
}

static cl_int mock_clEnqueueSVMMap(cl_command_queue queue, cl_bool blocking, cl_map_flags flags,
                                   void *pointer, size_t size, EVENT_PARAMETERS)
{
    return finish(needing(pointer, ENTER(queue, QUEUE)), COMMAND(SVM_MAP, blocking), NULL);
}

static cl_int mock_clEnqueueSVMUnmap(cl_command_queue queue, void *pointer, EVENT_PARAMETERS)
{
    return finish(needing(pointer, ENTER(queue, QUEUE)), COMMAND(SVM_UNMAP, false), NULL);
}

static cl_int mock_clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **list,
                                          const size_t *sizes, cl_mem_migration_flags flags,
                                          EVENT_PARAMETERS)
{
    return finish(needing(count ? list : NULL, ENTER(queue, QUEUE)),
                  COMMAND(SVM_MIGRATE_MEM, false), NULL);
}

/* Takes one pointer at a time, and no callback. */
static cl_int mock_clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void **list,
                                    void (*function)(cl_command_queue, cl_uint, void **, void *),
                                    void *user, EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    if (status || count != 1 || !list || function)
        return leave(status ? status : CL_INVALID_VALUE);
    return finish(status, COMMAND(SVM_FREE, false), &(struct transfer){.to_free = list[0]});
}

void add_transfer_slots(cl_icd_dispatch *table)
{
    SLOT(clEnqueueReadBuffer), SLOT(clEnqueueWriteBuffer), SLOT(clEnqueueCopyBuffer);
    SLOT(clEnqueueReadBufferRect), SLOT(clEnqueueWriteBufferRect), SLOT(clEnqueueCopyBufferRect);
    SLOT(clEnqueueReadImage), SLOT(clEnqueueWriteImage), SLOT(clEnqueueCopyImage);
    SLOT(clEnqueueCopyImageToBuffer), SLOT(clEnqueueCopyBufferToImage);
    SLOT(clEnqueueFillBuffer), SLOT(clEnqueueFillImage), SLOT(clEnqueueMigrateMemObjects);
    SLOT(clEnqueueMapBuffer), SLOT(clEnqueueMapImage), SLOT(clEnqueueUnmapMemObject);
    SLOT(clEnqueueSVMMemcpy), SLOT(clEnqueueSVMMemFill), SLOT(clEnqueueSVMFree);
    SLOT(clEnqueueSVMMap), SLOT(clEnqueueSVMUnmap), SLOT(clEnqueueSVMMigrateMem);
}
