#include "layer/instrument/staging.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"

#include <stdlib.h>

/* Sizes are rounded up to powers of two. Small ones are cut from a slab, since pinning is slow. */
enum { SMALLEST_CLASS = 13, SLAB_CLASS = 19, CLASS_COUNT = 30, MOST_BYTES = 1 << 29 };

struct slab {
    struct slab *next;
    cl_mem buffer; /* NULL for plain memory. */
    void *bytes;
    struct stage stages[];
};

/* Under LOCK_ORDER. */
struct staging {
    size_t references;
    size_t bytes;
    struct slab *slabs;
    struct stage *unused[CLASS_COUNT];
    cl_command_queue _Atomic queue;
};

static struct staging *pool_of(struct context *context)
{
    if (!context->staging && (context->staging = allocate(sizeof *context->staging)))
        context->staging->references = 1;
    return context->staging;
}

static cl_command_queue own_queue(struct staging *pool, const struct context *context)
{
    cl_command_queue none = NULL, made = pool->queue;
    if (made || !(made = driver.clCreateCommandQueue(HANDLE(context), HANDLE(context->devices[0]),
                                                     0, NULL)))
        return made;
    if (!atomic_compare_exchange_strong(&pool->queue, &none, made))
        driver.clReleaseCommandQueue(made);
    return pool->queue;
}

static void free_slab(struct staging *pool, struct slab *slab)
{
    if (slab->buffer && slab->bytes)
        driver.clEnqueueUnmapMemObject(pool->queue, slab->buffer, slab->bytes, 0, NULL, NULL);
    if (slab->buffer)
        driver.clReleaseMemObject(slab->buffer);
    else
        free(slab->bytes);
    free(slab);
}

static struct slab *create_slab(struct staging *pool, const struct queue *queue, size_t size,
                                size_t stage_count)
{
    struct slab *slab = allocate(sizeof *slab + stage_count * sizeof *slab->stages);
    if (!slab)
        return NULL;
    if (queue->device->facts.shares_host_memory)
        slab->bytes = malloc(size);
    else if (own_queue(pool, queue->object.context) &&
             (slab->buffer = driver.clCreateBuffer(HANDLE(queue->object.context),
                                                   CL_MEM_ALLOC_HOST_PTR, size, NULL, NULL)))
        slab->bytes =
            driver.clEnqueueMapBuffer(pool->queue, slab->buffer, CL_TRUE,
                                      CL_MAP_READ | CL_MAP_WRITE, 0, size, 0, NULL, NULL, NULL);
    if (slab->bytes)
        return slab;
    free_slab(pool, slab);
    return NULL;
}

static void put_back(struct stage *stage)
{
    stage->next = stage->pool->unused[stage->size_class];
    stage->pool->unused[stage->size_class] = stage;
}

static void grow(struct staging *pool, const struct queue *queue, size_t size_class)
{
    size_t size = (size_t)1 << larger(size_class, SLAB_CLASS), count = size >> size_class;
    lock_drop(LOCK_ORDER);
    struct slab *slab = create_slab(pool, queue, size, count);
    lock_take(LOCK_ORDER);
    if (!slab)
        return;
    slab->next = pool->slabs;
    pool->slabs = slab;
    pool->bytes += size;
    for (size_t i = 0; i < count; i++) {
        slab->stages[i] = (struct stage){NULL, pool, size_class,
                                         (unsigned char *)slab->bytes + (i << size_class)};
        put_back(&slab->stages[i]);
    }
}

struct stage *stage_take(const struct queue *queue, size_t size)
{
    struct context *context = queue->object.context;
    size_t size_class = SMALLEST_CLASS;
    if (size > MOST_BYTES / 2)
        return NULL;
    while ((size_t)1 << size_class < size)
        size_class++;
    lock_take(LOCK_ORDER);
    struct staging *pool = pool_of(context);
    if (pool && !pool->unused[size_class] && pool->bytes + size <= MOST_BYTES)
        grow(pool, queue, size_class);
    struct stage *stage = pool ? pool->unused[size_class] : NULL;
    if (stage) {
        pool->unused[size_class] = stage->next;
        pool->references++;
    }
    lock_drop(LOCK_ORDER);
    return stage;
}

void stage_return(struct stage *stage)
{
    if (!stage)
        return;
    struct staging *pool = stage->pool;
    lock_take(LOCK_ORDER);
    put_back(stage);
    lock_drop(LOCK_ORDER);
    staging_release(pool);
}

void staging_release(struct staging *pool)
{
    if (!pool)
        return;
    lock_take(LOCK_ORDER);
    bool is_last = --pool->references == 0;
    lock_drop(LOCK_ORDER);
    if (!is_last)
        return;
    for (struct slab *slab = pool->slabs, *next; slab; slab = next) {
        next = slab->next;
        free_slab(pool, slab);
    }
    if (pool->queue) {
        driver.clFinish(pool->queue);
        driver.clReleaseCommandQueue(pool->queue);
    }
    free(pool);
}
