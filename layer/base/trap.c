#include "layer/base/trap.h"

#include "layer/base/thread.h"
#include "layer/base/unchecked.h"
#include "os/faults.h"
#include "os/pages.h"
#include "os/probes.h"
#include "os/unwind.h"

#include <stdlib.h>

enum { MAX_TRAPS = 256 };
enum { TRAP_FREE, TRAP_ARMED, TRAP_SPRINGING, TRAP_SPRUNG, TRAP_HIT };

static struct trap {
    _Atomic int state;
    _Atomic size_t first, end;
    size_t base;
    struct trap_hit hit;
} traps[MAX_TRAPS];
static size_t traps_in_use;
static bool handler_was_replaced;
static _Atomic unsigned openings;
static bool driver_may_block_faults;

/* The driver's threads inherit their mask from the one that starts OpenCL, and so loads the layer.
 */
__attribute__((constructor)) static void note_first_mask(void)
{
    driver_may_block_faults = os_thread_blocks_faults();
}

static void open_pages(const struct trap *trap)
{
    os_open_pages(trap->first, trap->end - trap->first);
    openings++;
}

static bool spring_trap_at(size_t address)
{
    for (struct trap *trap = traps; trap < traps + MAX_TRAPS; trap++) {
        int state = trap->state;
        if (state == TRAP_FREE || state > TRAP_SPRINGING || address < trap->first ||
            address >= trap->end)
            continue;
        state = TRAP_ARMED;
        if (!atomic_compare_exchange_strong(&trap->state, &state, TRAP_SPRINGING))
            return true; /* Another thread is opening it; the access is tried again. */
        open_pages(trap);
        /* A driver's thread may run a kernel that has the host's pointer. */
        bool by_program = current_thread && LOAD(current_thread->flight->function) == API_NONE;
        trap->hit.offset = address - trap->base;
        trap->hit.frame_count = by_program ? unwind(trap->hit.frames, NULL, TRAP_FRAMES) : 0;
        trap->state = by_program ? TRAP_HIT : TRAP_SPRUNG;
        return true;
    }
    return false;
}

static bool on_fault(size_t address)
{
    /* A trap may open between the fault and this handler, so each opening earns one more try. */
    static _Thread_local unsigned tried_at __attribute__((tls_model("initial-exec")));
    if (spring_trap_at(address))
        return true;
    if (tried_at == openings)
        return false;
    tried_at = openings;
    return true;
}

/* The handler is there only while a trap is, so the program mostly sees its own. */
static bool install_handler(void)
{
    if (os_catches_faults())
        return true;
    /* The program replaced ours while a trap was set, and may pass faults on to it. Passing them
     * back would go round for ever. */
    return !traps_in_use && !handler_was_replaced && os_catch_faults(on_fault);
}

/* If the function that owns a protected local array returns, the handler needs another stack. */
static bool provide_signal_stack(size_t first)
{
    enum { SIGNAL_STACK_BYTES = 128 << 10, LARGEST_STACK = 64 << 20 };
    struct thread *thread = current_thread;
    if (first - (size_t)__builtin_frame_address(0) > LARGEST_STACK || os_thread_has_fault_stack())
        return true;
    if (thread && !thread->signal_stack)
        thread->signal_stack = malloc(SIGNAL_STACK_BYTES);
    return thread && thread->signal_stack &&
           os_give_fault_stack(thread->signal_stack, SIGNAL_STACK_BYTES);
}

static bool is_safe_to_protect(size_t first, size_t end)
{
    if (driver_may_block_faults || os_thread_blocks_faults()) {
        note_unchecked_with_remedy("sync.host-read",
                                   "leave SIGSEGV out of the signals that it blocks",
                                   "the program blocks SIGSEGV");
        return false;
    }
    if (os_is_plain_memory(first, end))
        return true;
    note_unchecked("sync.host-read", "a result does not lie in plain readable and writable memory");
    return false;
}

struct trap *trap_set(void *start, size_t size)
{
    size_t first = ((size_t)start + os_page_size() - 1) / os_page_size() * os_page_size();
    size_t end = ((size_t)start + size) / os_page_size() * os_page_size();
    struct trap *trap = traps;
    while (trap < traps + MAX_TRAPS && trap->state != TRAP_FREE)
        trap++;
    if (first >= end || !is_safe_to_protect(first, end))
        return NULL;
    if (trap == traps + MAX_TRAPS || !provide_signal_stack(first) || !install_handler()) {
        note_unchecked_with_remedy(
            "sync.host-read",
            "wait for reads sooner, or install that handler before the first OpenCL call",
            "too many results were pending, or the program replaced the layer's SIGSEGV handler");
        return NULL;
    }
    traps_in_use++;
    trap->first = first;
    trap->end = end;
    trap->base = (size_t)start;
    trap->state = TRAP_ARMED;
    if (os_close_pages(first, end - first))
        return trap;
    trap_lift(trap, &trap->hit);
    return NULL;
}

static bool was_opened_by_program(const struct trap *trap)
{
    return os_is_readable(trap->first) && os_is_readable(trap->end - 1);
}

bool trap_lift(struct trap *trap, struct trap_hit *hit)
{
    int state = TRAP_ARMED;
    /* If the program has given the pages permissions of its own meanwhile, those stay. */
    bool is_changed = trap->state == TRAP_ARMED && was_opened_by_program(trap);
    if (atomic_compare_exchange_strong(&trap->state, &state, TRAP_SPRINGING) && !is_changed)
        open_pages(trap);
    while (state == TRAP_SPRINGING)
        state = trap->state;
    if (state == TRAP_HIT)
        *hit = trap->hit;
    trap->state = TRAP_FREE;

    if (--traps_in_use == 0) {
        if (current_thread && current_thread->signal_stack)
            os_withdraw_fault_stack(current_thread->signal_stack);
        handler_was_replaced |= !os_stop_catching_faults();
    }
    return state == TRAP_HIT;
}
