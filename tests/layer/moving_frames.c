/* The same mistake from frames that vary in size, and from stacks other than the thread's own. */
#include "tests/layer/scenes.h"

#include <alloca.h>
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

#define NOINLINE __attribute__((noinline))
enum { STACK_BYTES = 1 << 20 };

static cl_context context;
static volatile int failures;
static volatile size_t sizes[] = {1 << 18, 16, 16, 4096}, rounds = 4;
static char *volatile lowest;

NOINLINE static void mistake(void)
{
    failures += !clCreateBuffer(context, 0, 0, NULL, NULL);
}

NOINLINE static void with_array(size_t size)
{
    char array[size];
    lowest = array;
    mistake();
    lowest = NULL;
}

NOINLINE static void realigned(size_t size)
{
    _Alignas(64) char block[64];
    lowest = block;
    lowest = alloca(size);
    mistake();
    lowest = NULL;
}

NOINLINE static void shrinking(void)
{
    for (size_t i = 0; i < rounds; i++) {
        with_array(sizes[i]);
        realigned(sizes[i]);
    }
}

/* Calls from one depth whoever calls it, and leaves the callers' old frames as they were. */
NOINLINE static void down_to(const char *bottom)
{
    lowest = alloca((size_t)((char *)__builtin_frame_address(0) - bottom));
    mistake();
    lowest = NULL;
}

NOINLINE static void deep_caller(const char *bottom)
{
    char padding[8192];
    lowest = padding;
    down_to(bottom);
    lowest = NULL;
}

NOINLINE static void shallow_caller(const char *bottom)
{
    down_to(bottom);
    failures++;
}

NOINLINE static void same_depth(void)
{
    const char *bottom = (char *)__builtin_frame_address(0) - 65536;
    void (*volatile callers[])(const char *) = {deep_caller, shallow_caller};
    for (size_t i = 0; i < rounds; i++)
        callers[i % 2](bottom);
    failures++;
}

static char *coroutine_bottom;

static void in_coroutine(void)
{
    down_to(coroutine_bottom);
    failures++;
}

/* Each has a shorter stack than the last, at the same address. */
static void coroutines(void)
{
    char *stack =
        mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(stack != MAP_FAILED);
    coroutine_bottom = stack + STACK_BYTES / 2;
    for (size_t i = 1; i <= rounds; i++) {
        static ucontext_t caller, coroutine;
        size_t size = STACK_BYTES - i * 65536;
        REQUIRE(mprotect(stack + size, 65536, PROT_NONE) == 0 && getcontext(&coroutine) == 0);
        coroutine.uc_stack = (stack_t){.ss_sp = stack, .ss_size = size};
        coroutine.uc_link = &caller;
        makecontext(&coroutine, in_coroutine, 0);
        REQUIRE(swapcontext(&caller, &coroutine) == 0);
    }
}

static void on_signal(int number)
{
    mistake();
    failures += number;
}

NOINLINE static void raise_below(size_t size)
{
    lowest = alloca(size);
    raise(SIGUSR1);
    lowest = NULL;
}

static void signals(void)
{
    static char stack[STACK_BYTES];
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    REQUIRE(sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL) == 0);
    REQUIRE(sigaction(SIGUSR1, &action, NULL) == 0);
    for (size_t i = 0; i < rounds; i++) {
        raise_below(sizes[i]);
        raise(SIGUSR1);
    }
    REQUIRE(sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL) == 0);
}

int main(int argc, char **argv)
{
    static const struct scene scenes[] = {SCENE(shrinking), SCENE(same_depth), SCENE(coroutines),
                                          SCENE(signals)};
    struct env e = env_open();
    context = e.context;
    PLAY(scenes, argc, argv);
    env_close(e);
    return 0;
}
