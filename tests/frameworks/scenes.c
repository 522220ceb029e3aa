/* Uses cldiag.h as a framework of a user's own would. The argument names a scene. */
#include "include/cldiag.h"
#include "tests/frameworks/work.h"

#include <pthread.h>

static struct env e;

static void print_failure(void *context, const struct cldiag_failure *failure)
{
    (void)context;
    printf(" %s%s", failure->kind == CLDIAG_FAILURE_MISSING ? "no-" : "", failure->rule);
}

static void end_test(const char *name)
{
    printf("%s:", name);
    size_t count = cldiag_test_end(print_failure, NULL);
    printf(" %zu\n", count);
}

static void *read_too_much(void *unused)
{
    read_bytes(e, 32);
    return unused;
}

static void repeats(void)
{
    static const struct {
        const char *name, *expected;
        size_t bytes;
    } tests[] = {{"meant", "memory.*", 20},     {"first", NULL, 24},
                 {"right", NULL, 16},           {"again", NULL, 28},
                 {"unmet", "memory.bounds", 8}, {"off", "guard.overflow", 8},
                 {"slip", "memory.bound", 8}};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        cldiag_test_begin(tests[i].name);
        if (!e.context)
            e = env_open();
        if (tests[i].expected)
            cldiag_expect(tests[i].expected);
        for (int twice = 0; twice < 2; twice++)
            read_bytes(e, tests[i].bytes);
        end_test(tests[i].name);
    }
    printf("count: %zu %zu %zu\n", cldiag_count(NULL), cldiag_count("memory.*"),
           cldiag_count("arg.size"));
}

static void nested(void)
{
    pthread_t thread;
    e = env_open();
    cldiag_test_begin("outer");
    cldiag_test_begin("inner");
    end_test("inner");
    REQUIRE(!pthread_create(&thread, NULL, read_too_much, NULL) && !pthread_join(thread, NULL));
    end_test("outer");
    end_test("none");
    read_bytes(e, 40);
}

static void late(void)
{
    e = env_open();
    cl_kernel kernel = fill_kernel(e);
    cl_event gate = clCreateUserEvent(e.context, NULL);
    cldiag_test_begin("hasty");
    fill(e, kernel, 8, NULL);
    end_test("hasty");
    cldiag_test_begin("meant");
    cldiag_expect("guard.overflow");
    for (int twice = 0; twice < 2; twice++)
        fill(e, kernel, 8, NULL);
    end_test("meant");
    cldiag_test_begin("gated");
    fill(e, kernel, 8, &gate);
    end_test("gated");
    for (int i = 0; i < 3; i++) {
        const char name[] = {'l', 'e', 'a', 'k', (char)('0' + i), '\0'};
        cldiag_test_begin(name);
        cl_mem buffer = env_buffer(e, 16);
        if (i == 1)
            OK(clReleaseMemObject(buffer));
        cldiag_test_end(NULL, NULL);
    }
    cldiag_test_begin("bystander");
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clFinish(e.queue));
    end_test("bystander");
    OK(clReleaseEvent(gate));
    OK(clReleaseKernel(kernel));
}

static void names(void)
{
    cldiag_range_begin("whole");
    cldiag_name(&e, "no object");
    e = env_open();
    cl_mem buffer = env_buffer(e, 16);
    cldiag_name(e.queue, "main");
    cldiag_name(buffer, "draft");
    cldiag_name(buffer, "we\"ights\n");
    for (int i = 0; i < 6000; i++) {
        cl_event event = clCreateUserEvent(e.context, NULL);
        cldiag_name(event, "passing");
        OK(clSetUserEventStatus(event, CL_COMPLETE));
        OK(clReleaseEvent(event));
    }
    void *shared = clSVMAlloc(e.context, 0, 16, 0);
    cldiag_name(shared, "shared");
    if (shared) {
        OK(clEnqueueSVMMemFill(e.queue, shared, "", 1, 16, 0, NULL, NULL));
        OK(clFinish(e.queue));
        clSVMFree(e.context, shared);
    }
    cldiag_range_begin("part");
    read_from(e, buffer, 16);
    cldiag_range_end();
    read_from(e, buffer, 32);
    OK(clReleaseMemObject(buffer));
    cldiag_range_end();
    cldiag_range_end();
}

int main(int argc, char **argv)
{
    REQUIRE(argc > 1);
    if (!strcmp(argv[1], "repeats"))
        repeats();
    else if (!strcmp(argv[1], "nested"))
        nested();
    else if (!strcmp(argv[1], "late"))
        late();
    else
        names();
    env_close(e);
    return 0;
}
