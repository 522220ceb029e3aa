// Handles that are dead, garbage, of another type or of another context.
#include "table.h"

static const char *source = "kernel void k(global int *out) { out[0] = 1; }";

static void garbage(void)
{
    void *unmapped = (void *)64;
    cl_mem buffer = new_buffer(0, 64);
    BLOCK("object.invalid", "platform", CL_INVALID_PLATFORM,
          clGetPlatformInfo(unmapped, CL_PLATFORM_NAME, 99, host, NULL));
    BLOCK("object.invalid", "device", CL_INVALID_DEVICE,
          clGetDeviceInfo(unmapped, CL_DEVICE_NAME, 99, host, NULL));
    BLOCK("object.invalid", "device|context#1", CL_INVALID_DEVICE,
          clCreateCommandQueue(ctx, (void *)ctx, 0, &err));
    BLOCK("object.invalid", "context|NULL", CL_INVALID_CONTEXT,
          clCreateBuffer(NULL, 0, 8, NULL, &err));
    BLOCK("object.invalid", "context", CL_INVALID_CONTEXT, clCreateUserEvent(unmapped, &err));
    BLOCK("object.invalid", "command_queue", CL_INVALID_COMMAND_QUEUE, clFinish((void *)host));
    BLOCK("object.invalid", "command_queue|buffer#1", CL_INVALID_COMMAND_QUEUE,
          clFlush((void *)buffer));
    BLOCK("object.invalid", "dst_buffer", CL_INVALID_MEM_OBJECT,
          clEnqueueCopyBuffer(q, buffer, (void *)&buffer, 0, 0, 4, NO_EVENTS));
    BLOCK("object.invalid", "mem_objects[1]", CL_INVALID_MEM_OBJECT,
          clEnqueueMigrateMemObjects(q, 2, LIST(cl_mem, buffer, unmapped), 0, NO_EVENTS));
    BLOCK("object.invalid", "sampler", CL_INVALID_SAMPLER, clRetainSampler(unmapped));
    BLOCK("object.invalid", "program", CL_INVALID_PROGRAM, clCreateKernel(unmapped, "k", &err));
    BLOCK("object.invalid", "kernel|NULL", CL_INVALID_KERNEL, clSetKernelArg(NULL, 0, 4, host));
    BLOCK("object.invalid", "kernel", CL_INVALID_KERNEL, launch_on(q, unmapped, 1));
    BLOCK("object.invalid", "event|buffer#1", CL_INVALID_EVENT, clReleaseEvent((void *)buffer));
    WARN("object.invalid", "NULL", clReleaseMemObject(NULL));
    WARN("object.invalid", "NULL", clReleaseEvent(NULL));
    WARN("object.invalid", "NULL", clReleaseKernel(NULL));
    GOOD(clEnqueueReadBuffer(q, buffer, CL_TRUE, 0, 64, host, NO_EVENTS));
}

/* Each handle is tried before another object can take its address. */
static void dead(void)
{
    cl_mem buffer = env_buffer(e, 64);
    GOOD(clRetainMemObject(buffer) || clReleaseMemObject(buffer) || clReleaseMemObject(buffer));
    BLOCK("object.released", "buffer#2|clCreateBuffer|clReleaseMemObject", CL_INVALID_MEM_OBJECT,
          clEnqueueWriteBuffer(q, buffer, CL_TRUE, 0, 4, host, NO_EVENTS));
    BLOCK("object.released", "buffer#2", CL_INVALID_MEM_OBJECT, clRetainMemObject(buffer));
    BLOCK("object.released", "buffer#2", CL_INVALID_MEM_OBJECT, clReleaseMemObject(buffer));
    BLOCK("object.released", "buffer#2", CL_INVALID_MEM_OBJECT, sub_buffer(buffer, 0, 0, 4));

    cl_command_queue queue = clCreateCommandQueue(ctx, dev, 0, NULL);
    OK(clReleaseCommandQueue(queue));
    BLOCK("object.released", "queue#2", CL_INVALID_COMMAND_QUEUE, clFinish(queue));

    cl_program program = env_program(e, source, NULL);
    cl_kernel kernel = clCreateKernel(program, "k", NULL);
    cl_mem argument = env_buffer(e, 64);
    OK(clReleaseMemObject(argument));
    BLOCK("object.released", "out|buffer#3", CL_INVALID_MEM_OBJECT,
          set_memory(kernel, 0, argument));
    OK(clReleaseKernel(kernel));
    BLOCK("object.released", "kernel#1", CL_INVALID_KERNEL, clSetKernelArg(kernel, 0, 4, host));
    BLOCK("object.released", "kernel#1", CL_INVALID_KERNEL, clCloneKernel(kernel, &err));
    OK(clReleaseProgram(program));
    BLOCK("object.released", "program#1", CL_INVALID_PROGRAM,
          clBuildProgram(program, 0, NULL, NULL, NULL, NULL));

    cl_event event = clCreateUserEvent(ctx, NULL);
    OK(clSetUserEventStatus(event, CL_COMPLETE));
    OK(clReleaseEvent(event));
    BLOCK("object.released", "event#1", CL_INVALID_EVENT,
          clGetEventInfo(event, CL_EVENT_CONTEXT, 8, host, NULL));

    cl_context context = clCreateContext(NULL, 1, &dev, NULL, NULL, NULL);
    OK(clReleaseContext(context));
    BLOCK("object.released", "context#2", CL_INVALID_CONTEXT,
          clCreateBuffer(context, 0, 8, NULL, &err));
}

static cl_int revive_parent(void)
{
    cl_mem parent = env_buffer(e, 64), child = sub_buffer(parent, 0, 0, 8);
    OK(clReleaseMemObject(parent));
    if (clRetainMemObject(parent) == CL_SUCCESS)
        clReleaseMemObject(parent);
    return clReleaseMemObject(child);
}

static void foreign(void)
{
    struct env far = env_open();
    cl_mem mine = new_buffer(0, 64), theirs = env_buffer(far, 64);
    cl_kernel kernel = env_kernel(far, source, "k");
    cl_event event = clCreateUserEvent(far.context, NULL), near = clCreateUserEvent(ctx, NULL);
    OK(clSetUserEventStatus(event, CL_COMPLETE) || clSetUserEventStatus(near, CL_COMPLETE));
    BAD("object.context", "context#1|context#3",
        clEnqueueReadBuffer(q, theirs, CL_TRUE, 0, 4, host, NO_EVENTS));
    BAD("object.context", "dst_buffer", clEnqueueCopyBuffer(q, mine, theirs, 0, 0, 4, NO_EVENTS));
    BAD("object.context", "mem_objects[1]",
        clEnqueueMigrateMemObjects(q, 2, LIST(cl_mem, mine, theirs), 0, NO_EVENTS));
    BAD("object.context", "event_wait_list[1]",
        clEnqueueMarkerWithWaitList(q, 2, LIST(cl_event, near, event), NULL));
    BAD("object.context", "event_list[1]", clWaitForEvents(2, LIST(cl_event, near, event)));
    BAD("object.context", "out", set_memory(kernel, 0, mine));
    GOOD(set_memory(kernel, 0, theirs));
    BAD("object.context", "kernel#2|queue#1", launch_on(q, kernel, 1));
    GOOD(launch_on(far.queue, kernel, 1) || clFinish(far.queue));

    cl_program header = clCreateProgramWithSource(far.context, 1, &source, NULL, NULL);
    BAD("object.context", "input_headers[0]",
        clCompileProgram(from_source(source), 0, NULL, NULL, 1, &header, LIST(const char *, "h.h"),
                         NULL, NULL));
    OK(clCompileProgram(header, 0, NULL, NULL, 0, NULL, NULL, NULL, NULL));
    BAD("object.context", "input_programs[0]",
        clLinkProgram(ctx, 0, NULL, NULL, 1, &header, NULL, NULL, &err));
    OK(clReleaseProgram(header) || clReleaseKernel(kernel) || clReleaseMemObject(theirs));
    OK(clReleaseEvent(event) || clReleaseEvent(near));
    env_close(far);
}

int main(void)
{
    table_open();
    garbage();
    dead();
    foreign();
    WARN("object.released", "", revive_parent());
    return table_close();
}
