/* Launches that are checked inside. Most use one kernel, so that few twins are built. */
#include "tests/layer/scenes.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#define NO_EVENTS 0, NULL, NULL
#define SIZES(...) ((size_t[]){__VA_ARGS__})

static const char *source =
    "kernel void move(global int *out, global const int *in, int to, int from, int step)\n"
    "{\n"
    "    int i = get_global_id(0);\n"
    "    int value = in[from + i] + 1;\n"
    "    out[to + i * step] = value + i;\n"
    "}\n"
    "kernel void corners(global float3 *points) { points[get_global_id(0)] = 1; }\n"
    "kernel void rows(global float *picture, int pitch)\n"
    "{\n"
    "    picture[get_global_id(1) * pitch + get_global_id(0)] = 0;\n"
    "}\n"
    "int tap(local int *row, int at) { return row[at]; }\n"
    "kernel void mirror(global int *out, local int *tile, int shift, int waits)\n"
    "{\n"
    "    int id = get_local_id(0);\n"
    "    tile[id] = id;\n"
    "    if (waits)\n"
    "        barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    out[get_global_id(0)] = tap(tile, get_local_size(0) - 1 - id + shift);\n"
    "}\n"
    "typedef struct { int values[20]; } table;\n"
    "kernel __attribute__((reqd_work_group_size(4, 1, 1)))\n"
    "void look_up(global int *out, table t)\n"
    "{\n"
    "    out[get_global_id(0)] = t.values[19] + get_local_size(0);\n"
    "}\n";

static struct env e;
static cl_program program;
static cl_mem buffers[128];
static size_t buffer_count;

static cl_mem own(cl_mem buffer)
{
    REQUIRE(buffer);
    return buffers[buffer_count++] = buffer;
}

static cl_mem zeros(size_t count)
{
    return own(env_buffer(e, count * sizeof(cl_int)));
}

static cl_mem unwritten(size_t count)
{
    return own(clCreateBuffer(e.context, 0, count * sizeof(cl_int), NULL, NULL));
}

static cl_mem part_of(cl_mem whole, size_t first, size_t count)
{
    cl_buffer_region region = {first * sizeof(cl_int), count * sizeof(cl_int)};
    return own(clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, NULL));
}

static cl_int element(cl_mem buffer, size_t index)
{
    cl_int value;
    OK(clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, index * sizeof value, sizeof value, &value,
                           NO_EVENTS));
    return value;
}

static void clear(cl_mem buffer, size_t first, size_t count)
{
    OK(clEnqueueFillBuffer(e.queue, buffer, &(cl_int){0}, sizeof(cl_int), first * sizeof(cl_int),
                           count * sizeof(cl_int), NO_EVENTS));
}

static void set_int(cl_kernel kernel, cl_uint index, cl_int value)
{
    OK(clSetKernelArg(kernel, index, sizeof value, &value));
}

static cl_kernel kernel_on(const char *name, cl_mem first)
{
    cl_kernel kernel = clCreateKernel(program, name, NULL);
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &first));
    return kernel;
}

struct move {
    cl_mem out, in;
    size_t count, group;
    cl_int to, from;
    cl_int extra_step;
    cl_command_queue queue;
    cl_event gate, *event;
};

static cl_kernel mover(struct move m)
{
    cl_kernel kernel = kernel_on("move", m.out);
    OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &m.in));
    set_int(kernel, 2, m.to);
    set_int(kernel, 3, m.from);
    set_int(kernel, 4, 1 + m.extra_step);
    return kernel;
}

static void move(struct move m)
{
    cl_kernel kernel = mover(m);
    OK(clEnqueueNDRangeKernel(m.queue ? m.queue : e.queue, kernel, 1, NULL, &m.count,
                              m.group ? &m.group : NULL, m.gate != NULL, m.gate ? &m.gate : NULL,
                              m.event));
    OK(clReleaseKernel(kernel));
}
#define MOVE(into, source, items, group_size, ...)                                                 \
    move((struct move){                                                                            \
        .out = (into), .in = (source), .count = (items), .group = (group_size), __VA_ARGS__})

static void run_once(cl_kernel kernel, cl_uint dimensions, const size_t *global,
                     const size_t *local)
{
    OK(clEnqueueNDRangeKernel(e.queue, kernel, dimensions, NULL, global, local, NO_EVENTS));
    OK(clReleaseKernel(kernel));
}

static cl_command_queue new_queue(cl_command_queue_properties properties)
{
    cl_command_queue queue = clCreateCommandQueue(e.context, e.device, properties, NULL);
    SKIP_UNLESS(queue);
    return queue;
}

static int findings_so_far(void)
{
    static char line[1 << 16];
    int count = 0;
    const char *path = getenv("CLDIAG_JSON_FILE");
    FILE *file = path ? fopen(path, "r") : NULL;
    REQUIRE(file);
    while (fgets(line, sizeof line, file))
        count += strstr(line, "\"type\":\"finding\"") != NULL;
    fclose(file);
    return count;
}

/* Causes */

static void rounded_up(void)
{
    MOVE(zeros(100), zeros(128), 128, 32);
}

static void too_many_items(void)
{
    MOVE(zeros(40), zeros(128), 128, 32);
}

static void elements_for_bytes(void)
{
    MOVE(zeros(16), zeros(64), 64, 32);
}

static void last_reads_past_end(void)
{
    MOVE(zeros(64), zeros(64), 64, 32, .from = 1);
}

static void first_reads_before_start(void)
{
    MOVE(zeros(64), zeros(64), 64, 32, .from = -2);
}

static void wild_index(void)
{
    MOVE(zeros(64), zeros(64), 64, 32, .to = 1001);
}

static void null_buffer(void)
{
    MOVE(zeros(64), NULL, 64, 32);
}

static void packed_float3(void)
{
    run_once(kernel_on("corners", zeros((size_t)3 * 32)), 1, SIZES(32), SIZES(32));
}

static void pitch_in_bytes(void)
{
    cl_kernel kernel = kernel_on("rows", zeros((size_t)10 * 6));
    set_int(kernel, 1, 10 * sizeof(cl_float));
    run_once(kernel, 2, SIZES(10, 6), SIZES(10, 2));
}

static cl_mem mirror(size_t tile_bytes, cl_int shift, cl_int waits)
{
    cl_mem out = zeros(32);
    cl_kernel kernel = kernel_on("mirror", out);
    OK(clSetKernelArg(kernel, 1, tile_bytes, NULL));
    set_int(kernel, 2, shift);
    set_int(kernel, 3, waits);
    run_once(kernel, 1, SIZES(32), SIZES(16));
    return out;
}

static void halo_left_out(void)
{
    mirror(16 * sizeof(cl_int), 2, 1);
}

static void sub_buffer_overrun(void)
{
    cl_mem whole = zeros(2048);
    MOVE(part_of(whole, 1024, 63), zeros(64), 64, 32);
    REQUIRE(element(whole, 1024 + 62) == 63 && element(whole, 1024 + 63) == 0);
}

static void svm_overrun(void)
{
    cl_int *block = clSVMAlloc(e.context, CL_MEM_READ_WRITE, 100 * sizeof *block, 0);
    SKIP_UNLESS(block);
    cl_kernel kernel = mover((struct move){.out = NULL, .in = zeros(64), .to = -40});
    OK(clSetKernelArgSVMPointer(kernel, 0, block + 80));
    OK(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, sizeof block, &block));
    run_once(kernel, 1, SIZES(64), SIZES(32));
    OK(clFinish(e.queue));
    clSVMFree(e.context, block);
}

/* The launch is the program's own */

static void clone_keeps_arguments(void)
{
    cl_mem out = zeros(8);
    cl_int table[20] = {[19] = 70};
    cl_kernel kernel = kernel_on("look_up", out);
    OK(clSetKernelArg(kernel, 1, sizeof table, table));
    cl_kernel clone = clCloneKernel(kernel, NULL);
    SKIP_UNLESS(clone);
    table[19] = 0;
    OK(clSetKernelArg(kernel, 1, sizeof table, table));
    OK(clReleaseKernel(kernel));
    run_once(clone, 1, SIZES(8), SIZES(4));
    REQUIRE(element(out, 7) == 74);
}

static void task(void)
{
    cl_event event;
    cl_kernel kernel = mover((struct move){.out = zeros(4), .in = zeros(4), .to = 4});
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, &event));
    OK(clWaitForEvents(1, &event) || clReleaseEvent(event) || clReleaseKernel(kernel));
}

static void *launch_many(void *out)
{
    cl_command_queue queue = new_queue(0);
    cl_mem in = env_buffer(e, 64 * sizeof(cl_int));
    for (cl_int i = 0; i < 100; i++)
        MOVE(out, in, 32, 32, .to = 32 * i, .queue = queue);
    OK(clFinish(queue) || clReleaseCommandQueue(queue) || clReleaseMemObject(in));
    return NULL;
}

static void threads(void)
{
    pthread_t workers[3];
    cl_mem outs[3] = {zeros(3200), zeros(3200), zeros(3200)};
    for (size_t i = 0; i < 3; i++)
        REQUIRE(pthread_create(&workers[i], NULL, launch_many, outs[i]) == 0);
    for (size_t i = 0; i < 3; i++)
        REQUIRE(pthread_join(workers[i], NULL) == 0);
    for (size_t i = 0; i < 3200; i += 97)
        REQUIRE(element(outs[i % 3], i) == (cl_int)(i % 32) + 1);
}

static void last_of_thousands(void)
{
    cl_mem out = zeros(32), in = zeros(32);
    for (int i = 1; i <= 3000; i++)
        MOVE(out, in, 32, 32, .to = i == 3000);
}

static void thousands_behind_gate(void)
{
    cl_event gate = clCreateUserEvent(e.context, NULL);
    cl_mem out = zeros(4200), in = zeros(1);
    for (cl_int i = 0; i < 4200; i++)
        MOVE(out, in, 1, 1, .to = i, .gate = i ? NULL : gate);
    OK(clSetUserEventStatus(gate, CL_COMPLETE) || clReleaseEvent(gate));
    REQUIRE(element(out, 4199) == 1);
}

/* Each way of waiting brings the finding */

static cl_event stray_launch(cl_command_queue queue, cl_event gate)
{
    cl_event event;
    MOVE(zeros(32), zeros(32), 32, 32, .to = 1, .queue = queue, .gate = gate, .event = &event);
    return event;
}

static void waited_by_event(void)
{
    int before = findings_so_far();
    cl_command_queue queue = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_event gate = clCreateUserEvent(e.context, NULL), held;
    MOVE(zeros(32), zeros(32), 32, 32, .queue = queue, .gate = gate, .event = &held);
    cl_event event = stray_launch(queue, NULL);
    OK(clWaitForEvents(1, &event));
    REQUIRE(findings_so_far() == before + 1);
    OK(clSetUserEventStatus(gate, CL_COMPLETE) || clFinish(queue) || clReleaseCommandQueue(queue));
    OK(clReleaseEvent(event) || clReleaseEvent(held) || clReleaseEvent(gate));
}

static void waited_by_polling(void)
{
    int before = findings_so_far();
    cl_event event = stray_launch(NULL, NULL);
    OK(clFlush(e.queue));
    for (cl_int status = CL_QUEUED; status > CL_COMPLETE; usleep(100))
        OK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
    REQUIRE(findings_so_far() == before + 1);
    OK(clReleaseEvent(event));
}

static _Atomic int seen_in_callback;

static void CL_CALLBACK count_findings(cl_event event, cl_int status, void *expected)
{
    REQUIRE(event == expected && status == CL_COMPLETE);
    seen_in_callback = 1 + findings_so_far();
}

static void waited_by_callback(void)
{
    int before = findings_so_far();
    cl_event gate = clCreateUserEvent(e.context, NULL), event = stray_launch(NULL, gate);
    OK(clSetEventCallback(event, CL_COMPLETE, count_findings, event));
    OK(clFlush(e.queue) || clSetUserEventStatus(gate, CL_COMPLETE));
    while (!seen_in_callback)
        usleep(100);
    REQUIRE(seen_in_callback == before + 2);
    OK(clReleaseEvent(event) || clReleaseEvent(gate));
}

static _Atomic int has_launched;

static void CL_CALLBACK launched_from_callback(cl_event event, cl_int status, void *kernel)
{
    (void)event, (void)status;
    run_once(kernel, 1, SIZES(32), SIZES(32));
    has_launched = 1;
}

static void callback_launches(void)
{
    cl_event event;
    cl_kernel kernel = mover((struct move){.out = zeros(32), .in = zeros(32), .to = 1});
    OK(clEnqueueMarkerWithWaitList(e.queue, 0, NULL, &event) || clFlush(e.queue));
    OK(clSetEventCallback(event, CL_COMPLETE, launched_from_callback, kernel));
    while (!has_launched)
        usleep(100);
    OK(clReleaseEvent(event));
}

/* Shadows */

static void race_through_two_parameters(void)
{
    cl_mem whole = zeros(2048);
    MOVE(whole, part_of(whole, 1024, 64), 64, 32, .to = 1025);
}

static void apart_in_one_buffer(void)
{
    cl_mem whole = zeros(2048);
    MOVE(whole, part_of(whole, 1024, 64), 64, 32, .to = 1024 + 64);
    MOVE(whole, whole, 64, 32);
}

static void race_across_groups(void)
{
    MOVE(zeros(1 << 20), zeros(2), 2, 1, .extra_step = -1);
}

static void race_at_far_end(void)
{
    MOVE(zeros(1 << 20), zeros(2), 2, 1, .to = (1 << 20) - 1, .extra_step = -1);
}

static void barrier_left_out(void)
{
    mirror(16 * sizeof(cl_int), 0, 0);
}

static size_t local_memory(void)
{
    cl_ulong bytes;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof bytes, &bytes, NULL));
    return (size_t)bytes;
}

static void race_in_large_tile(void)
{
    mirror(local_memory() - 1024, 0, 0);
}

static void overrun_of_largest_tile(void)
{
    REQUIRE(element(mirror(local_memory(), 0, 1), 1) == 14);
    mirror(local_memory(), -1, 1);
}

/* Written bytes */

static void written_by_kernels_and_commands(void)
{
    cl_mem data = unwritten(2048), out = zeros(128);
    clear(data, 1024, 32);
    MOVE(part_of(data, 1024, 128), zeros(32), 32, 32, .to = 32);
    clear(data, 1024 + 64, 64);
    MOVE(out, data, 128, 32, .from = 1024);
}

static void half_written_by_kernel(void)
{
    cl_mem data = unwritten(64);
    MOVE(data, zeros(32), 32, 32);
    MOVE(zeros(64), data, 64, 32);
}

static void written_behind_gate(void)
{
    cl_mem data = unwritten(32);
    cl_command_queue queue = new_queue(0);
    cl_event gate = clCreateUserEvent(e.context, NULL);
    MOVE(zeros(32), data, 32, 32, .queue = queue, .gate = gate);
    clear(data, 0, 32);
    OK(clFinish(e.queue) || clSetUserEventStatus(gate, CL_COMPLETE) || clFinish(queue));
    OK(clReleaseEvent(gate) || clReleaseCommandQueue(queue));
}

/* The test leaves 'rows' out with the setting `kernels`. */
static void written_by_unchecked_kernel(void)
{
    cl_mem data = unwritten(64);
    MOVE(data, zeros(32), 32, 32);
    cl_kernel kernel = kernel_on("rows", data);
    set_int(kernel, 1, 32);
    run_once(kernel, 2, SIZES(32, 2), NULL);
    MOVE(zeros(64), data, 64, 32);
}

/* Footprints */

static void on_two_queues(cl_int first, cl_int second, cl_int other)
{
    cl_mem out = zeros(128), in = zeros(32);
    cl_command_queue queue = new_queue(0);
    MOVE(out, in, 32, 32, .to = first);
    MOVE(out, in, 32, 32, .to = second);
    MOVE(out, in, 32, 32, .to = other, .queue = queue);
    OK(clFinish(e.queue) || clFinish(queue) || clReleaseCommandQueue(queue));
}

static void queues_keep_apart(void)
{
    on_two_queues(0, 64, 32);
}

static void queues_overlap(void)
{
    on_two_queues(0, 64, 30);
}

static void while_mapped(cl_int to)
{
    cl_mem out = zeros(128);
    void *view = clEnqueueMapBuffer(e.queue, out, CL_TRUE, CL_MAP_READ, 64 * sizeof(cl_int),
                                    64 * sizeof(cl_int), NO_EVENTS, NULL);
    MOVE(out, zeros(32), 32, 32, .to = to);
    OK(clEnqueueUnmapMemObject(e.queue, out, view, NO_EVENTS));
}

static void beside_mapping(void)
{
    while_mapped(32);
}

static void into_mapping(void)
{
    while_mapped(33);
}

/* Flags */

static void store_to_read_only(void)
{
    MOVE(own(clCreateBuffer(e.context, CL_MEM_READ_ONLY, 128, NULL, NULL)), zeros(32), 32, 32);
}

int main(int argc, char **argv)
{
    static const struct scene scenes[] = {
        SCENE(rounded_up),
        SCENE(too_many_items),
        SCENE(elements_for_bytes),
        SCENE(last_reads_past_end),
        SCENE(first_reads_before_start),
        SCENE(wild_index),
        SCENE(null_buffer),
        SCENE(packed_float3),
        SCENE(pitch_in_bytes),
        SCENE(halo_left_out),
        SCENE(sub_buffer_overrun),
        SCENE(svm_overrun),
        SCENE(clone_keeps_arguments),
        SCENE(task),
        SCENE(threads),
        SCENE(last_of_thousands),
        SCENE(thousands_behind_gate),
        SCENE(waited_by_event),
        SCENE(waited_by_polling),
        SCENE(waited_by_callback),
        SCENE(callback_launches),
        SCENE(race_through_two_parameters),
        SCENE(apart_in_one_buffer),
        SCENE(race_across_groups),
        SCENE(race_at_far_end),
        SCENE(barrier_left_out),
        SCENE(race_in_large_tile),
        SCENE(overrun_of_largest_tile),
        SCENE(written_by_kernels_and_commands),
        SCENE(half_written_by_kernel),
        SCENE(written_behind_gate),
        SCENE(written_by_unchecked_kernel),
        SCENE(queues_keep_apart),
        SCENE(queues_overlap),
        SCENE(beside_mapping),
        SCENE(into_mapping),
        SCENE(store_to_read_only),

    };
    e = env_open();
    program = env_program(e, source, NULL);
    for (int i = 1; i < argc; i++) {
        PLAY(scenes, 2, argv + i - 1);
        OK(clFinish(e.queue));
        while (buffer_count)
            OK(clReleaseMemObject(buffers[--buffer_count]));
    }
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
