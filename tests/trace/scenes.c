/* Small programs to be traced. The first argument names one. */
#include "tests/support/case.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { ITEMS = 64, BYTES = ITEMS * sizeof(float), THREADS = 4 };

static const char *const source =
    "kernel void scale(global float *data, float factor, int shift, uint2 pair, local int *room)\n"
    "{ data[get_global_id(0)] *= factor; }\n"
    "kernel void clear(global float *data) { data[get_global_id(0)] = 0; }\n";

static struct env env;
static cl_program program;
static cl_kernel scale, clear;
static cl_mem data;
static float host[ITEMS];
static size_t count; /* The second argument. */

static cl_kernel new_kernel(const char *name)
{
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    OK(status);
    OK(clSetKernelArg(kernel, 0, sizeof data, &data));
    return kernel;
}

static cl_command_queue new_queue(cl_command_queue_properties properties)
{
    cl_int status;
    cl_command_queue queue = clCreateCommandQueue(env.context, env.device, properties, &status);
    OK(status);
    return queue;
}

static void launch(cl_command_queue queue, cl_kernel kernel, const cl_event *after, cl_event *event)
{
    size_t global = ITEMS, local = 8;
    OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local, after != NULL, after,
                              event));
}

/* A write, `count` launches of scale on another queue, one of clear, a copy, a map and a read. */
static void pipeline(void)
{
    cl_int status;
    cl_event written, scaled;
    cl_command_queue second = new_queue(0);
    cl_mem copy =
        clCreateBuffer(env.context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, 1000, NULL, &status);
    OK(status);
    OK(clEnqueueWriteBuffer(env.queue, data, CL_FALSE, 0, BYTES, host, 0, NULL, &written));
    OK(clFlush(env.queue));
    for (size_t i = 1; i <= count; i++)
        launch(second, scale, i == 1 ? &written : NULL, i == count ? &scaled : NULL);
    OK(clFlush(second));
    launch(env.queue, clear, &scaled, NULL);
    OK(clEnqueueCopyBuffer(env.queue, data, copy, 0, 0, 100, 0, NULL, NULL));
    void *mapped =
        clEnqueueMapBuffer(env.queue, copy, CL_TRUE, CL_MAP_READ, 0, 40, 0, NULL, NULL, &status);
    OK(status);
    OK(clEnqueueUnmapMemObject(env.queue, copy, mapped, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(env.queue, data, CL_TRUE, 16, 32, host, 0, NULL, NULL));
    OK(clReleaseEvent(written));
    OK(clReleaseEvent(scaled));
    OK(clReleaseMemObject(copy));
    OK(clReleaseCommandQueue(second));
}

static void *set_arguments(void *number)
{
    cl_kernel kernel = new_kernel("scale");
    for (cl_uint i = 0; i < count; i++)
        OK(clSetKernelArg(kernel, 3, sizeof(cl_uint2), &(cl_uint2){{*(cl_uint *)number, i}}));
    OK(clReleaseKernel(kernel));
    return NULL;
}

static void threads(void)
{
    pthread_t ids[THREADS];
    cl_uint numbers[THREADS];
    for (cl_uint i = 0; i < THREADS; i++) {
        numbers[i] = i;
        REQUIRE(!pthread_create(&ids[i], NULL, set_arguments, &numbers[i]));
    }
    for (size_t i = 0; i < THREADS; i++)
        REQUIRE(!pthread_join(ids[i], NULL));
}

static void killed(void)
{
    pipeline();
    raise(SIGKILL);
}

static _Noreturn void *churn(void *rounds)
{
    for (;; ++*(atomic_size_t *)rounds) {
        cl_mem buffer = clCreateBuffer(env.context, 0, 1001, NULL, NULL);
        for (int i = 0; i < 8; i++)
            OK(clRetainMemObject(buffer) | clReleaseMemObject(buffer));
        OK(clReleaseMemObject(buffer));
    }
}

static void killed_amid_calls(void)
{
    static atomic_size_t rounds[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        REQUIRE(!pthread_create(&(pthread_t){0}, NULL, churn, &rounds[i]));
    for (size_t i = 0; i < THREADS; i++)
        while (!rounds[i])
            usleep(100);
    raise(SIGKILL);
}

static void mistake(void)
{
    clEnqueueReadBuffer(env.queue, data, CL_TRUE, 4, BYTES, host, 0, NULL, NULL);
}

/* Prints every answer that could give away whether the queue is profiled. */
static void describe_profiling(cl_command_queue queue)
{
    cl_command_queue_properties properties;
    cl_queue_properties list[8] = {0};
    cl_ulong start = 7;
    size_t size = 0;
    cl_event event;
    OK(clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL));
    cl_int status =
        clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES_ARRAY, sizeof list, list, &size);
    printf("properties %u, list %d %zu", (unsigned)properties, status, size);
    for (size_t i = 0; i < sizeof list / sizeof *list; i++)
        printf(" %u", (unsigned)list[i]);
    launch(queue, clear, NULL, &event);
    OK(clWaitForEvents(1, &event));
    status = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL);
    printf(", start %d %s\n", status, start == 7 ? "untouched" : "written");
    OK(clReleaseEvent(event));
    OK(clReleaseCommandQueue(queue));
}

static void profiling(void)
{
    static const cl_queue_properties lists[][3] = {
        {0},
        {CL_QUEUE_PROPERTIES, 0},
        {CL_QUEUE_PROPERTIES, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE},
        {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE}};
    describe_profiling(new_queue(0));
    describe_profiling(new_queue(CL_QUEUE_PROFILING_ENABLE));
    describe_profiling(clCreateCommandQueueWithProperties(env.context, env.device, NULL, NULL));
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        describe_profiling(
            clCreateCommandQueueWithProperties(env.context, env.device, lists[i], NULL));
}

static void same_builds(void)
{
    for (size_t i = 0; i < count; i++)
        OK(clReleaseProgram(env_program(env, source, NULL)));
}

static void different_builds(void)
{
    for (size_t i = 0; i < count; i++) {
        char options[32];
        snprintf(options, sizeof options, "-DROUND=%zu", i);
        OK(clReleaseProgram(env_program(env, source, options)));
    }
}

static void kernel_per_launch(void)
{
    for (size_t i = 0; i < count; i++) {
        cl_kernel kernel = new_kernel("clear");
        launch(env.queue, kernel, NULL, NULL);
        OK(clReleaseKernel(kernel));
    }
}

static void wait_per_launch(void)
{
    for (size_t i = 0; i < count; i++) {
        launch(env.queue, clear, NULL, NULL);
        OK(clFinish(env.queue));
    }
}

/* Makes each kind of call twice, and prints what it gave. */
static void outputs(void)
{
    for (int round = 0; round < 2; round++) {
        cl_int status = 7;
        cl_event event = NULL;
        cl_uint units = 7777;
        cl_mem buffer = clCreateBuffer(env.context, 0, BYTES, NULL, &status);
        printf("create %d %s\n", status, buffer ? "object" : "NULL");
        OK(buffer ? clReleaseMemObject(buffer) : CL_SUCCESS);

        host[0] = 7;
        status = clEnqueueReadBuffer(env.queue, data, CL_TRUE, 0, BYTES, host, 0, NULL, &event);
        printf("read %d %s %g\n", status, event ? "event" : "NULL", host[0]);
        OK(event ? clReleaseEvent(event) : CL_SUCCESS);

        void *mapped = clEnqueueMapBuffer(env.queue, data, CL_TRUE, CL_MAP_READ, 0, BYTES, 0, NULL,
                                          NULL, &status);
        printf("map %d %s\n", status, mapped ? "pointer" : "NULL");
        OK(mapped ? clEnqueueUnmapMemObject(env.queue, data, mapped, 0, NULL, NULL) : CL_SUCCESS);

        status = clGetDeviceInfo(env.device, CL_DEVICE_ADDRESS_BITS, sizeof units, &units, NULL);
        printf("query %d %s\n", status, units == 7777 ? "untouched" : "written");

        void *shared = clSVMAlloc(env.context, CL_MEM_READ_WRITE, BYTES, 0);
        printf("svm %s\n", shared ? "pointer" : "NULL");
        if (shared)
            clSVMFree(env.context, shared);
    }
}

static atomic_bool is_waiting;

static void *wait_for_ever(void *event)
{
    is_waiting = 1;
    clWaitForEvents(1, event);
    return NULL;
}

/* Loads half of a cached binary after `count` launches, while another thread waits. */
static void truncated_binary(void)
{
    size_t size;
    pthread_t waiter;
    cl_event never = clCreateUserEvent(env.context, NULL);
    REQUIRE(!pthread_create(&waiter, NULL, wait_for_ever, &never));
    for (size_t i = 1; i <= count; i++)
        launch(env.queue, i == count ? clear : scale, NULL, NULL);
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    unsigned char *binary = malloc(size);
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
    size /= 2;
    /* Nothing tells when the waiter has entered its call. */
    do
        usleep(200000);
    while (!is_waiting);
    cl_program loaded = clCreateProgramWithBinary(env.context, 1, &env.device, &size,
                                                  (const unsigned char **)&binary, NULL, NULL);
    free(binary);
    clBuildProgram(loaded, 0, NULL, NULL, NULL, NULL);
    exit(EXIT_FAILURE);
}

static void handlers(void)
{
    pipeline();
    for (int number = 1; number < SIGRTMIN; number++) {
        struct sigaction action;
        if (!sigaction(number, NULL, &action))
            printf("%d %s\n", number, action.sa_handler == SIG_DFL ? "default" : "changed");
    }
}

// clang-format off
#define SCENE(name) {#name, name}
// clang-format on
static const struct scene {
    const char *name;
    void (*play)(void);
} scenes[] = {SCENE(pipeline),         SCENE(threads),           SCENE(killed),
              SCENE(mistake),          SCENE(profiling),         SCENE(same_builds),
              SCENE(different_builds), SCENE(kernel_per_launch), SCENE(wait_per_launch),
              SCENE(outputs),          SCENE(truncated_binary),  SCENE(handlers),
              SCENE(killed_amid_calls)};

int main(int argc, char **argv)
{
    const struct scene *scene = scenes;
    REQUIRE(argc > 1);
    for (; strcmp(scene->name, argv[1]) != 0; scene++)
        REQUIRE(scene + 1 < scenes + sizeof scenes / sizeof *scenes);
    count = argc > 2 ? strtoul(argv[2], NULL, 10) : 3;
    env = env_open();
    program = env_program(env, source, NULL);
    data = env_buffer(env, BYTES);
    scale = new_kernel("scale");
    clear = new_kernel("clear");
    OK(clSetKernelArg(scale, 1, sizeof(cl_float), &(cl_float){1.5F}));
    OK(clSetKernelArg(scale, 2, sizeof(cl_int), &(cl_int){-3}));
    OK(clSetKernelArg(scale, 3, sizeof(cl_uint2), &(cl_uint2){{4000000000, 2}}));
    OK(clSetKernelArg(scale, 4, 128, NULL));

    scene->play();

    OK(clFinish(env.queue));
    OK(clReleaseKernel(scale));
    OK(clReleaseKernel(clear));
    OK(clReleaseMemObject(data));
    OK(clReleaseProgram(program));
    env_close(env);
    return 0;
}
