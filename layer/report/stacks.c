/* Unwinding costs more than a whole call may. So a thread remembers where the return addresses of
 * its recent stacks were stored: if it calls from the same depth and finds each of them still in
 * its place, the stack is the same, at a few instructions a frame. */
#include "layer/report/stacks.h"

#include "common/hash.h"
#include "layer/base/arena.h"
#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/region.h"
#include "layer/base/unwind.h"
#include "layer/report/modules.h"

#include <errno.h>

/* The attribute would keep these functions from being inlined in a plain build. */
#ifdef CLDIAG_SANITIZED
#define READS_OTHER_FRAMES __attribute__((no_sanitize("address", "thread")))
#else
#define READS_OTHER_FRAMES
#endif

enum { OWN_FRAMES = 16, LEAST_DEPTH = 16, MOST_FRAMES = 256 + 2 * OWN_FRAMES };

/* Under LOCK_STACKS, like the table: a thread's own stack may be small. */
static void *addresses[MOST_FRAMES];
static uintptr_t stack_pointers[MOST_FRAMES];
static struct table stacks;
static struct stack empty_stacks[API_COUNT];

static size_t depth_kept(void)
{
    /* Loaders and layers may take a few. Repeats and fingerprints must not depend on the setting.
     */
    unsigned depth = option_number(SETTING_STACK_DEPTH);
    return (depth < LEAST_DEPTH ? LEAST_DEPTH : depth) + 4;
}

static size_t count_own_frames(void *const *frames, size_t count)
{
    /* Sanitizers intercept the unwinder's calls, so a foreign frame may come before the first. */
    size_t own = 0;
    for (size_t i = 0; i < count && (!own || own == i); i++) {
        const struct module *module = module_at((uintptr_t)frames[i]);
        if (module && module->is_this_layer)
            own = i + 1;
    }
    return own;
}

static bool is_same_stack(const struct stack *stack, enum function function, void *const *frames,
                          size_t count)
{
    bool same = stack->function == function && stack->count == count;
    for (size_t i = 0; same && i < count; i++)
        same = stack->sites[i].address == (uintptr_t)frames[i] &&
               (!stack->sites[i].module || stack->sites[i].module->is_loaded);
    return same;
}

READS_OTHER_FRAMES static inline bool is_in_place(const struct stack *stack, const void *frame)
{
    const struct return_site *site = stack->sites, *end = stack->telling_end;
    do {
        if (UNLIKELY(*(const uintptr_t *)((const char *)frame + site->slot) != site->address))
            return false;
    } while (++site != end);
    return true;
}

static bool is_in_libc(const struct return_site *site)
{
    return site->module && site->module->is_libc;
}

size_t stack_count_above_start_up(const struct stack *stack)
{
    /* The outermost is _start or clone, and glibc has one or two more. */
    size_t count = stack->count;
    if (count >= depth_kept() || count < 3 || !is_in_libc(&stack->sites[count - 2]))
        return count;
    return count - (count > 3 && is_in_libc(&stack->sites[count - 3]) ? 3 : 2);
}

/* On x86 a call leaves its return address just below the caller's stack pointer. */
static void find_slots(struct stack *stack, const uintptr_t *pointers, const void *frame)
{
#if defined(__x86_64__) || defined(__i386__)
    if (!stack->count || pointers[0] != (uintptr_t)frame)
        return;
    for (size_t i = 0; i < stack->count; i++)
        stack->sites[i].slot = (ptrdiff_t)(pointers[i] - sizeof(void *) - (uintptr_t)frame);
    /* The start-up code is the same in all of a thread's stacks. */
    stack->telling_end = stack->sites + stack_count_above_start_up(stack);
    if (!is_in_place(stack, frame))
        stack->telling_end = NULL;
#else
    (void)stack, (void)pointers, (void)frame;
#endif
}

/* `frames` points into `addresses`. */
static struct stack *find_or_add(enum function function, void *const *frames, size_t count,
                                 const void *frame)
{
    uint64_t hash = function;
    for (size_t i = 0; i < count; i++)
        hash = hash_word(hash, (uintptr_t)frames[i]);
    struct stack *stack = table_chain(&stacks, hash);
    while (stack && !is_same_stack(stack, function, frames, count))
        stack = (struct stack *)stack->entry.next;
    if (stack)
        return stack;

    stack = allocate_for_good(sizeof *stack + count * sizeof *stack->sites);
    if (!stack || !table_add(&stacks, &stack->entry, hash)) {
        empty_stacks[function].function = function;
        return &empty_stacks[function];
    }
    stack->function = function;
    stack->count = count;
    for (size_t i = 0; i < count; i++)
        stack->sites[i] =
            (struct return_site){(uintptr_t)frames[i], 0, module_at((uintptr_t)frames[i])};
    if (frame)
        find_slots(stack, stack_pointers + (frames - addresses), frame);
    return stack;
}

RARE static const struct stack *capture_anew(enum function function, const void *frame)
{
    int saved_errno = errno;
    lock_take(LOCK_STACKS);
    modules_refresh();
    size_t count = frame ? unwind(addresses, stack_pointers, depth_kept() + OWN_FRAMES) : 0;
    size_t own = count_own_frames(addresses, count);
    count = count - own < depth_kept() ? count - own : depth_kept();
    const struct stack *stack = find_or_add(function, addresses + own, count, frame);
    lock_drop(LOCK_STACKS);
    errno = saved_errno;
    return stack;
}

READS_OTHER_FRAMES static inline bool is_current(const struct cached_stack *cached,
                                                 enum function function, const void *frame)
{
    return cached->frame == frame && cached->stack->function == function &&
           is_in_place(cached->stack, frame);
}

/* A wrapper, such as a C++ constructor, has more callers at one depth than a set has ways. */
OUT_OF_LINE READS_OTHER_FRAMES static const struct stack *
fill_set(struct thread *thread, enum function function, const void *frame, struct cached_stack *set)
{
    struct cached_stack *old = thread->evicted, last = set[STACK_CACHE_WAYS - 1],
                        *end = old + smaller(thread->evicted_count, EVICTED_STACKS);
    while (old < end && !is_current(old, function, frame))
        old++;
    const struct stack *stack = old < end ? old->stack : capture_anew(function, frame);
    if (!thread->number || !stack->telling_end || !takes_fast_paths())
        return stack;
    if (old < end)
        *old = last;
    else if (last.stack)
        thread->evicted[thread->evicted_count++ % EVICTED_STACKS] = last;
    memmove(set + 1, set, (STACK_CACHE_WAYS - 1) * sizeof *set);
    set[0] = (struct cached_stack){frame, stack};
    return stack;
}

READS_OTHER_FRAMES const struct stack *stack_capture(struct thread *thread, enum function function,
                                                     const void *frame)
{
    if (UNLIKELY(!frame))
        return capture_anew(function, frame);
    uint64_t hash = hash_word(0, ((const uintptr_t *)frame)[-1] ^ (uintptr_t)frame);
    struct cached_stack *set = thread->stacks[hash / (UINT64_MAX / STACK_CACHE_SETS + 1)];
#pragma GCC unroll 1
    for (const struct cached_stack *way = set; way < set + STACK_CACHE_WAYS; way++)
        if (LIKELY(is_current(way, function, frame)))
            return way->stack;
    return fill_set(thread, function, frame, set);
}

const struct stack *stack_from_signal(void *const *frames, size_t count)
{
    lock_take(LOCK_STACKS);
    modules_refresh();
    /* After the handler's frames comes the kernel's trampoline, then the instruction itself. */
    size_t skipped = count_own_frames(frames, count) + 1;
    count = count > skipped ? count - skipped : 0;
    for (size_t i = 0; i < count; i++)
        addresses[i] = (char *)frames[skipped + i] + (i == 0);
    const struct stack *stack = find_or_add(API_NONE, addresses, count, NULL);
    lock_drop(LOCK_STACKS);
    return stack;
}

bool address_is_in_plumbing(const void *address)
{
    lock_take(LOCK_STACKS);
    modules_refresh();
    const struct module *module = module_at((uintptr_t)address);
    lock_drop(LOCK_STACKS);
    return module && module->is_plumbing;
}
