/* Repeats calls from several stacks, and prints how often the layer unwound after the first round.
 */
#include "tests/layer/scenes.h"

#include <alloca.h>
#include <dlfcn.h>
#include <unwind.h>

#define NOINLINE __attribute__((noinline))

static cl_context context;
static volatile int unwindings, rounds = 5;
static char *volatile lowest;

_Unwind_Reason_Code _Unwind_Backtrace(_Unwind_Trace_Fn visit, void *state)
{
    __typeof__(_Unwind_Backtrace) *real =
        dlsym(dlopen("libgcc_s.so.1", RTLD_NOW), "_Unwind_Backtrace");
    unwindings++;
    return real(visit, state);
}

NOINLINE static void make_and_release(void)
{
    OK(clReleaseMemObject(clCreateBuffer(context, 0, 16, NULL, NULL)));
}

NOINLINE static void with_large_frame(void)
{
    char padding[100000];
    lowest = padding;
    make_and_release();
    lowest = NULL;
}

NOINLINE static void with_alloca(void)
{
    lowest = alloca((size_t)rounds * 64);
    with_large_frame();
    lowest = NULL;
}

int main(void)
{
    struct env e = env_open();
    context = e.context;
    int later = 0;
    for (int round = 0; round < rounds; round++) {
        int before = unwindings;
        make_and_release();
        with_large_frame();
        with_alloca();
        later += round ? unwindings - before : 0;
    }
    printf("%d\n", later);
    env_close(e);
    return 0;
}
