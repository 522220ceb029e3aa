/* Unwinding costs more than a whole call may. So a thread remembers its recent stacks, with the
 * rule that leads from each frame to the next, and checks one at a few instructions a frame.
 *
 * The check goes outwards. A return address that is in place shows which function the next frame
 * belongs to, and only then is that frame's rule applied. So it reads what an unwinder would read,
 * and never a stale slot, or one beyond the end of the stack. */
#include "layer/report/stacks.h"

#include "common/hash.h"
#include "layer/base/arena.h"
#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/region.h"
#include "layer/report/modules.h"
#include "layer/report/python_stacks.h"
#include "os/frame_rules.h"
#include "os/threads.h"
#include "os/unwind.h"

#include <errno.h>

/* The attribute would keep these functions from being inlined in a plain build. */
#ifdef CLDIAG_SANITIZED
#define READS_OTHER_FRAMES __attribute__((no_sanitize("address", "thread")))
#else
#define READS_OTHER_FRAMES
#endif

enum { OWN_FRAMES = 16, LEAST_DEPTH = 16 };

static struct table stacks;                /* Under LOCK_STACKS. */
static _Atomic unsigned threads_unwinding; /* Raised under that lock. */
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

/* A frame as it will be when it is returned to, and where the address for that is stored. */
struct registers {
    const char *stack_pointer, *frame_pointer, *saved_address;
};

READS_OTHER_FRAMES static inline uintptr_t address_saved_at(const void *place)
{
    return plain_return_address(*(const uintptr_t *)place);
}

READS_OTHER_FRAMES static inline struct registers caller_of(struct registers frame,
                                                            struct frame_rule rule)
{
    const char *top =
        (rule.uses_frame_pointer ? frame.frame_pointer : frame.stack_pointer) + rule.offset;
    const void *saved = top + rule.saved_frame_pointer;
    return (struct registers){
        top, rule.saved_frame_pointer ? *(const char *const *)saved : frame.frame_pointer,
        CALL_PUSHES_ADDRESS ? top - sizeof(void *) : top + rule.saved_return_address};
}

/* On AArch64 each frame of the layer holds its caller's frame pointer and return address, side by
 * side. The outermost such record below `frame` is that of the function that the program called. */
READS_OTHER_FRAMES ALWAYS_INLINE struct registers program_by_records(const char *frame)
{
    const char *const *record = __builtin_frame_address(0);
    while (*record > (const char *)record && *record < frame)
        record = (const char *const *)(const void *)*record;
    return (struct registers){frame, record[0], (const char *)(record + 1)};
}

/* On x86 the program's frame pointer is found by going out through the layer's own frames, so that
 * calls which don't need it pay nothing for it. */
READS_OTHER_FRAMES ALWAYS_INLINE bool program_by_rules(struct thread *thread, const char *frame,
                                                       struct registers *program)
{
    const char *const *own = __builtin_frame_address(0);
    struct registers at = {(const char *)(own + 2), *own, (const char *)(own + 1)};
    while (at.stack_pointer < frame) {
        uintptr_t address = address_saved_at(at.saved_address);
        struct known_rule *known =
            &thread->own_rules[hash_word(0, address) / (UINT64_MAX / OWN_RULES + 1)];
        if (UNLIKELY(known->address != address)) {
            if (!frame_rule_at(address, &known->rule))
                return false;
            known->address = address;
        }
        at = caller_of(at, known->rule);
    }
    *program = at;
    return at.stack_pointer == frame;
}

READS_OTHER_FRAMES ALWAYS_INLINE uintptr_t first_address(const char *frame)
{
    return address_saved_at(CALL_PUSHES_ADDRESS ? frame - sizeof(void *)
                                                : program_by_records(frame).saved_address);
}

__attribute__((noinline)) READS_OTHER_FRAMES static bool
follows_its_rules(struct thread *thread, const struct stack *stack, const char *frame)
{
    struct registers at;
    if (!CALL_PUSHES_ADDRESS)
        at = program_by_records(frame);
    else if (!program_by_rules(thread, frame, &at))
        return false;
    for (const struct return_site *site = stack->sites;
         address_saved_at(at.saved_address) == site->address; site++) {
        if (site + 1 == stack->telling_end)
            return true;
        at = caller_of(at, site->rule);
    }
    return false;
}

READS_OTHER_FRAMES static inline bool is_in_place(struct thread *thread, const struct stack *stack,
                                                  const char *frame, uintptr_t first)
{
    const struct return_site *site = stack->sites, *end = stack->fixed_end;
    do {
        /* Where the callee chooses the place, the first address has no fixed one. */
        bool is_first = !CALL_PUSHES_ADDRESS && site == stack->sites;
        if (UNLIKELY((is_first ? first : address_saved_at(frame + site->slot)) != site->address))
            return false;
    } while (++site != end);
    return LIKELY(end == stack->telling_end) || follows_its_rules(thread, stack, frame);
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

/* `pointers` has each frame's stack pointer, by the unwinder. The rules must agree with it. */
static void find_rules(struct stack *stack, const uintptr_t *pointers, const void *frame)
{
    if (!HAS_FRAME_RULES || !stack->count || pointers[0] != (uintptr_t)frame)
        return;
    /* The start-up code is the same in all of a thread's stacks. */
    struct return_site *sites = stack->sites;
    size_t telling = stack_count_above_start_up(stack), fixed = 0;
    for (size_t i = 0; i < telling; i++) {
        bool has_rule = frame_rule_at(sites[i].address, &sites[i].rule);
        sites[i].slot = (ptrdiff_t)(pointers[i] - (uintptr_t)frame) +
                        (i ? sites[i - 1].rule.saved_return_address : -(ptrdiff_t)sizeof(void *));
        if (i + 1 == telling)
            break;
        if (!has_rule || (!sites[i].rule.uses_frame_pointer &&
                          pointers[i] + (uintptr_t)sites[i].rule.offset != pointers[i + 1]))
            return;
        if (!fixed && sites[i].rule.uses_frame_pointer)
            fixed = i + 1;
    }
    /* If the outermost frame can vary in size, the same depth does not show that it is outermost.
     */
    if (telling < stack->count && sites[telling - 1].rule.uses_frame_pointer) {
        fixed = fixed ? fixed : telling;
        telling++;
    }
    stack->telling_end = sites + telling;
    stack->fixed_end = sites + (fixed ? fixed : telling);
}

static struct stack *find_or_add(enum function function, void *const *frames, size_t count,
                                 const uintptr_t *pointers, const void *frame)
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
            (struct return_site){(uintptr_t)frames[i], .module = module_at((uintptr_t)frames[i])};
    if (frame)
        find_rules(stack, pointers, frame);
    return stack;
}

RARE static const struct stack *capture_anew(enum function function, const void *frame)
{
    int saved_errno = errno;
    /* No longer than the setting asks: the thread's stack may be small. */
    const size_t most = depth_kept() + OWN_FRAMES;
    void *addresses[most];
    uintptr_t pointers[most];
    lock_take(LOCK_STACKS);
    threads_unwinding++;
    lock_drop(LOCK_STACKS);
    size_t count = frame ? unwind(addresses, pointers, most) : 0;
    threads_unwinding--;

    lock_take(LOCK_STACKS);
    modules_refresh();
    size_t own = count_own_frames(addresses, count);
    count = count - own < depth_kept() ? count - own : depth_kept();
    const struct stack *stack =
        find_or_add(function, addresses + own, count, pointers + own, frame);
    lock_drop(LOCK_STACKS);
    errno = saved_errno;
    return stack;
}

READS_OTHER_FRAMES static inline bool is_current(struct thread *thread,
                                                 const struct cached_stack *cached,
                                                 enum function function, const void *frame,
                                                 uintptr_t first)
{
    return cached->frame == frame && cached->stack->function == function &&
           is_in_place(thread, cached->stack, frame, first);
}

/* A wrapper, such as a C++ constructor, has more callers at one depth than a set has ways. */
OUT_OF_LINE READS_OTHER_FRAMES static const struct stack *
fill_set(struct thread *thread, enum function function, const void *frame, struct cached_stack *set)
{
    struct cached_stack *old = thread->evicted, last = set[STACK_CACHE_WAYS - 1],
                        *end = old + smaller(thread->evicted_count, EVICTED_STACKS);
    uintptr_t first = HAS_FRAME_RULES ? first_address(frame) : 0;
    while (old < end && !is_current(thread, old, function, frame, first))
        old++;
    const struct stack *stack = old < end ? old->stack : capture_anew(function, frame);
    bool can_keep = thread->number && stack->telling_end && takes_fast_paths();
    /* One native stack serves many Python lines. The sets stay empty, so every call comes here. */
    if (python_code_address()) {
        if (can_keep && old == end)
            thread->evicted[thread->evicted_count++ % EVICTED_STACKS] =
                (struct cached_stack){frame, stack};
        return stack_with_python(stack, false);
    }
    if (!can_keep)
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
    uintptr_t first = HAS_FRAME_RULES ? first_address(frame) : 0;
    uint64_t hash = hash_word(0, first ^ (uintptr_t)frame);
    struct cached_stack *set = thread->stacks[hash / (UINT64_MAX / STACK_CACHE_SETS + 1)];
#pragma GCC unroll 1
    for (const struct cached_stack *way = set; way < set + STACK_CACHE_WAYS; way++)
        if (LIKELY(is_current(thread, way, function, frame, first)))
            return way->stack;
    return fill_set(thread, function, frame, set);
}

void capture_if_python_is_unlocked(struct call *call)
{
    if (python_caller() == PYTHON_RELEASED_LOCK && may_wait_for_python(call_stack(call)))
        call->stack = stack_with_python(call->stack, true);
}

const struct stack *stack_from_signal(void *const *frames, size_t count)
{
    lock_take(LOCK_STACKS);
    modules_refresh();
    /* After the handler's frames comes the kernel's trampoline, then the instruction itself. */
    size_t skipped = count_own_frames(frames, count) + 1;
    count = count > skipped ? count - skipped : 0;
    void *addresses[count + 1];
    for (size_t i = 0; i < count; i++)
        addresses[i] = (char *)frames[skipped + i] + (i == 0);
    const struct stack *stack = find_or_add(API_NONE, addresses, count, NULL, NULL);
    lock_drop(LOCK_STACKS);
    return stack;
}

void stacks_before_fork(void)
{
    assert_locked(LOCK_STACKS);
    while (threads_unwinding)
        nap(10000);
}

bool address_is_in_plumbing(const void *address)
{
    lock_take(LOCK_STACKS);
    modules_refresh();
    const struct module *module = module_at((uintptr_t)address);
    lock_drop(LOCK_STACKS);
    return module && module->is_plumbing;
}
