/* One mistake, beneath an inlined function and some recursion. */
#include "tests/support/case.h"

static volatile int failures;

__attribute__((always_inline)) static inline void inlined_helper(cl_context context)
{
    failures += !clCreateBuffer(context, 0, 0, NULL, NULL); // inner
}

__attribute__((noinline)) void outer_caller(cl_context context, int depth)
{
    if (depth > 0)
        outer_caller(context, depth - 1);
    else
        inlined_helper(context); // outer
    failures++;
}

int main(int argc, char **argv)
{
    struct env e = env_open();
    outer_caller(e.context, argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0); // main
    env_close(e);
    return 0;
}
