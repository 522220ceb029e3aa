/* Many threads at once, and what a process may do to them meanwhile. */
#include "tests/layer/scenes.h"
#include "tests/robustness/work.h"

#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 16, ROUNDS = 10, FORKS = 8, CHILD_SECONDS = 60 };

static struct env shared;
static cl_mem shared_input;
static cl_program shared_program;
static pthread_t threads[THREADS];
static size_t thread_count;
static _Atomic int rounds_done;
static _Atomic bool goes_on, errs;

static struct env with_own_queue(void)
{
    struct env e = shared;
    e.queue = clCreateCommandQueue(e.context, e.device, 0, NULL);
    REQUIRE(e.queue);
    return e;
}

static void use_shared_objects(struct env e)
{
    cl_event event;
    cl_mem out = env_buffer(e, BYTES);
    cl_kernel kernel = clCreateKernel(shared_program, "scale", NULL);
    OK(clRetainMemObject(shared_input));
    set_arguments(kernel, out, shared_input);
    OK(clEnqueueNDRangeKernel(shared.queue, kernel, 1, NULL, &(size_t){ITEMS}, NULL, 0, NULL,
                              &event));
    OK(clWaitForEvents(1, &event));
    OK(clReleaseEvent(event) | clReleaseKernel(kernel));
    OK(clReleaseMemObject(shared_input) | clReleaseMemObject(out));
}

static void *worker(void *unused)
{
    struct env e = with_own_queue();
    for (int round = 0; round < ROUNDS || goes_on; round++) {
        work(e);
        use_shared_objects(e);
        if (errs)
            make_mistakes(e);
        rounds_done++;
    }
    OK(clReleaseCommandQueue(e.queue));
    return unused;
}

/* A `stack_size` of 0 is the default. */
static void start(size_t count, size_t stack_size)
{
    pthread_attr_t attributes;
    shared = env_open();
    shared_input = env_buffer(shared, BYTES);
    shared_program = env_program(shared, work_source, NULL);
    REQUIRE(!pthread_attr_init(&attributes));
    REQUIRE(!stack_size || !pthread_attr_setstacksize(&attributes, stack_size));
    for (thread_count = 0; thread_count < count; thread_count++)
        REQUIRE(!pthread_create(&threads[thread_count], &attributes, worker, NULL));
    pthread_attr_destroy(&attributes);
}

static void finish(void)
{
    goes_on = false;
    for (size_t i = 0; i < thread_count; i++)
        REQUIRE(!pthread_join(threads[i], NULL));
    OK(clReleaseMemObject(shared_input) | clReleaseProgram(shared_program));
    env_close(shared);
}

static void await_progress(void)
{
    for (int before = rounds_done; rounds_done == before;)
        usleep(100);
}

static void with_mistakes(void)
{
    errs = true;
}

static void crowd(void)
{
    start(THREADS, 0);
    finish();
}

static void small_stacks(void)
{
    const char *kibibytes = getenv("STACK_KIB");
    REQUIRE(kibibytes);
    size_t size = strtoul(kibibytes, NULL, 10) << 10, least = PTHREAD_STACK_MIN;
    start(2, size > least ? size : least);
    finish();
}

static void live_as_child(bool makes_calls)
{
    alarm(CHILD_SECONDS); /* A lock that was copied while held would stop it for good. */
    if (makes_calls) {
        struct env e = env_open();
        work(e);
        if (errs)
            make_mistakes(e);
        env_close(e);
    }
    exit(0);
}

static void forks(void)
{
    goes_on = true;
    start(4, 0);
    for (int i = 0, status; i < FORKS; i++) {
        await_progress();
        pid_t child = fork();
        if (!child)
            live_as_child(i % 2);
        REQUIRE(waitpid(child, &status, 0) == child);
        REQUIRE(status == 0);
    }
    finish();
}

static void early_exit(void)
{
    goes_on = true;
    start(4, 0);
    for (size_t i = 0; i < thread_count; i++) {
        REQUIRE(!pthread_detach(threads[i]));
        await_progress();
    }
    exit(0);
}

int main(int argc, char **argv)
{
    static const struct scene scenes[] = {SCENE(with_mistakes), SCENE(crowd), SCENE(small_stacks),
                                          SCENE(forks), SCENE(early_exit)};
    PLAY(scenes, argc, argv);
    return 0;
}
