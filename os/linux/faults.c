#include "os/faults.h"

#include <errno.h>
#include <signal.h>

static struct sigaction program_action;
static os_fault_handler *_Atomic our_handler;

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
    int saved_errno = errno;
    os_fault_handler *handler = our_handler;
    bool ours = info->si_code == SEGV_ACCERR && handler((size_t)info->si_addr);
    errno = saved_errno;
    if (!ours)
        pass_on(number, info, context);
}

bool os_catch_faults(os_fault_handler *handler)
{
    struct sigaction action;
    if (sigaction(SIGSEGV, NULL, &action) != 0)
        return false;
    our_handler = handler;
    program_action = action;
    action.sa_sigaction = on_fault;
    action.sa_flags = (action.sa_flags & ~(int)SA_RESETHAND) | SA_SIGINFO | SA_ONSTACK;
    return sigaction(SIGSEGV, &action, NULL) == 0;
}

bool os_catches_faults(void)
{
    struct sigaction present;
    return sigaction(SIGSEGV, NULL, &present) == 0 && present.sa_sigaction == on_fault;
}

bool os_stop_catching_faults(void)
{
    if (!os_catches_faults())
        return false;
    sigaction(SIGSEGV, &program_action, NULL);
    return true;
}

bool os_thread_blocks_faults(void)
{
    sigset_t blocked;
    return pthread_sigmask(SIG_BLOCK, NULL, &blocked) || sigismember(&blocked, SIGSEGV);
}

bool os_thread_has_fault_stack(void)
{
    stack_t present;
    return sigaltstack(NULL, &present) == 0 && !(present.ss_flags & SS_DISABLE);
}

bool os_give_fault_stack(void *stack, size_t size)
{
    return sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = size}, NULL) == 0;
}

void os_withdraw_fault_stack(const void *stack)
{
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && present.ss_sp == stack)
        sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
}
