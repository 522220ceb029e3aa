// Command buffers, in whichever revision the driver has. The mock's only take mutable launches.
// env: MOCK_EXTENSIONS=cl_khr_command_buffer cl_khr_command_buffer_mutable_dispatch
#include "table.h"

/* Spelt out, because the headers changed these while the extension was provisional. */
enum { FLAGS = 0x1293, MUTABLE = 2, UPDATABLE_FIELDS = 0x12b1, CAPABILITIES = 0x12b0 };
enum { GLOBAL_SIZE = 2, ARGUMENTS = 8, INVALID_MUTABLE_COMMAND = -1141 };

struct new_argument {
    cl_uint index;
    size_t size;
    const void *value;
};

struct config {
    void *command;
    cl_uint argument_count, pointer_count, exec_info_count, dimensions;
    const struct new_argument *arguments, *pointers, *exec_infos;
    const size_t *offset, *global, *local;
};

static void *(*create)(cl_uint, const cl_command_queue *, const cl_properties *, cl_int *);
static cl_int (*finalize)(void *), (*release)(void *);
static cl_int (*enqueue)(cl_uint, cl_command_queue *, void *, cl_uint, const cl_event *,
                         cl_event *);
static cl_int (*record)(void *, cl_command_queue, const cl_properties *, cl_kernel, cl_uint,
                        const size_t *, const size_t *, const size_t *, cl_uint, const cl_uint *,
                        cl_uint *, void **);
static cl_int (*update)(void *, cl_uint, const cl_uint *, const void **);

static cl_program program;
static cl_mem buffer;
static const size_t sixteen = 16;

static void *fetch(const char *name)
{
    return clGetExtensionFunctionAddressForPlatform(e.platform, name);
}

static cl_int try_to_create(cl_uint count, cl_command_queue *queues, const cl_properties *list)
{
    void *commands = create(count, queues, list, &err);
    return commands ? release(commands) : err;
}

static cl_int record_after(void *commands, cl_kernel kernel, cl_uint count, const cl_uint *points,
                           cl_uint *point)
{
    return record(commands, NULL, NULL, kernel, 1, NULL, &sixteen, NULL, count, points, point,
                  NULL);
}

static cl_int change(void *commands, struct config config)
{
    return update(commands, 1, LIST(cl_uint, 0), LIST(const void *, &config));
}

static cl_int change_argument(void *commands, void *command, cl_uint index, size_t size,
                              const void *value)
{
    struct new_argument argument = {index, size, value};
    return change(commands, (struct config){command, 1, .arguments = &argument});
}

static void creation(cl_command_queue second, cl_command_queue foreign)
{
    GOOD(try_to_create(1, &q, NULL));
    BAD("object.context", "queues[1]", try_to_create(2, LIST(cl_command_queue, q, foreign), NULL));
    REFUSED("api.parameter", "num_queues",
            try_to_create(2, LIST(cl_command_queue, q, second), NULL));
    BAD("api.parameter", "CL_COMMAND_BUFFER_FLAGS_KHR|twice",
        try_to_create(1, &q, LIST(cl_properties, FLAGS, 0, FLAGS, 0, 0)));
    REFUSED("api.parameter", "0x100", try_to_create(1, &q, LIST(cl_properties, FLAGS, 256, 0)));
    REFUSED("api.parameter", "0x7777", try_to_create(1, &q, LIST(cl_properties, 0x7777, 1, 0)));
    REFUSED("api.parameter", "CL_COMMAND_BUFFER_MUTABLE_KHR",
            try_to_create(1, &q, LIST(cl_properties, FLAGS, MUTABLE, 0)));
}

static void recording(cl_kernel kernel, cl_command_queue second)
{
    void *commands = create(1, &q, NULL, NULL), *handle;
    cl_uint point = 0;
    GOOD(record_after(commands, kernel, 0, NULL, &point));
    GOOD(record_after(commands, kernel, 1, &point, NULL));
    BAD("event.wait-list", "sync_point_wait_list[0]|777",
        record_after(commands, kernel, 1, LIST(cl_uint, 777), NULL));
    BAD("event.wait-list", "sync_point_wait_list|NULL",
        record_after(commands, kernel, 1, NULL, NULL));
    BAD("api.parameter", "command_queue|not created with",
        record(commands, second, NULL, kernel, 1, NULL, &sixteen, NULL, 0, NULL, NULL, NULL));
    REFUSED("api.parameter", "command_queue|must be NULL",
            record(commands, q, NULL, kernel, 1, NULL, &sixteen, NULL, 0, NULL, NULL, NULL));
    REFUSED("api.parameter", "mutable_handle",
            record(commands, NULL, NULL, kernel, 1, NULL, &sixteen, NULL, 0, NULL, NULL, &handle));
    BAD("arg.unset", "out", record_after(commands, new_kernel(program, "put"), 0, NULL, NULL));
    GOOD(release(commands));
}

static void enqueueing(cl_kernel kernel, cl_command_queue second, cl_command_queue foreign,
                       cl_context other)
{
    void *commands = create(1, &q, NULL, NULL);
    cl_command_queue timed = clCreateCommandQueue(ctx, dev, CL_QUEUE_PROFILING_ENABLE, NULL);
    cl_event stranger = clCreateUserEvent(other, NULL), gate = clCreateUserEvent(ctx, NULL);
    OK(clSetUserEventStatus(stranger, CL_COMPLETE) ||
       record_after(commands, kernel, 0, NULL, NULL));
    BAD("api.parameter", "clFinalizeCommandBufferKHR", enqueue(0, NULL, commands, NO_EVENTS));
    GOOD(finalize(commands));
    BAD("api.parameter", "called already", record_after(commands, kernel, 0, NULL, NULL));
    BAD("object.context", "event_wait_list[0]", enqueue(0, NULL, commands, 1, &stranger, NULL));
    BAD("object.context", "queues[0]", enqueue(1, &foreign, commands, NO_EVENTS));
    BAD("api.parameter", "num_queues|2",
        enqueue(2, LIST(cl_command_queue, q, second), commands, NO_EVENTS));
    REFUSED("api.parameter", "CL_QUEUE_PROFILING_ENABLE",
            enqueue(1, &timed, commands, NO_EVENTS) || clFinish(timed));
    OK(enqueue(0, NULL, commands, 1, &gate, NULL));
    REFUSED("api.parameter", "pending|CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR",
            (err = enqueue(0, NULL, commands, NO_EVENTS), clSetUserEventStatus(gate, 0), err));
    cl_int state;
    OK(clGetEventInfo(gate, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL));
    OK((state && clSetUserEventStatus(gate, CL_COMPLETE)) || clFinish(q) || release(commands));
    OK(clReleaseEvent(gate) || clReleaseEvent(stranger) || clReleaseCommandQueue(timed));
}

static cl_int read_on(cl_command_queue queue, cl_mem memory)
{
    return clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, 64, host, NO_EVENTS);
}

static void races(cl_kernel kernel, cl_command_queue second)
{
    void *commands = create(1, &q, NULL, NULL);
    cl_event filled;
    OK(record_after(commands, kernel, 0, NULL, NULL) || finalize(commands));
    GOOD(enqueue(0, NULL, commands, NO_EVENTS) || clFinish(q) || read_on(second, buffer));
    GOOD(clEnqueueFillBuffer(second, buffer, host, 4, 0, 64, 0, NULL, &filled) || clFlush(second) ||
         enqueue(0, NULL, commands, 1, &filled, NULL) || clReleaseEvent(filled));
    WARN("sync.race", "put|out|clEnqueueCommandBufferKHR",
         enqueue(0, NULL, commands, NO_EVENTS) || read_on(second, buffer));
    OK(clFinish(second) || release(commands));
}

static void *record_mutable(cl_kernel kernel, cl_properties fields, void **command)
{
    void *commands = create(1, &q, LIST(cl_properties, FLAGS, MUTABLE, 0), NULL);
    OK(record(commands, NULL, LIST(cl_properties, UPDATABLE_FIELDS, fields, 0), kernel, 1, NULL,
              &sixteen, &sixteen, 0, NULL, NULL, command));
    OK(finalize(commands));
    return commands;
}

static void updating(cl_kernel kernel, cl_command_queue second)
{
    void *command, *commands = record_mutable(kernel, ARGUMENTS, &command);
    cl_mem replacement = clCreateBuffer(ctx, 0, 64, NULL, NULL);
    GOOD(change_argument(commands, command, 0, sizeof replacement, &replacement));
    GOOD(enqueue(0, NULL, commands, NO_EVENTS) || read_on(second, buffer));
    GOOD(read_on(q, replacement));
    WARN("sync.race", "put", enqueue(0, NULL, commands, NO_EVENTS) || read_on(second, replacement));
    BLOCK("object.invalid", "configs[0]|mutable_handle", INVALID_MUTABLE_COMMAND,
          change(commands, (struct config){.command = host}));
    void *foreign, *others = record_mutable(kernel, ARGUMENTS, &foreign);
    BAD("object.invalid", "configs[0]|mutable_handle",
        change(commands, (struct config){.command = foreign}));
    OK(release(others));
    BAD("arg.size", "value|8", change_argument(commands, command, 1, 8, host));
    BAD("arg.index", "put|2", change_argument(commands, command, 2, 4, host));
    BAD("api.parameter", "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR",
        change(commands, (struct config){command, .global = &sixteen}));
    BAD("launch.range", "work_dim", change(commands, (struct config){command, .dimensions = 2}));
    BAD("api.parameter", "arg_list",
        change(commands, (struct config){command, .argument_count = 1}));
    REFUSED("api.parameter", "config_types[0]",
            update(commands, 1, LIST(cl_uint, 9), LIST(const void *, host)));
    OK(release(commands) || clReleaseMemObject(replacement));
}

/* Only the latest revision allows this. */
static void arguments_set_later(void)
{
    void *command, *commands = NULL;
    GOOD(!(commands =
               record_mutable(new_kernel(program, "put"), ARGUMENTS | GLOBAL_SIZE, &command)));
    GOOD(change_argument(commands, command, 0, sizeof buffer, &buffer));
    BAD("arg.unset", "value|clUpdateMutableCommandsKHR", enqueue(0, NULL, commands, NO_EVENTS));
    GOOD(change_argument(commands, command, 1, sizeof(cl_int), host));
    BAD("launch.work-group", "17|16",
        change(commands, (struct config){command, .global = LIST(size_t, 17)}));
    GOOD(enqueue(0, NULL, commands, NO_EVENTS));
    OK(release(commands));
}

int main(void)
{
    table_open();
    SKIP_UNLESS(device_says(CL_DEVICE_EXTENSIONS, "cl_khr_command_buffer"));
    create = fetch("clCreateCommandBufferKHR");
    finalize = fetch("clFinalizeCommandBufferKHR");
    release = fetch("clReleaseCommandBufferKHR");
    enqueue = fetch("clEnqueueCommandBufferKHR");
    record = fetch("clCommandNDRangeKernelKHR");
    update = fetch("clUpdateMutableCommandsKHR");
    program = new_program(
        "kernel void put(global int *out, int value) { out[get_global_id(0)] = value; }", NULL);
    buffer = new_buffer(0, 64);
    cl_kernel kernel = new_kernel(program, "put");
    OK(set_memory(kernel, 0, buffer) || clSetKernelArg(kernel, 1, sizeof(cl_int), host));
    cl_context other = clCreateContext(NULL, 1, &dev, NULL, NULL, NULL);
    cl_command_queue second = clCreateCommandQueue(ctx, dev, 0, NULL),
                     foreign = clCreateCommandQueue(other, dev, 0, NULL);

    creation(second, foreign);
    recording(kernel, second);
    enqueueing(kernel, second, foreign, other);
    races(kernel, second);
    if (update && (device_number(CAPABILITIES) & ARGUMENTS))
        updating(kernel, second);
    if (device_says(CL_DEVICE_VENDOR, "MOCK"))
        arguments_set_later();
    OK(clReleaseCommandQueue(second) || clReleaseCommandQueue(foreign) || clReleaseContext(other));
    return table_close();
}
