/* Turns a call's handles into shadows: object.invalid, object.released, object.context. */
#ifndef CLDIAG_HANDLES_H
#define CLDIAG_HANDLES_H

#include "layer/report/report.h"

/* The shadow if it may still be used. Otherwise it reports, sets `skips_steps` and returns NULL.
 * `index` is -1 unless the handle is an element of `name`. `invalid` is 0 for the type's own code.
 */
RARE void *lookup_slowly(struct call *call, const char *name, long index, enum object_type type,
                         const void *handle, cl_int invalid);

ALWAYS_INLINE void *lookup(struct call *call, size_t slot, const char *name, enum object_type type,
                           const void *handle)
{
    struct object *object = object_glimpse(handle);
    if (UNLIKELY(!object || LOAD(object->usable_as) != type))
        object = lookup_slowly(call, name, -1, type, handle, 0);
    return call->objects[slot] = object;
}

/* Returns the first element's shadow. */
void *lookup_list(struct call *call, size_t slot, const char *name, enum object_type type,
                  const char *count_name, cl_uint count, const void *handles);

RARE void refuse_kind(struct call *call, const char *name, const struct memory *memory,
                      enum noun wanted);
RARE void report_null(struct call *call, const char *name);
RARE void report_foreign(struct call *call, const char *name, const struct object *object,
                         const struct object *other);

static inline void require_kind(struct call *call, const char *name, const struct memory *memory,
                                enum noun wanted)
{
    if (memory && UNLIKELY(object_noun(&memory->object) != wanted))
        refuse_kind(call, name, memory, wanted);
}

static inline void require_pointer(struct call *call, const char *name, bool is_given)
{
    if (UNLIKELY(!is_given))
        report_null(call, name);
}

void require_count(struct call *call, const char *name, cl_uint count);

/* `name` is the parameter that brought in the shadow `object`. */
static inline void check_same_context(struct call *call, const char *name, const void *object,
                                      const void *other)
{
    if (UNLIKELY(((const struct object *)object)->context !=
                 ((const struct object *)other)->context))
        report_foreign(call, name, object, other);
}

void check_device_in_context(struct call *call, const struct context *context,
                             const struct device *device, const char *name);
void check_device_list(struct call *call, const struct context *context, cl_uint count,
                       const cl_device_id *list);

/* "event_wait_list[1]", or the bare name for an index of -1. */
struct label element_label(const char *name, long index);
#define ELEMENT(name, index) (element_label((name), (long)(index)).text)

#endif
