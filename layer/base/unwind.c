#include "layer/base/unwind.h"

#include "layer/base/host_memory.h"

#include <unwind.h>

struct walk {
    void **addresses;
    uintptr_t *stack_pointers;
    size_t count, most;
};

static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *context, void *state)
{
    struct walk *walk = state;
    if (walk->count == walk->most || !_Unwind_GetIP(context))
        return _URC_END_OF_STACK;
    if (walk->stack_pointers)
        walk->stack_pointers[walk->count] = _Unwind_GetCFA(context);
    walk->addresses[walk->count++] = host_address(_Unwind_GetIP(context));
    return _URC_NO_REASON;
}

size_t unwind(void **addresses, uintptr_t *stack_pointers, size_t most)
{
    struct walk walk = {addresses, stack_pointers, 0, most};
    _Unwind_Backtrace(visit_frame, &walk);
    return walk.count;
}
