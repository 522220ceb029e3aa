/* The handle table, and the life of a shadow: in use, released, destroyed, recycled.
 *
 * Readers take no lock. That is safe because a shadow's memory is never freed and never changes its
 * type, and because a miss is only believed after a second look under the lock. */
#ifndef CLDIAG_OBJECTS_H
#define CLDIAG_OBJECTS_H

#include "common/hash.h"
#include "layer/base/lock.h"
#include "layer/state/shadows.h"

struct noun_entry {
    const char *word;
    const char *c_type;
    const char *release; /* The function that ends it. */
    enum object_type type;
    cl_int invalid; /* The status for a bad handle. */
    size_t shadow_size;
};
extern const struct noun_entry nouns[NOUN_COUNT];
/* The first noun of a type. */
const struct noun_entry *noun_of_type(enum object_type type);

struct buckets {
    uint64_t mask;
    struct object *_Atomic heads[];
};

extern struct buckets *_Atomic shard_buckets[SHARD_COUNT];

/* `on_destroy` frees what a shadow owns. It runs with no lock held. */
void objects_start(void (*on_destroy)(struct object *object));
void objects_after_fork(void);

static inline uint64_t handle_hash(const void *handle)
{
    return hash_word(0, (uintptr_t)handle);
}

static inline unsigned shard_of(uint64_t hash)
{
    return (unsigned)(hash >> (64 - SHARD_BITS));
}

static inline struct object *_Atomic *bucket_in(struct buckets *buckets, uint64_t hash)
{
    return &buckets->heads[hash >> 32 & buckets->mask];
}

/* May miss while another thread changes the table. A reader may reach a recycled shadow by its old
 * link, so the handle is published too. */
ALWAYS_INLINE struct object *object_glimpse(const void *handle)
{
    uint64_t hash = handle_hash(handle);
    struct object *object = *bucket_in(shard_buckets[shard_of(hash)], hash);
    while (object && UNLIKELY(LOAD_PUBLISHED(object->handle) != handle))
        object = object->next;
    return object;
}

/* Whether a look-up would give this shadow, in use as `type`. It may have died long ago. */
ALWAYS_INLINE bool object_answers_to(const struct object *object, const void *handle,
                                     enum object_type type)
{
    return LOAD_PUBLISHED(object->handle) == handle && LOAD(object->usable_as) == type;
}

/* The latest shadow with this handle, even a destroyed one. */
OUT_OF_LINE struct object *object_find(const void *handle);
RARE void *object_in_use_slowly(const void *handle, enum object_type type);

/* The shadow, if the program has a reference to an object of this type. */
ALWAYS_INLINE void *object_in_use(const void *handle, enum object_type type)
{
    struct object *object = object_glimpse(handle);
    if (LIKELY(object && LOAD(object->usable_as) == type))
        return object;
    return object_in_use_slowly(handle, type);
}

/* The shadow, if the object still exists, if only for its children. */
void *object_existing(const void *handle, enum object_type type);

/* A zeroed shadow with one reference, which replaces any other of that handle. NULL for a NULL
 * handle or when memory ran out. */
void *object_create(enum noun noun, void *handle, struct object *parent,
                    const struct stack *created);

static inline void object_hold(struct object *object)
{
    assert(object->holds > 0);
    atomic_fetch_add_explicit(&object->holds, 1, memory_order_relaxed);
}

/* The last hold destroys the shadow. Call it with no lock held. */
void object_drop(struct object *object);
/* Returns the new count. */
int32_t object_retain(struct object *object);
/* Returns the new count, or -1 if there was no reference. At 0, object_drop must follow. */
int32_t object_release(struct object *object);
/* The driver refused the release. */
void object_undo_release(struct object *object);

static inline void object_excuse(struct object *object)
{
    object->is_excused = true;
}

static inline enum noun object_noun(const struct object *object)
{
    return name_noun(LOAD(object->name));
}

/* Visits, under a lock, the objects that this process made and has not released. */
void objects_visit_unreleased(void (*visit)(struct object *object, void *state), void *state);

/* How many objects of this noun there have been. */
uint64_t objects_made(enum noun noun);
/* The address of a destroyed object now belongs to one that has no shadow. */
void object_forget_destroyed(const void *handle);

#endif
