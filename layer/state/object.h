/* What every shadow starts with, and how objects are named. */
#ifndef CLDIAG_STATE_OBJECT_H
#define CLDIAG_STATE_OBJECT_H

#include "layer/base/opencl.h"

#include <stdatomic.h>
#include <stdbool.h>

enum object_type {
    OBJECT_NONE,
    OBJECT_PLATFORM,
    OBJECT_DEVICE,
    OBJECT_CONTEXT,
    OBJECT_QUEUE,
    OBJECT_MEMORY,
    OBJECT_SAMPLER,
    OBJECT_PROGRAM,
    OBJECT_KERNEL,
    OBJECT_EVENT,
    OBJECT_COMMAND_BUFFER,
    OBJECT_SEMAPHORE,
    OBJECT_ALLOCATION, /* SVM or USM: a struct memory that has no handle of its own. */
    OBJECT_STRAY,      /* A handle that came with an error code, as PoCL's empty contexts do. */
    OBJECT_TYPE_COUNT
};

/* What an object is called. Each noun is numbered on its own. */
enum noun {
    NOUN_PLATFORM,
    NOUN_DEVICE,
    NOUN_CONTEXT,
    NOUN_QUEUE,
    NOUN_BUFFER,
    NOUN_IMAGE,
    NOUN_PIPE,
    NOUN_SAMPLER,
    NOUN_PROGRAM,
    NOUN_KERNEL,
    NOUN_EVENT,
    NOUN_COMMAND_BUFFER,
    NOUN_SEMAPHORE,
    NOUN_SVM,
    NOUN_USM,
    NOUN_STRAY,
    NOUN_COUNT
};

/* A noun and a number, such as buffer#3. Unique in a process, and never 0. */
typedef uint64_t object_name;

static inline enum noun name_noun(object_name name)
{
    return (enum noun)(name & 0xff);
}

static inline uint64_t name_number(object_name name)
{
    return name >> 8;
}

struct object {
    /* Stale readers may see these four while the shadow is recycled. */
    void *_Atomic handle;
    struct object *_Atomic next;
    _Atomic object_name name;
    _Atomic uint8_t usable_as; /* `type` while the program has a reference, else OBJECT_NONE. */

    uint8_t type;
    bool is_linked;
    bool is_permanent;                  /* A platform or a root device, which has no count. */
    _Atomic bool is_excused;            /* Its release was made to fail, so it is no leak. */
    _Atomic bool was_recovered;         /* A query has handed it back since its last release. */
    _Atomic uint16_t pending_callbacks; /* They will be given its handle. */
    _Atomic int32_t references;         /* The program's own. */
    _Atomic int32_t holds; /* Children and callbacks, and 1 while there are references. */
    struct object *parent; /* Held. */
    struct context *context;
    const struct stack *created;
    const struct stack *_Atomic released;
    struct object *next_dead;
};

/* Names an object without keeping it alive. */
struct reference {
    struct object *object;
    object_name name;
};

static inline struct reference reference_to(struct object *object)
{
    return (struct reference){object, LOAD(object->name)};
}

/* NULL once the shadow has been recycled. */
static inline void *reference_target(struct reference reference)
{
    return reference.object && LOAD(reference.object->name) == reference.name ? reference.object
                                                                              : NULL;
}

#endif
