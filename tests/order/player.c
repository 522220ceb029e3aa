/* Plays the steps that graphs.py writes, one a line: a word and then numbers. It prints each step
 * and what the host observes, in the order in which they happen. */
#include "tests/support/case.h"

#include <stdint.h>

enum { MOST_OBJECTS = 256, MOST_WORDS = 40, ID_DIGITS = 4 };

static struct env env;
static cl_kernel kernel;
static cl_command_queue queues[MOST_OBJECTS];
static cl_mem buffers[MOST_OBJECTS];
static cl_event events[MOST_OBJECTS];
static char host[4096];

static char verb[16];
static size_t words[MOST_WORDS], *next_word;

static size_t take(void)
{
    return *next_word++;
}

static const size_t *take_three(void)
{
    next_word += 3;
    return next_word - 3;
}

static int is(const char *name)
{
    return !strcmp(verb, name);
}

static cl_uint take_events(cl_event *list)
{
    cl_uint count = take();
    for (cl_uint i = 0; i < count; i++)
        list[i] = events[take()];
    return count;
}

#define EVENTS count, count ? list : NULL, event

static void enqueue_rectangle(cl_command_queue queue, cl_bool blocks, cl_uint count,
                              const cl_event *list, cl_event *event)
{
    static const size_t corner[3];
    cl_mem buffer = buffers[take()];
    const size_t *origin = take_three(), *extent = take_three();
    size_t row = take(), slice = take();
    if (is("read-rect"))
        OK(clEnqueueReadBufferRect(queue, buffer, blocks, origin, corner, extent, row, slice, 0, 0,
                                   host, EVENTS));
    else
        OK(clEnqueueWriteBufferRect(queue, buffer, blocks, origin, corner, extent, row, slice, 0, 0,
                                    host, EVENTS));
}

/* After the id: queue, event or 0, whether it blocks, wait list, and the command's own numbers. */
static void enqueue(void)
{
    cl_command_queue queue = queues[take()];
    size_t slot = take(), one = 1;
    cl_event list[MOST_WORDS], *event = slot ? &events[slot] : NULL;
    cl_bool blocks = take();
    cl_uint count = take_events(list);
    const size_t *n = next_word;
    if (is("read")) {
        OK(clEnqueueReadBuffer(queue, buffers[n[0]], blocks, n[1], n[2], host, EVENTS));
    } else if (is("write")) {
        OK(clEnqueueWriteBuffer(queue, buffers[n[0]], blocks, n[1], n[2], host, EVENTS));
    } else if (is("fill")) {
        OK(clEnqueueFillBuffer(queue, buffers[n[0]], "x", 1, n[1], n[2], EVENTS));
    } else if (is("copy")) {
        OK(clEnqueueCopyBuffer(queue, buffers[n[0]], buffers[n[1]], n[2], n[3], n[4], EVENTS));
    } else if (is("launch")) {
        OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[n[0]]));
        OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffers[n[1]]));
        OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, NULL, EVENTS));
    } else if (is("marker")) {
        OK(clEnqueueMarkerWithWaitList(queue, EVENTS));
    } else if (is("barrier")) {
        OK(clEnqueueBarrierWithWaitList(queue, EVENTS));
    } else if (is("old-barrier")) {
        OK(count ? clEnqueueWaitForEvents(queue, count, list) : clEnqueueBarrier(queue));
    } else {
        REQUIRE(is("read-rect") || is("write-rect"));
        enqueue_rectangle(queue, blocks, count, list, event);
    }
}

/* A finding names a command by its stack, so the stack spells the command's id in hexadecimal. */
static void spell(size_t id, int digits);
#define DIGIT(d)                                                                                   \
    static void digit_##d(size_t id, int digits)                                                   \
    {                                                                                              \
        spell(id, digits);                                                                         \
    }
// clang-format off
DIGIT(0) DIGIT(1) DIGIT(2) DIGIT(3) DIGIT(4) DIGIT(5) DIGIT(6) DIGIT(7)
DIGIT(8) DIGIT(9) DIGIT(a) DIGIT(b) DIGIT(c) DIGIT(d) DIGIT(e) DIGIT(f)
static void (*const spellers[])(size_t, int) = {
    digit_0, digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7,
    digit_8, digit_9, digit_a, digit_b, digit_c, digit_d, digit_e, digit_f};
// clang-format on

static void spell(size_t id, int digits)
{
    if (digits)
        spellers[id % 16](id / 16, digits - 1);
    else
        enqueue();
}

static void set(size_t slot)
{
    printf("opened %zu\n", slot);
    OK(clSetUserEventStatus(events[slot], CL_COMPLETE));
}

static void CL_CALLBACK on_complete(cl_event event, cl_int status, void *data)
{
    size_t *slots = data;
    REQUIRE(event && status == CL_COMPLETE);
    printf("seen %zu\n", slots[0]);
    if (slots[1])
        set(slots[1]);
    free(slots);
}

static void release_all(void)
{
    for (size_t i = 0; i < MOST_OBJECTS; i++) {
        OK(events[i] ? clReleaseEvent(events[i]) : CL_SUCCESS);
        OK(buffers[i] ? clReleaseMemObject(buffers[i]) : CL_SUCCESS);
        OK(queues[i] ? clReleaseCommandQueue(queues[i]) : CL_SUCCESS);
        events[i] = NULL, buffers[i] = NULL, queues[i] = NULL;
    }
}

static void play(void)
{
    cl_int status = CL_SUCCESS;
    cl_event list[MOST_WORDS];
    const size_t *n = next_word = words;
    if (is("queue")) {
        queues[n[0]] = clCreateCommandQueue(
            env.context, env.device, n[1] ? CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0, &status);
    } else if (is("buffer")) {
        buffers[n[0]] = env_buffer(env, n[1]);
    } else if (is("sub-buffer")) {
        buffers[n[0]] = clCreateSubBuffer(buffers[n[1]], 0, CL_BUFFER_CREATE_TYPE_REGION,
                                          &(cl_buffer_region){n[2], n[3]}, &status);
    } else if (is("user")) {
        events[n[0]] = clCreateUserEvent(env.context, &status);
    } else if (is("set")) {
        set(n[0]);
    } else if (is("finish")) {
        OK(clFinish(queues[n[0]]));
    } else if (is("wait")) {
        cl_uint count = take_events(list);
        OK(clWaitForEvents(count, list));
    } else if (is("query")) {
        cl_int state;
        OK(clGetEventInfo(events[n[0]], CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state,
                          NULL));
        if (state == CL_COMPLETE)
            printf("seen %zu\n", n[0]);
    } else if (is("callback")) {
        size_t *slots = malloc(2 * sizeof *slots);
        REQUIRE(slots);
        slots[0] = n[0], slots[1] = n[1];
        OK(clSetEventCallback(events[n[0]], CL_COMPLETE, on_complete, slots));
    } else if (is("release")) {
        OK(clReleaseEvent(events[n[0]]));
        events[n[0]] = NULL;
    } else if (is("end")) {
        release_all();
    } else {
        spell(take(), ID_DIGITS);
    }
    OK(status);
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 2 && freopen(argv[1], "r", stdin));
    env = env_open();
    kernel = env_kernel(
        env, "kernel void move(global const int *in, global int *out) { *out = *in; }", "move");
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        fputs(line, stdout);
        snprintf(verb, sizeof verb, "%s", strtok(line, " \n"));
        size_t count = 0;
        for (char *word; count < MOST_WORDS && (word = strtok(NULL, " \n"));)
            words[count++] = strtoul(word, NULL, 10);
        play();
    }
    OK(clReleaseKernel(kernel));
    env_close(env);
    return 0;
}
