#include "layer/api/semaphores.h"

#include "layer/analysis/indirect_order.h"
#include "layer/api/lifetimes.h"
#include "layer/api/settle.h"
#include "layer/base/unchecked.h"

enum { SEMAPHORE_TYPE = 0x203d, SEMAPHORE_DEVICES = 0x2053, TYPE_BINARY = 1 };

/* Every other property imports or exports it, or is a vendor's. */
static bool is_private(const cl_properties *list)
{
    while (list && *list) {
        if (*list == SEMAPHORE_TYPE && list[1] == TYPE_BINARY) {
            list += 2;
        } else if (*list == SEMAPHORE_DEVICES) {
            while (*list++)
                continue;
        } else {
            return false;
        }
    }
    return true;
}

void record_semaphore(struct call *call, struct context *context, cl_semaphore handle,
                      const cl_properties *properties)
{
    struct semaphore *semaphore =
        object_create(NOUN_SEMAPHORE, handle, &context->object, call_stack(call));
    if (!semaphore)
        return;
    semaphore->is_shared = !is_private(properties);
    note_creation(call, &semaphore->object);
}

static void note_sharing(void)
{
    note_unchecked("races across a shared semaphore", "another API may signal it or wait for it");
}

void record_signals(const struct command *command, cl_uint count, const cl_semaphore *handles)
{
    for (cl_uint i = 0; i < count; i++) {
        struct semaphore *semaphore = object_existing(handles[i], OBJECT_SEMAPHORE);
        if (semaphore && !semaphore->is_shared) {
            order_signal(command, semaphore);
        } else {
            note_sharing();
            order_hand_over(command);
            settle(command->call, false);
        }
    }
}

void record_waits(const struct command *command, cl_uint count, const cl_semaphore *handles)
{
    for (cl_uint i = 0; i < count; i++) {
        struct semaphore *semaphore = object_existing(handles[i], OBJECT_SEMAPHORE);
        if (semaphore && semaphore->is_shared)
            note_sharing();
        if (semaphore)
            order_wait(command, semaphore);
    }
}
