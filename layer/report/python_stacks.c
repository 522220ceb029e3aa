#include "layer/report/python_stacks.h"

#include "common/hash.h"
#include "layer/base/arena.h"
#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/region.h"
#include "layer/report/modules.h"

#include <errno.h>

/* The least leaves room for a library's frames and the user's; a site must not depend on
 * stack_depth. */
enum { LEAST_FRAMES = 24, MOST_FRAMES = 64 };

/* Under LOCK_STACKS. */
static struct table python_stacks, joined_stacks;

/* A thin binding gave the lock up just before this call and took no other, so waiting for it is
 * like having been preempted a moment earlier. Other native code may hold a mutex that the lock's
 * holder wants. */
bool may_wait_for_python(const struct stack *stack)
{
    bool is_bound = false;
    for (size_t i = 0; i < stack->count && stack->sites[i].module; i++) {
        const struct module *module = stack->sites[i].module;
        if (module->holds_python && (is_bound || module->is_only_python))
            return true;
        is_bound |= module->is_thin_binding;
        if (!module->is_thin_binding && !module->is_plumbing)
            break;
    }
    return !python_has_other_threads();
}

static bool has_frames(const struct python_stack *stack, const struct python_frame *frames,
                       size_t count)
{
    bool same = stack->count == count;
    for (size_t i = 0; same && i < count; i++)
        same = stack->frames[i].line == frames[i].line &&
               !strcmp(stack->frames[i].function, frames[i].function) &&
               !strcmp(stack->frames[i].file, frames[i].file);
    return same;
}

static const struct python_stack *keep(const struct python_frame *frames, size_t count)
{
    uint64_t hash = hash_string(HASH_START, frames->file);
    for (size_t i = 0; i < count; i++)
        hash = hash_word(hash_string(hash, frames[i].function), frames[i].line);
    struct python_stack *stack = table_chain(&python_stacks, hash);
    while (stack && (stack->entry.hash != hash || !has_frames(stack, frames, count)))
        stack = (struct python_stack *)stack->entry.next;
    if (stack || !(stack = allocate_for_good(sizeof *stack + count * sizeof *frames)))
        return stack;
    stack->count = count;
    for (size_t i = 0; i < count; i++) {
        stack->frames[i] = (struct python_frame){intern(frames[i].file), intern(frames[i].function),
                                                 frames[i].line};
        if (!stack->frames[i].file || !stack->frames[i].function)
            return NULL;
    }
    return table_add(&python_stacks, &stack->entry, hash) ? stack : NULL;
}

static const struct stack *join(const struct stack *native, const struct python_stack *python)
{
    uint64_t hash = hash_word(hash_word(0, (uintptr_t)native), (uintptr_t)python);
    struct stack *stack = table_chain(&joined_stacks, hash);
    while (stack && (stack->native != native || stack->python != python))
        stack = (struct stack *)stack->entry.next;
    if (stack)
        return stack;
    stack = allocate_for_good(sizeof *stack + native->count * sizeof *stack->sites);
    if (!stack || !table_add(&joined_stacks, &stack->entry, hash))
        return native;
    stack->function = native->function;
    stack->native = native;
    stack->python = python;
    stack->count = native->count;
    memcpy(stack->sites, native->sites, native->count * sizeof *stack->sites);
    return stack;
}

const struct stack *stack_with_python(const struct stack *native, bool may_wait)
{
    int saved_errno = errno;
    const struct stack *stack = native;
    struct python_visit visit;
    if (native->count && python_enter(&visit, may_wait)) {
        struct python_frame frames[MOST_FRAMES];
        size_t most =
            smaller(larger(option_number(SETTING_STACK_DEPTH), LEAST_FRAMES), MOST_FRAMES);
        size_t count = python_read_frames(frames, most);
        lock_take(LOCK_STACKS);
        const struct python_stack *python = count ? keep(frames, count) : NULL;
        stack = python ? join(native, python) : native;
        lock_drop(LOCK_STACKS);
        python_leave(&visit);
    }
    errno = saved_errno;
    return stack;
}
