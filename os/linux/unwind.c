#include "os/unwind.h"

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
    walk->addresses[walk->count++] = (void *)_Unwind_GetIP(context);
    return _URC_NO_REASON;
}

size_t unwind(void **addresses, uintptr_t *stack_pointers, size_t most)
{
    struct walk walk = {addresses, stack_pointers, 0, most};
    _Unwind_Backtrace(visit_frame, &walk);
    return walk.count;
}

struct register_walk {
    uintptr_t first;
    struct frame_registers *frames;
    size_t begun, complete, most;
};

static bool is_preserved(int number)
{
    return number >= 0 && number < FRAME_REGISTERS && (PRESERVED_REGISTERS >> number & 1);
}

static _Unwind_Reason_Code visit_registers(struct _Unwind_Context *context, void *state)
{
    struct register_walk *walk = state;
    uintptr_t stack_pointer = _Unwind_GetCFA(context);
    if (!walk->begun && stack_pointer != walk->first)
        return _URC_NO_REASON;
    if (walk->begun)
        walk->frames[walk->complete++].callers_stack_pointer = stack_pointer;
    if (walk->begun == walk->most || !_Unwind_GetIP(context))
        return _URC_END_OF_STACK;
    struct frame_registers *frame = &walk->frames[walk->begun++];
    frame->return_address = _Unwind_GetIP(context);
    frame->stack_pointer = stack_pointer;
    for (int number = 0; number < FRAME_REGISTERS; number++)
        if (is_preserved(number))
            frame->preserved[number] = _Unwind_GetGR(context, number);
    return _URC_NO_REASON;
}

size_t unwind_registers(const void *first, struct frame_registers *frames, size_t most)
{
    struct register_walk walk = {(uintptr_t)first, frames, .most = most};
    _Unwind_Backtrace(visit_registers, &walk);
    return walk.complete;
}

bool frame_register(const struct frame_registers *frame, int number, uintptr_t *value)
{
    if (number != STACK_REGISTER && !is_preserved(number))
        return false;
    *value = is_preserved(number) ? frame->preserved[number] : frame->stack_pointer;
    return true;
}
