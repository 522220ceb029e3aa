/* The shim's functions, one for each slot of a loader's dispatch table. */
#ifndef CLDIAG_SHIM_SLOTS_H
#define CLDIAG_SHIM_SLOTS_H

#include "layer/base/generated/dispatch.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#define EXPORTED __attribute__((visibility("default")))
#define SLOT(function) (offsetof(struct dispatch, function) / sizeof(void *))
enum { SLOT_COUNT = sizeof(struct dispatch) / sizeof(void *) };

struct slot {
    const char *name; /* NULL for Direct3D's. */
    void *exported;
    void *unexported; /* Stands in where the real library exports no such function. */
};

#pragma GCC visibility push(hidden)
extern const struct slot slots[SLOT_COUNT];
/* Where a call goes first. A slot may be read after prepare_slot. */
extern struct dispatch top;
/* What the real library exports, or has handed out by name since. */
extern void *_Atomic real_functions[SLOT_COUNT];
extern atomic_bool is_prepared[SLOT_COUNT];
#pragma GCC visibility pop

RARE void prepare_first_call(size_t slot);
/* The shim's function of this name, if it has one and `address` is not NULL; else `address`. */
void *own_function_for(const char *name, void *address);

ALWAYS_INLINE void prepare_slot(size_t slot)
{
    if (UNLIKELY(!atomic_load_explicit(&is_prepared[slot], memory_order_acquire)))
        prepare_first_call(slot);
}

#endif
