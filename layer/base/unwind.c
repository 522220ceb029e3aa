#include "layer/base/unwind.h"

#include "layer/base/host_memory.h"

#ifdef CLDIAG_HAVE_LIBUNWIND

#define UNW_LOCAL_ONLY
#include <libunwind.h>

size_t unwind(void **addresses, size_t most)
{
    int count = unw_backtrace(addresses, (int)most);
    return count > 0 ? (size_t)count : 0;
}

size_t unwind_with_pointers(void **addresses, uintptr_t *stack_pointers, size_t most)
{
    unw_context_t context;
    unw_cursor_t cursor;
    size_t count = 0;
    if (unw_getcontext(&context) || unw_init_local(&cursor, &context))
        return 0;
    for (unw_word_t address, pointer; count < most && unw_step(&cursor) > 0; count++) {
        if (unw_get_reg(&cursor, UNW_REG_IP, &address) ||
            unw_get_reg(&cursor, UNW_REG_SP, &pointer))
            break;
        addresses[count] = host_address(address);
        stack_pointers[count] = pointer;
    }
    return count;
}

#else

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

size_t unwind_with_pointers(void **addresses, uintptr_t *stack_pointers, size_t most)
{
    struct walk walk = {addresses, stack_pointers, 0, most};
    _Unwind_Backtrace(visit_frame, &walk);
    return walk.count;
}

size_t unwind(void **addresses, size_t most)
{
    return unwind_with_pointers(addresses, NULL, most);
}

#endif
