#include "os/large_stack.h"

#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

enum { ENOUGH_BYTES = 512 << 10 };

struct errand {
    void (*work)(void *state);
    void *state;
    ucontext_t there, back;
};

/* makecontext can pass no pointer. */
static _Thread_local struct errand *current_errand __attribute__((tls_model("initial-exec")));

static bool has_room(void)
{
    static _Thread_local struct {
        void *lowest;
        size_t size;
    } own __attribute__((tls_model("initial-exec")));
    pthread_attr_t attributes;
    if (!own.size && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &own.lowest, &own.size);
        pthread_attr_destroy(&attributes);
    }
    /* A coroutine's frame lies outside its thread's stack. */
    size_t left = (size_t)__builtin_frame_address(0) - (size_t)own.lowest;
    return left >= ENOUGH_BYTES && left <= own.size;
}

static void run_errand(void)
{
    current_errand->work(current_errand->state);
}

static bool run_on(struct errand *errand, void *stack)
{
    if (getcontext(&errand->there) != 0)
        return false;
    errand->there.uc_stack = (stack_t){.ss_sp = stack, .ss_size = ENOUGH_BYTES};
    errand->there.uc_link = &errand->back;
    /* The handler of a garbage collector expects to find itself on the thread's stack. */
    sigfillset(&errand->there.uc_sigmask);
    makecontext(&errand->there, run_errand, 0);
    current_errand = errand;
    return swapcontext(&errand->back, &errand->there) == 0;
}

bool run_with_large_stack(void (*work)(void *state), void *state)
{
    if (has_room()) {
        work(state);
        return true;
    }
    const size_t size = ENOUGH_BYTES + sizeof(struct errand);
    char *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return false;
    struct errand *errand = (struct errand *)(block + ENOUGH_BYTES);
    errand->work = work;
    errand->state = state;
    bool ran = run_on(errand, block);
    munmap(block, size);
    return ran;
}
