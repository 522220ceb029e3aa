/* Repeats steps for bench/run and bench/budget:
 *
 *     workloads STEP[,STEP...] [count=N] [rounds=N] [threads=N] [queues=N] [live=N]
 *
 * It prints the device, and after a step's warm-up and each round the nanoseconds per step and the
 * resident bytes. `live` buffers exist throughout; each thread has its own kernels and queues. */
#include "tests/support/case.h"

#include <pthread.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

#if __has_include(<valgrind/callgrind.h>)
#include <valgrind/callgrind.h>
#else
#define CALLGRIND_ZERO_STATS
#define CALLGRIND_DUMP_STATS
#endif

enum { BYTES = 64, BATCH = 256, MOST_THREADS = 16, MOST_QUEUES = 256 };

static const char source[] =
    "kernel void store(global int *to, int value) { *to = value; }\n"
    "kernel void scale(global const int *from, global int *to, int factor, int shift)\n"
    "{ to[get_global_id(0)] = from[get_global_id(0)] * factor + shift; }\n";

static struct env env;
static size_t count = 1000, rounds = 1, thread_count = 1, queue_count = 1, live_count;
static cl_mem *live;

static struct worker {
    _Alignas(128) pthread_t thread;
    cl_kernel kernel, four_parameters;
    cl_mem buffer, spare;
    cl_command_queue queues[MOST_QUEUES];
    cl_event last, *kept;
    size_t steps; /* So far. */
    char host[BYTES];
} workers[MOST_THREADS];

static void finish(struct worker *w)
{
    for (size_t i = 0; i < queue_count; i++)
        OK(clFinish(w->queues[i]));
}

/* Or the driver's backlog would be what is measured. */
static void drain_now_and_then(struct worker *w)
{
    if (w->steps % BATCH == 0)
        OK(clFinish(w->queues[w->steps % queue_count]));
}

static void enqueue_kernel(struct worker *w, const cl_event *after, cl_event *event)
{
    size_t one = 1;
    OK(clEnqueueNDRangeKernel(w->queues[w->steps % queue_count], w->kernel, 1, NULL, &one, &one,
                              after != NULL, after, event));
}

static void set_value(struct worker *w)
{
    OK(clSetKernelArg(w->kernel, 1, sizeof(cl_int), &(cl_int){(cl_int)w->steps}));
}

static void set_buffer(struct worker *w)
{
    OK(clSetKernelArg(w->kernel, 0, sizeof(cl_mem), &w->buffer));
}

static void switch_buffer(struct worker *w)
{
    OK(clSetKernelArg(w->kernel, 0, sizeof(cl_mem), w->steps % 2 ? &w->buffer : &w->spare));
}

static void set_wrong_size(struct worker *w)
{
    clSetKernelArg(w->kernel, 1, sizeof(cl_long), &(cl_long){0});
}

/* A prime stride visits the live buffers out of order. */
static void set_any_buffer(struct worker *w)
{
    REQUIRE(live_count);
    OK(clSetKernelArg(w->kernel, 0, sizeof(cl_mem), &live[w->steps * 7919 % live_count]));
}

static void query(struct worker *w)
{
    size_t size;
    OK(clGetMemObjectInfo(w->buffer, CL_MEM_SIZE, sizeof size, &size, NULL));
}

static void retain_release(struct worker *w)
{
    OK(clRetainMemObject(w->buffer));
    OK(clReleaseMemObject(w->buffer));
}

static void create_release(struct worker *w)
{
    (void)w;
    OK(clReleaseMemObject(clCreateBuffer(env.context, CL_MEM_READ_WRITE, BYTES, NULL, NULL)));
}

static void user_event(struct worker *w)
{
    (void)w;
    cl_event event = clCreateUserEvent(env.context, NULL);
    OK(clSetUserEventStatus(event, CL_COMPLETE) || clReleaseEvent(event));
}

static void launch(struct worker *w)
{
    enqueue_kernel(w, NULL, NULL);
    drain_now_and_then(w);
}

static void launch_with_event(struct worker *w)
{
    cl_event event;
    enqueue_kernel(w, NULL, &event);
    OK(clReleaseEvent(event));
    drain_now_and_then(w);
}

static void set_and_launch(struct worker *w)
{
    cl_kernel kernel = w->four_parameters;
    size_t one = 1;
    cl_event event;
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &w->spare));
    OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &w->buffer));
    OK(clSetKernelArg(kernel, 2, sizeof(cl_int), &(cl_int){2}));
    OK(clSetKernelArg(kernel, 3, sizeof(cl_int), &(cl_int){(cl_int)w->steps}));
    OK(clEnqueueNDRangeKernel(w->queues[0], kernel, 1, NULL, &one, &one, 0, NULL, &event));
    OK(clReleaseEvent(event));
    drain_now_and_then(w);
}

/* Each launch waits for the one before, on the next queue. */
static void launch_in_chain(struct worker *w)
{
    cl_event before = w->last;
    enqueue_kernel(w, before ? &before : NULL, &w->last);
    OK(clFlush(w->queues[w->steps % queue_count]));
    if (before)
        OK(clReleaseEvent(before));
    drain_now_and_then(w);
}

static void write_buffer(struct worker *w)
{
    OK(clEnqueueWriteBuffer(w->queues[0], w->buffer, CL_FALSE, 0, BYTES, w->host, 0, NULL, NULL));
    drain_now_and_then(w);
}

static void read_buffer(struct worker *w)
{
    OK(clEnqueueReadBuffer(w->queues[0], w->buffer, CL_TRUE, 0, BYTES, w->host, 0, NULL, NULL));
}

static void keep_event(struct worker *w)
{
    if (!w->kept)
        REQUIRE(w->kept = calloc(BATCH + count * rounds + 1, sizeof(cl_event)));
    enqueue_kernel(w, NULL, &w->kept[w->steps]);
    drain_now_and_then(w);
}

// clang-format off
#define STEP(name) {#name, name}
// clang-format on
static const struct step {
    const char *name;
    void (*take)(struct worker *);
} steps[] = {STEP(set_value),       STEP(set_buffer),    STEP(set_wrong_size),
             STEP(set_any_buffer),  STEP(query),         STEP(retain_release),
             STEP(create_release),  STEP(launch),        STEP(launch_with_event),
             STEP(launch_in_chain), STEP(write_buffer),  STEP(read_buffer),
             STEP(keep_event),      STEP(finish),        STEP(switch_buffer),
             STEP(user_event),      STEP(set_and_launch)},
  *step;

static size_t round_length;

static void *work(void *worker)
{
    struct worker *w = worker;
    for (size_t i = 0; i < round_length; i++, w->steps++)
        step->take(w);
    finish(w);
    return NULL;
}

static double now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static long resident_bytes(void)
{
    char line[128];
    FILE *file = fopen("/proc/self/statm", "r");
    REQUIRE(file && fgets(line, sizeof line, file) && strchr(line, ' '));
    fclose(file);
    return strtol(strchr(line, ' '), NULL, 10) * sysconf(_SC_PAGESIZE);
}

static void run_round(size_t length)
{
    round_length = length;
    double start = now_ns();
    CALLGRIND_ZERO_STATS;
    for (size_t i = 1; i < thread_count; i++)
        REQUIRE(!pthread_create(&workers[i].thread, NULL, work, &workers[i]));
    work(&workers[0]);
    for (size_t i = 1; i < thread_count; i++)
        REQUIRE(!pthread_join(workers[i].thread, NULL));
    CALLGRIND_DUMP_STATS;
    double elapsed = now_ns() - start;
    printf("%.2f %ld\n", elapsed / (double)length, resident_bytes());
}

static void run_step(const char *name)
{
    for (step = steps; strcmp(step->name, name) != 0; step++)
        REQUIRE(step + 1 < steps + sizeof steps / sizeof *steps);
    run_round(BATCH);
    for (size_t i = 0; i < rounds; i++)
        run_round(count);
}

static void open_worker(struct worker *w, cl_program program)
{
    REQUIRE(w->kernel = clCreateKernel(program, "store", NULL));
    REQUIRE(w->four_parameters = clCreateKernel(program, "scale", NULL));
    w->buffer = env_buffer(env, BYTES);
    w->spare = env_buffer(env, BYTES);
    set_buffer(w);
    set_value(w);
    for (size_t i = 0; i < queue_count; i++)
        REQUIRE(w->queues[i] = clCreateCommandQueue(env.context, env.device, 0, NULL));
}

static void close_worker(struct worker *w)
{
    for (size_t i = 0; w->kept && i < w->steps; i++)
        OK(clReleaseEvent(w->kept[i]));
    free(w->kept);
    if (w->last)
        OK(clReleaseEvent(w->last));
    for (size_t i = 0; i < queue_count; i++)
        OK(clReleaseCommandQueue(w->queues[i]));
    OK(clReleaseKernel(w->kernel) || clReleaseKernel(w->four_parameters));
    OK(clReleaseMemObject(w->buffer) || clReleaseMemObject(w->spare));
}

static size_t option(char **arguments, const char *prefix, size_t otherwise)
{
    for (; *arguments; arguments++)
        if (!strncmp(*arguments, prefix, strlen(prefix)))
            return strtoul(*arguments + strlen(prefix), NULL, 10);
    return otherwise;
}

int main(int argc, char **argv)
{
    REQUIRE(argc > 1);
    count = option(argv, "count=", count);
    rounds = option(argv, "rounds=", rounds);
    thread_count = option(argv, "threads=", thread_count);
    queue_count = option(argv, "queues=", queue_count);
    live_count = option(argv, "live=", 0);
    REQUIRE(count && thread_count && thread_count <= MOST_THREADS);
    REQUIRE(queue_count && queue_count <= MOST_QUEUES);

    env = env_open();
    char device[256];
    OK(clGetDeviceInfo(env.device, CL_DEVICE_NAME, sizeof device, device, NULL));
    puts(device);
    cl_program program = env_program(env, source, NULL);
    REQUIRE(live = calloc(live_count + 1, sizeof(cl_mem)));
    for (size_t i = 0; i < live_count; i++)
        REQUIRE(live[i] = clCreateBuffer(env.context, CL_MEM_READ_WRITE, BYTES, NULL, NULL));
    for (size_t i = 0; i < thread_count; i++)
        open_worker(&workers[i], program);

    for (char *name = strtok(argv[1], ","); name; name = strtok(NULL, ","))
        run_step(name);

    for (size_t i = 0; i < thread_count; i++)
        close_worker(&workers[i]);
    for (size_t i = 0; i < live_count; i++)
        OK(clReleaseMemObject(live[i]));
    free(live);
    OK(clReleaseProgram(program));
    env_close(env);
    return 0;
}
