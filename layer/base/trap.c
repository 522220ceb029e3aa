#include "layer/base/trap.h"

#include "layer/base/host_memory.h"
#include "layer/base/thread.h"
#include "layer/base/unchecked.h"
#include "layer/base/unwind.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { MAX_TRAPS = 256 };
enum { TRAP_FREE, TRAP_ARMED, TRAP_SPRINGING, TRAP_SPRUNG, TRAP_HIT };

static struct trap {
    _Atomic int state;
    _Atomic size_t first, end;
    size_t base;
    struct trap_hit hit;
} traps[MAX_TRAPS];
static struct sigaction program_action;
static size_t traps_in_use;
static bool handler_was_replaced;
static _Atomic unsigned openings;
static bool driver_may_block_faults;

/* A fault kills a thread that blocks its signal. */
static bool thread_blocks_faults(void)
{
    sigset_t blocked;
    return pthread_sigmask(SIG_BLOCK, NULL, &blocked) || sigismember(&blocked, SIGSEGV);
}

/* The driver's threads inherit their mask from the one that starts OpenCL, and so loads the layer.
 */
__attribute__((constructor)) static void note_first_mask(void)
{
    driver_may_block_faults = thread_blocks_faults();
}

static void open_pages(const struct trap *trap)
{
    mprotect(host_address(trap->first), trap->end - trap->first, PROT_READ | PROT_WRITE);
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

static void pass_on(int number, siginfo_t *info, void *context)
{
    struct sigaction action = program_action;
    if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN) {
        /* A fault comes again when the handler returns; a signal that was sent does not. */
        sigaction(number, &action, NULL);
        if (info->si_code <= 0)
            raise(number);
        return;
    }
    if (action.sa_flags & SA_RESETHAND)
        program_action = (struct sigaction){.sa_handler = SIG_DFL};
    if (action.sa_flags & SA_SIGINFO)
        action.sa_sigaction(number, info, context);
    else
        action.sa_handler(number);
}

static void on_fault(int number, siginfo_t *info, void *context)
{
    /* A trap may open between the fault and this handler, so each opening earns one more try. */
    static _Thread_local unsigned tried_at __attribute__((tls_model("initial-exec")));
    int saved_errno = errno;
    bool ours = info->si_code == SEGV_ACCERR && spring_trap_at((size_t)info->si_addr);
    if (!ours && info->si_code == SEGV_ACCERR && tried_at != openings) {
        tried_at = openings;
        ours = true;
    }
    errno = saved_errno;
    if (!ours)
        pass_on(number, info, context);
}

static bool handler_is_ours(struct sigaction *present)
{
    return sigaction(SIGSEGV, NULL, present) == 0 && present->sa_sigaction == on_fault;
}

/* The handler is there only while a trap is, so the program mostly sees its own. */
static bool install_handler(void)
{
    struct sigaction present;
    if (handler_is_ours(&present))
        return true;
    /* The program replaced ours while a trap was set, and may pass faults on to it. Passing them
     * back would go round for ever. */
    if (traps_in_use || handler_was_replaced)
        return false;
    program_action = present;
    present.sa_sigaction = on_fault;
    present.sa_flags = (present.sa_flags & ~(int)SA_RESETHAND) | SA_SIGINFO | SA_ONSTACK;
    return sigaction(SIGSEGV, &present, NULL) == 0;
}

/* If the function that owns a protected local array returns, the handler needs another stack. */
static bool provide_signal_stack(size_t first)
{
    enum { SIGNAL_STACK_BYTES = 128 << 10, LARGEST_STACK = 64 << 20 };
    struct thread *thread = current_thread;
    stack_t present;
    if (first - (size_t)__builtin_frame_address(0) > LARGEST_STACK ||
        (sigaltstack(NULL, &present) == 0 && !(present.ss_flags & SS_DISABLE)))
        return true;
    if (thread && !thread->signal_stack)
        thread->signal_stack = malloc(SIGNAL_STACK_BYTES);
    return thread && thread->signal_stack &&
           sigaltstack(&(stack_t){.ss_sp = thread->signal_stack, .ss_size = SIGNAL_STACK_BYTES},
                       NULL) == 0;
}

static void withdraw_signal_stack(void)
{
    stack_t present;
    if (current_thread && current_thread->signal_stack && sigaltstack(NULL, &present) == 0 &&
        present.ss_sp == current_thread->signal_stack)
        sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
}

static bool is_safe_to_protect(size_t first, size_t end)
{
    if (driver_may_block_faults || thread_blocks_faults()) {
        note_unchecked_with_remedy("sync.host-read",
                                   "leave SIGSEGV out of the signals that it blocks",
                                   "the program blocks SIGSEGV");
        return false;
    }
    if (host_has_permissions(first, end, "rw-"))
        return true;
    note_unchecked("sync.host-read", "a result does not lie in plain readable and writable memory");
    return false;
}

struct trap *trap_set(void *start, size_t size)
{
    size_t first = ((size_t)start + host_page_size() - 1) / host_page_size() * host_page_size();
    size_t end = ((size_t)start + size) / host_page_size() * host_page_size();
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
    if (mprotect(host_address(first), end - first, PROT_NONE) == 0)
        return trap;
    trap_lift(trap, &trap->hit);
    return NULL;
}

static bool was_opened_by_program(const struct trap *trap)
{
    return host_is_readable(trap->first) && host_is_readable(trap->end - 1);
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

    struct sigaction present;
    if (--traps_in_use == 0) {
        withdraw_signal_stack();
        if (handler_is_ours(&present))
            sigaction(SIGSEGV, &program_action, NULL);
        else
            handler_was_replaced = true;
    }
    return state == TRAP_HIT;
}
