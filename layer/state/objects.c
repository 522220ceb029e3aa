#include "layer/state/objects.h"

#include "layer/base/arena.h"
#include "layer/base/unchecked.h"

#include <stddef.h>
#include <stdlib.h>

const struct noun_entry nouns[NOUN_COUNT] = {
    {"platform", "cl_platform_id", "", OBJECT_PLATFORM, CL_INVALID_PLATFORM,
     sizeof(struct platform)},
    {"device", "cl_device_id", "clReleaseDevice", OBJECT_DEVICE, CL_INVALID_DEVICE,
     sizeof(struct device)},
    {"context", "cl_context", "clReleaseContext", OBJECT_CONTEXT, CL_INVALID_CONTEXT,
     sizeof(struct context)},
    {"queue", "cl_command_queue", "clReleaseCommandQueue", OBJECT_QUEUE, CL_INVALID_COMMAND_QUEUE,
     sizeof(struct queue)},
    {"buffer", "cl_mem", "clReleaseMemObject", OBJECT_MEMORY, CL_INVALID_MEM_OBJECT,
     sizeof(struct memory)},
    {"image", "cl_mem", "clReleaseMemObject", OBJECT_MEMORY, CL_INVALID_MEM_OBJECT,
     sizeof(struct memory)},
    {"pipe", "cl_mem", "clReleaseMemObject", OBJECT_MEMORY, CL_INVALID_MEM_OBJECT,
     sizeof(struct memory)},
    {"sampler", "cl_sampler", "clReleaseSampler", OBJECT_SAMPLER, CL_INVALID_SAMPLER,
     sizeof(struct sampler)},
    {"program", "cl_program", "clReleaseProgram", OBJECT_PROGRAM, CL_INVALID_PROGRAM,
     sizeof(struct program)},
    {"kernel", "cl_kernel", "clReleaseKernel", OBJECT_KERNEL, CL_INVALID_KERNEL,
     sizeof(struct kernel)},
    {"event", "cl_event", "clReleaseEvent", OBJECT_EVENT, CL_INVALID_EVENT, sizeof(struct event)},
    {"command-buffer", "cl_command_buffer_khr", "clReleaseCommandBufferKHR", OBJECT_COMMAND_BUFFER,
     STATUS_INVALID_COMMAND_BUFFER, sizeof(struct command_buffer)},
    {"semaphore", "cl_semaphore_khr", "clReleaseSemaphoreKHR", OBJECT_SEMAPHORE,
     STATUS_INVALID_SEMAPHORE, sizeof(struct semaphore)},
    {"svm", "void *", "clSVMFree", OBJECT_ALLOCATION, CL_INVALID_VALUE, sizeof(struct memory)},
    {"usm", "void *", "clMemFreeINTEL", OBJECT_ALLOCATION, CL_INVALID_VALUE, sizeof(struct memory)},
    {"stray", "handle", "", OBJECT_STRAY, CL_INVALID_VALUE, sizeof(struct object)},
};

const struct noun_entry *noun_of_type(enum object_type type)
{
    const struct noun_entry *noun = nouns;
    while (noun->type != type)
        noun++;
    return noun;
}

/* Destroyed shadows wait in line, per shard and type, so that a late use can be told its story. */
enum { DEAD_KEPT = 64 };

struct graveyard {
    struct object *oldest, *newest;
    size_t count;
};

static struct shard {
    _Alignas(64) size_t linked;
    struct graveyard dead[OBJECT_TYPE_COUNT];
} shards[SHARD_COUNT];

struct buckets *_Atomic shard_buckets[SHARD_COUNT];

static union {
    struct buckets buckets;
    void *room[2];
} no_buckets;

static struct {
    _Alignas(64) _Atomic uint64_t last;
    uint64_t inherited; /* Up to this number they are the parent process's. */
} numbers[NOUN_COUNT];

static void (*destroy)(struct object *object);

void objects_start(void (*on_destroy)(struct object *object))
{
    destroy = on_destroy;
    for (unsigned shard = 0; shard < SHARD_COUNT; shard++)
        shard_buckets[shard] = &no_buckets.buckets;
}

void objects_after_fork(void)
{
    for (enum noun noun = 0; noun < NOUN_COUNT; noun++)
        numbers[noun].inherited = numbers[noun].last;
}

struct object *object_find(const void *handle)
{
    enum lock lock = LOCK_SHARD + shard_of(handle_hash(handle));
    lock_take(lock);
    struct object *object = object_glimpse(handle);
    lock_drop(lock);
    return object;
}

void *object_in_use_slowly(const void *handle, enum object_type type)
{
    struct object *object = object_find(handle);
    return object && LOAD(object->usable_as) == type ? object : NULL;
}

void *object_existing(const void *handle, enum object_type type)
{
    struct object *object = object_glimpse(handle);
    if (object && LOAD(object->usable_as) == type)
        return object;
    object = object_find(handle);
    return object && object->type == type && object->holds > 0 ? object : NULL;
}

static void link_object(struct buckets *buckets, struct object *object)
{
    struct object *_Atomic *head = bucket_in(buckets, handle_hash(LOAD(object->handle)));
    PUBLISH(object->next, LOAD(*head));
    PUBLISH(*head, object);
}

/* Unlinks the shadow that has this handle, if there is one. */
static void unlink_handle(unsigned shard, const void *handle)
{
    assert_locked(LOCK_SHARD + shard);
    struct object *_Atomic *link = bucket_in(LOAD(shard_buckets[shard]), handle_hash(handle));
    for (struct object *object; (object = LOAD(*link)); link = &object->next) {
        if (LOAD(object->handle) == handle) {
            PUBLISH(*link, LOAD(object->next));
            object->is_linked = false;
            STORE(object->usable_as, OBJECT_NONE); /* For object_answers_to. */
            shards[shard].linked--;
            return;
        }
    }
}

/* Readers may still be in the old array, so it stays, chained for the sake of leak checkers. */
RARE static bool grow(unsigned shard)
{
    struct buckets *old = shard_buckets[shard];
    size_t size = old->mask ? 4 * (old->mask + 1) : 32;
    struct buckets *grown = calloc(1, sizeof *grown + (size + 1) * sizeof(void *));
    if (!grown)
        return old->mask != 0;
    grown->mask = size - 1;
    grown->heads[size] = (struct object *)old;
    for (size_t i = 0; i <= old->mask; i++) {
        for (struct object *object = old->heads[i], *next; object; object = next) {
            next = object->next;
            link_object(grown, object);
        }
    }
    shard_buckets[shard] = grown;
    return true;
}

static struct object *take_shadow(unsigned shard, const struct noun_entry *noun)
{
    struct graveyard *dead = &shards[shard].dead[noun->type];
    if (dead->count <= DEAD_KEPT)
        return allocate_for_good(noun->shadow_size);
    struct object *object = dead->oldest;
    assert(object->holds == 0);
    dead->oldest = object->next_dead;
    dead->count--;
    if (object->is_linked)
        unlink_handle(shard, LOAD(object->handle));
    STORE(object->name, 0);
    const size_t kept = offsetof(struct object, type);
    clear_small((char *)object + kept, noun->shadow_size - kept);
    return object;
}

void *object_create(enum noun noun, void *handle, struct object *parent,
                    const struct stack *created)
{
    if (!handle)
        return NULL;
    unsigned shard = shard_of(handle_hash(handle));
    lock_take(LOCK_SHARD + shard);
    unlink_handle(shard, handle);
    struct object *object = NULL;
    if (shards[shard].linked < LOAD(shard_buckets[shard])->mask || grow(shard))
        object = take_shadow(shard, &nouns[noun]);
    if (object) {
        object->type = (uint8_t)nouns[noun].type;
        object->is_linked = true;
        object->parent = parent;
        object->context = noun == NOUN_CONTEXT ? (struct context *)object
                          : parent             ? parent->context
                                               : NULL;
        object->created = created;
        STORE(object->references, 1);
        STORE(object->holds, 1);
        STORE(object->name, ++numbers[noun].last << 8 | noun);
        PUBLISH(object->handle, handle);
        STORE(object->usable_as, object->type);
        link_object(LOAD(shard_buckets[shard]), object);
        shards[shard].linked++;
    }
    lock_drop(LOCK_SHARD + shard);
    if (!object)
        note_out_of_memory();
    else if (parent)
        object_hold(parent);
    return object;
}

static void bury(struct object *object)
{
    unsigned shard = shard_of(handle_hash(LOAD(object->handle)));
    struct graveyard *dead = &shards[shard].dead[object->type];
    lock_take(LOCK_SHARD + shard);
    *(dead->count++ ? &dead->newest->next_dead : &dead->oldest) = object;
    dead->newest = object;
    lock_drop(LOCK_SHARD + shard);
}

static bool owns_something(const struct object *object)
{
    const struct event *event = (const struct event *)object;
    return object->type != OBJECT_EVENT || event->chain || event->waits || event->timed;
}

/* Whether it was the last. */
static bool drop_hold(struct object *object)
{
    int32_t holds = --object->holds;
    assert(holds >= 0);
    return holds == 0;
}

void object_drop(struct object *object)
{
    assert_no_lock();
    while (object && drop_hold(object)) {
        assert(object->references <= 0 || object->type == OBJECT_STRAY);
        struct object *parent = object->parent;
        if (owns_something(object))
            destroy(object);
        bury(object);
        object = parent;
    }
}

int32_t object_retain(struct object *object)
{
    int32_t references = ++object->references;
    if (UNLIKELY(references == 1)) {
        object_hold(object);
        STORE(object->was_recovered, false);
        STORE(object->usable_as, object->type);
    }
    return references;
}

int32_t object_release(struct object *object)
{
    if (object->is_permanent)
        return 1;
    int32_t references = --object->references;
    if (references == 0)
        STORE(object->usable_as, OBJECT_NONE);
    else if (UNLIKELY(references < 0))
        object->references++;
    return references < 0 ? -1 : references;
}

void object_undo_release(struct object *object)
{
    object->references++;
    STORE(object->usable_as, object->type);
}

uint64_t objects_made(enum noun noun)
{
    return numbers[noun].last;
}

void object_forget_destroyed(const void *handle)
{
    unsigned shard = shard_of(handle_hash(handle));
    lock_take(LOCK_SHARD + shard);
    const struct object *object = object_glimpse(handle);
    if (object && object->references <= 0)
        unlink_handle(shard, handle);
    lock_drop(LOCK_SHARD + shard);
}

static bool is_unreleased(const struct object *object)
{
    object_name name = LOAD(object->name);
    return object->references > 0 && object->created && !object->is_excused &&
           name_number(name) > numbers[name_noun(name)].inherited;
}

void objects_visit_unreleased(void (*visit)(struct object *object, void *state), void *state)
{
    for (unsigned shard = 0; shard < SHARD_COUNT; shard++) {
        lock_take(LOCK_SHARD + shard);
        struct buckets *buckets = shard_buckets[shard];
        for (size_t i = 0; i <= buckets->mask; i++)
            for (struct object *object = buckets->heads[i]; object; object = object->next)
                if (is_unreleased(object))
                    visit(object, state);
        lock_drop(LOCK_SHARD + shard);
    }
}
