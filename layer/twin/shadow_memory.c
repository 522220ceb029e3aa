/* One account serves all devices, which errs on the safe side. Under LOCK_ORDER. */
#include "layer/twin/shadow_memory.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/state/devices.h"

#include <stdlib.h>

/* Shadows take at most this part of the memory that the program leaves free. */
enum { FREE_SHARE = 4 };

/* A list of cell buffers and one of maps, newest first. */
static struct shadow_buffer *cell_buffers, *maps;
static size_t cell_bytes, map_bytes;
static _Atomic size_t program_bytes;
static _Atomic size_t device_bytes = SIZE_MAX; /* Of the smallest device that has had shadows. */

static void consider_device(const struct device *device)
{
    cl_ulong bytes = 0;
    if (driver.clGetDeviceInfo(HANDLE(device), CL_DEVICE_GLOBAL_MEM_SIZE, sizeof bytes, &bytes,
                               NULL) == CL_SUCCESS &&
        bytes < device_bytes)
        device_bytes = (size_t)bytes;
}

static size_t allowance(size_t coming)
{
    size_t total = device_bytes, used = add_sizes(program_bytes, coming);
    return smaller(multiply_sizes(option_number(SETTING_SHADOW_LIMIT), 1 << 20),
                   used < total ? (total - used) / FREE_SHARE : 0);
}

static size_t largest_allocation(const struct device *device)
{
    uint64_t limit = device_limit(device, LIMIT_MAX_MEM_ALLOC_SIZE);
    return limit && limit < SIZE_MAX ? (size_t)limit : SIZE_MAX;
}

static size_t *account_of(const struct shadow_buffer *buffer)
{
    return buffer->is_map ? &map_bytes : &cell_bytes;
}

/* Its bytes count from now until its last release. */
static struct shadow_buffer *enlist(const struct queue *queue, size_t size, struct storage *storage)
{
    struct shadow_buffer *buffer = allocate(sizeof *buffer),
                         **list = storage ? &maps : &cell_buffers;
    if (!buffer)
        return NULL;
    *buffer = (struct shadow_buffer){.size = size,
                                     .next = *list,
                                     .link = list,
                                     .references = 2,
                                     .context = queue->object.context,
                                     .device = queue->device,
                                     .storage = storage,
                                     .is_map = storage != NULL};
    if (buffer->next)
        buffer->next->link = &buffer->next;
    *list = buffer;
    *account_of(buffer) += size;
    if (storage)
        storage->kernel_map = buffer;
    return buffer;
}

/* Adds it to `dead` if that was its last reference. */
static void unreference(struct shadow_buffer *buffer, struct shadow_buffer **dead)
{
    if (--buffer->references)
        return;
    *account_of(buffer) -= buffer->size;
    buffer->next = *dead;
    *dead = buffer;
}

static void retire(struct shadow_buffer *buffer, struct shadow_buffer **dead)
{
    if (!buffer || !buffer->link)
        return;
    if ((*buffer->link = buffer->next))
        buffer->next->link = buffer->link;
    buffer->link = NULL;
    if (buffer->storage)
        buffer->storage->kernel_map = NULL;
    buffer->storage = NULL;
    unreference(buffer, dead);
}

static void unlock_and_free(struct shadow_buffer *dead)
{
    lock_drop(LOCK_ORDER);
    for (struct shadow_buffer *next; dead; dead = next) {
        next = dead->next;
        if (dead->handle)
            driver.clReleaseMemObject(dead->handle);
        free(dead);
    }
}

void shadow_buffer_release(struct shadow_buffer *buffer)
{
    struct shadow_buffer *dead = NULL;
    if (!buffer)
        return;
    lock_take(LOCK_ORDER);
    unreference(buffer, &dead);
    unlock_and_free(dead);
}

static bool is_idle(const struct shadow_buffer *buffer)
{
    return buffer->references == 1;
}

static void retire_idle_cells(struct shadow_buffer **dead)
{
    for (struct shadow_buffer *buffer = cell_buffers, *next; buffer; buffer = next) {
        next = buffer->next;
        if (is_idle(buffer))
            retire(buffer, dead);
    }
}

static size_t room_left(void)
{
    size_t most = allowance(0), used = cell_bytes + map_bytes;
    return used < most ? most - used : 0;
}

/* Returns it, or NULL if the driver refuses. */
static struct shadow_buffer *create_on_device(struct shadow_buffer *buffer, void *contents)
{
    struct shadow_buffer *dead = NULL;
    cl_mem handle = driver.clCreateBuffer(HANDLE(buffer->context),
                                          contents ? CL_MEM_COPY_HOST_PTR : CL_MEM_READ_WRITE,
                                          buffer->size, contents, NULL);
    lock_take(LOCK_ORDER);
    buffer->handle = handle;
    if (!handle) {
        retire(buffer, &dead);
        unreference(buffer, &dead);
    }
    unlock_and_free(dead);
    return handle ? buffer : NULL;
}

static object_name orderly_name(const struct queue *queue)
{
    return queue_is_out_of_order(queue) ? 0 : LOAD(queue->object.name);
}

static bool can_serve(const struct shadow_buffer *cells, const struct queue *queue)
{
    return !cells->is_taken && cells->context == queue->object.context &&
           cells->device == queue->device &&
           (is_idle(cells) || (cells->queue && cells->queue == orderly_name(queue)));
}

size_t cells_allowed(const struct queue *queue)
{
    size_t idle = 0, largest = 0;
    consider_device(queue->device);
    lock_take(LOCK_ORDER);
    for (const struct shadow_buffer *cells = cell_buffers; cells; cells = cells->next) {
        idle += is_idle(cells) ? cells->size : 0;
        largest = larger(largest, can_serve(cells, queue) ? cells->size : 0);
    }
    size_t most = allowance(0), used = cell_bytes + map_bytes - idle;
    lock_drop(LOCK_ORDER);
    return larger(largest,
                  smaller(used < most ? most - used : 0, largest_allocation(queue->device)));
}

/* So that launches of growing sizes don't each need a new one. */
static size_t generous(size_t size, size_t most)
{
    size_t rounded = 1 << 16;
    while (rounded < size && rounded < most)
        rounded = multiply_sizes(rounded, 2);
    return larger(size, smaller(rounded, most));
}

struct shadow_buffer *cells_take(const struct queue *queue, size_t size)
{
    struct shadow_buffer *dead = NULL;
    lock_take(LOCK_ORDER);
    struct shadow_buffer *cells = cell_buffers;
    while (cells && (cells->size < size || !can_serve(cells, queue)))
        cells = cells->next;
    bool is_new = !cells;
    if (cells) {
        cells->references++;
    } else {
        retire_idle_cells(&dead);
        size_t most = smaller(room_left() / 2, largest_allocation(queue->device));
        cells = size <= room_left() ? enlist(queue, generous(size, most), NULL) : NULL;
    }
    if (cells) {
        cells->is_taken = true;
        cells->queue = orderly_name(queue);
    }
    unlock_and_free(dead);
    return cells && is_new ? create_on_device(cells, NULL) : cells;
}

void cells_pass_on(struct shadow_buffer *cells)
{
    if (!cells)
        return;
    lock_take(LOCK_ORDER);
    cells->is_taken = false;
    lock_drop(LOCK_ORDER);
}

static void note_no_room_for_map(void)
{
    note_unchecked_with_remedy("kernel.uninitialized in a buffer",
                               "raise the setting 'shadow_limit', or use smaller buffers",
                               "there was no room to follow which of its bytes kernels write");
}

static struct shadow_buffer *start_map(const struct queue *queue, const struct memory *root,
                                       struct shadow_buffer **dead)
{
    if (root->size > room_left())
        retire_idle_cells(dead);
    /* Half stays for the cells. */
    if (root->size > room_left() || map_bytes + root->size > allowance(0) / 2) {
        note_no_room_for_map();
        return NULL;
    }
    root->storage->written_since_map = (struct byte_span){0, 0};
    return enlist(queue, root->size, root->storage);
}

static struct shadow_buffer *fill_map(struct shadow_buffer *map, const struct byte_span *unwritten,
                                      size_t count)
{
    struct shadow_buffer *dead = NULL;
    unsigned char *bytes = unwritten ? calloc(1, map->size) : NULL;
    for (size_t i = 0; bytes && i <= count; i++) {
        size_t start = i ? unwritten[i - 1].end : 0;
        memset(bytes + start, 1, (i < count ? unwritten[i].start : map->size) - start);
    }
    if (bytes) {
        map = create_on_device(map, bytes);
    } else {
        lock_take(LOCK_ORDER);
        retire(map, &dead);
        unreference(map, &dead);
        unlock_and_free(dead);
        map = NULL;
    }
    free(bytes);
    if (!map)
        note_no_room_for_map();
    return map;
}

static bool deserves_map(const struct memory *root)
{
    const struct storage *storage = root->storage;
    return storage && storage->unwritten_count && !storage->was_given_to_kernel &&
           !root->is_untracked;
}

bool written_map_may_exist(const struct memory *root)
{
    lock_take(LOCK_ORDER);
    bool may_exist = deserves_map(root) || (root->storage && root->storage->kernel_map);
    lock_drop(LOCK_ORDER);
    return may_exist;
}

struct shadow_buffer *written_map_take(const struct queue *queue, struct memory *root,
                                       struct byte_span *known)
{
    struct shadow_buffer *dead = NULL;
    struct byte_span *unwritten = NULL;
    size_t count = 0;
    consider_device(queue->device);
    lock_take(LOCK_ORDER);
    struct storage *storage = root->storage;
    struct shadow_buffer *map = storage ? storage->kernel_map : NULL;
    /* Two devices would each write to a copy of their own. */
    if (map &&
        (map->device != queue->device || root->is_untracked ||
         (!storage->written_since_map.start && storage->written_since_map.end >= root->size)))
        retire(map, &dead);
    else if (map && map->handle)
        map->references++;
    else if (!map && deserves_map(root) && (map = start_map(queue, root, &dead))) {
        count = storage->unwritten_count;
        unwritten = duplicate(storage->unwritten, count * sizeof *unwritten);
    }
    if (map && !count && (!map->link || !map->handle))
        map = NULL;
    *known = map ? storage->written_since_map : (struct byte_span){0, 0};
    unlock_and_free(dead);
    if (count)
        map = fill_map(map, unwritten, count);
    free(unwritten);
    return map;
}

/* The driver keeps a buffer until the launches that use it are over. */
void shadows_make_room(size_t size)
{
    struct shadow_buffer *dead = NULL;
    lock_take(LOCK_ORDER);
    size_t most = allowance(size);
    while (cell_buffers && cell_bytes + map_bytes > most)
        retire(cell_buffers, &dead);
    while (maps && map_bytes > most) {
        retire(maps, &dead);
        note_no_room_for_map();
    }
    unlock_and_free(dead);
}

void shadows_note_memory(const struct memory *memory, bool is_created)
{
    struct shadow_buffer *dead = NULL;
    if (memory->root != memory)
        return;
    if (is_created) {
        program_bytes += memory->size;
        shadows_make_room(0);
        return;
    }
    program_bytes -= memory->size;
    lock_take(LOCK_ORDER);
    retire(memory->storage ? memory->storage->kernel_map : NULL, &dead);
    unlock_and_free(dead);
}

void shadows_forget_context(const struct context *context)
{
    struct shadow_buffer *dead = NULL;
    lock_take(LOCK_ORDER);
    for (struct shadow_buffer *buffer = cell_buffers, *next; buffer; buffer = next) {
        next = buffer->next;
        if (buffer->context == context)
            retire(buffer, &dead);
    }
    unlock_and_free(dead);
}
