/* Correct work that touches most of what the layer keeps track of, and checks its own results.
 * It makes no query, so each one that the driver sees is the layer's. */
#ifndef TESTS_ROBUSTNESS_WORK_H
#define TESTS_ROBUSTNESS_WORK_H

#include "tests/support/case.h"

#include <stdatomic.h>

enum { ITEMS = 64, BYTES = ITEMS * sizeof(cl_int) };

static const char work_source[] =
    "typedef struct { int x[4]; } box;\n"
    "kernel void scale(global float *out, global const float *in, int n, box b, local int *t)\n"
    "{ out[get_global_id(0)] = in[get_global_id(0)] * n; }\n";

static inline void set_arguments(cl_kernel kernel, cl_mem out, cl_mem in)
{
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    OK(clSetKernelArg(kernel, 1, sizeof in, &in));
    OK(clSetKernelArg(kernel, 2, sizeof(cl_int), &(cl_int){2}));
    OK(clSetKernelArg(kernel, 3, sizeof(cl_int4), &(cl_int4){{0}}));
    OK(clSetKernelArg(kernel, 4, 64, NULL));
}

/* The bytes go through two queues, ordered by events, with a launch on the way. */
static inline void work_with_buffers(struct env e, cl_kernel kernel)
{
    cl_int sent[ITEMS], received[ITEMS] = {0}, status;
    for (int i = 0; i < ITEMS; i++)
        sent[i] = i + 1;
    cl_command_queue second = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    cl_mem in = env_buffer(e, BYTES), out = env_buffer(e, BYTES), whole = env_buffer(e, 2 * BYTES);
    cl_mem half = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                    &(cl_buffer_region){BYTES, BYTES}, &status);
    OK(status);
    cl_event gate = clCreateUserEvent(e.context, NULL), written, launched;
    OK(clEnqueueWriteBuffer(e.queue, in, CL_FALSE, 0, BYTES, sent, 1, &gate, &written));
    set_arguments(kernel, out, in);
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){ITEMS}, &(size_t){8}, 0, NULL,
                              &launched));
    OK(clFlush(e.queue));
    OK(clEnqueueCopyBuffer(second, in, half, 0, 0, BYTES, 1, &written, NULL));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clEnqueueReadBuffer(second, whole, CL_TRUE, BYTES, BYTES, received, 0, NULL, NULL));
    REQUIRE(!memcmp(sent, received, BYTES));
    OK(clEnqueueFillBuffer(second, out, &(cl_int){7}, sizeof(cl_int), 0, BYTES, 1, &launched,
                           NULL));
    cl_int *mapped =
        clEnqueueMapBuffer(second, out, CL_TRUE, CL_MAP_READ, 0, BYTES, 0, NULL, NULL, &status);
    REQUIRE(mapped && mapped[0] == 7 && mapped[ITEMS - 1] == 7);
    OK(clEnqueueUnmapMemObject(second, out, mapped, 0, NULL, NULL));
    OK(clFinish(second));
    OK(clWaitForEvents(1, &launched));
    OK(clReleaseEvent(gate) | clReleaseEvent(written) | clReleaseEvent(launched));
    OK(clReleaseMemObject(in) | clReleaseMemObject(out));
    OK(clReleaseMemObject(half) | clReleaseMemObject(whole));
    OK(clReleaseCommandQueue(second));
}

static inline void work_with_image_and_svm(struct env e)
{
    cl_int sent[ITEMS] = {1, 2, 3}, received[ITEMS] = {0}, status;
    const size_t origin[3] = {0}, region[3] = {8, 8, 1};
    cl_mem image =
        clCreateImage2D(e.context, CL_MEM_COPY_HOST_PTR, &(cl_image_format){CL_RGBA, CL_UNORM_INT8},
                        8, 8, 0, sent, &status);
    OK(status);
    OK(clEnqueueReadImage(e.queue, image, CL_TRUE, origin, region, 0, 0, received, 0, NULL, NULL));
    REQUIRE(!memcmp(sent, received, BYTES));
    OK(clReleaseMemObject(image));

    void *shared = clSVMAlloc(e.context, CL_MEM_READ_WRITE, BYTES, 0);
    REQUIRE(shared);
    OK(clEnqueueSVMMemFill(e.queue, shared, &(cl_int){5}, sizeof(cl_int), BYTES, 0, NULL, NULL));
    OK(clEnqueueSVMMemcpy(e.queue, CL_FALSE, received, shared, BYTES, 0, NULL, NULL));
    OK(clFinish(e.queue));
    REQUIRE(received[0] == 5 && received[ITEMS - 1] == 5);
    clSVMFree(e.context, shared);
}

struct errand {
    struct env env;
    cl_mem buffer;
    _Atomic int callbacks;
};

static inline void CL_CALLBACK on_destroyed(cl_mem buffer, void *errand)
{
    (void)buffer;
    ((struct errand *)errand)->callbacks++;
}

static inline void CL_CALLBACK on_complete(cl_event event, cl_int status, void *user)
{
    struct errand *errand = user;
    OK(status);
    OK(clEnqueueFillBuffer(errand->env.queue, errand->buffer, &(cl_int){9}, sizeof(cl_int), 0,
                           BYTES, 0, NULL, NULL));
    OK(clFlush(errand->env.queue));
    OK(clReleaseMemObject(errand->buffer) | clReleaseEvent(event));
    errand->callbacks++;
}

static inline void CL_CALLBACK on_built(cl_program program, void *errand)
{
    OK(clReleaseKernel(clCreateKernel(program, "scale", NULL)));
    ((struct errand *)errand)->callbacks++;
}

/* Each callback calls OpenCL again, and one of them sets off another. */
static inline void work_with_callbacks(struct env e)
{
    struct errand errand = {e, env_buffer(e, BYTES), 0};
    cl_event gate = clCreateUserEvent(e.context, NULL), marker;
    cl_program program =
        clCreateProgramWithSource(e.context, 1, &(const char *){work_source}, NULL, NULL);
    OK(clSetMemObjectDestructorCallback(errand.buffer, on_destroyed, &errand));
    OK(clEnqueueMarkerWithWaitList(e.queue, 1, &gate, &marker));
    OK(clSetEventCallback(marker, CL_COMPLETE, on_complete, &errand));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clBuildProgram(program, 0, NULL, "-DN=1", on_built, &errand));
    while (errand.callbacks < 3)
        OK(clFinish(e.queue));
    OK(clReleaseEvent(gate) | clReleaseProgram(program));
}

static inline void work(struct env e)
{
    cl_kernel kernel = env_kernel(e, work_source, "scale");
    work_with_buffers(e, kernel);
    work_with_image_and_svm(e);
    work_with_callbacks(e);
    OK(clReleaseKernel(kernel));
}

/* One mistake for each of the rules in MISTAKES (robust.py). The mock driver survives them all. */
static inline void make_mistakes(struct env e)
{
    cl_int bytes[2 * ITEMS] = {0};
    cl_kernel kernel = env_kernel(e, work_source, "scale");
    cl_mem in = env_buffer(e, BYTES), out = env_buffer(e, BYTES);
    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){ITEMS}, NULL, 0, NULL, NULL);
    clSetKernelArg(kernel, 2, sizeof(cl_long), &(cl_long){2});
    set_arguments(kernel, out, in);
    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){1 << 20}, &(size_t){1 << 20}, 0,
                           NULL, NULL);
    clEnqueueReadBuffer(e.queue, in, CL_TRUE, 0, sizeof bytes, bytes, 0, NULL, NULL);
    OK(clFinish(e.queue));

    cl_command_queue second = clCreateCommandQueue(e.context, e.device, 0, NULL);
    OK(clEnqueueFillBuffer(e.queue, out, bytes, sizeof *bytes, 0, BYTES, 0, NULL, NULL));
    OK(clEnqueueFillBuffer(second, out, bytes, sizeof *bytes, 0, BYTES, 0, NULL, NULL));
    OK(clFinish(e.queue) | clFinish(second));

    cl_program broken =
        clCreateProgramWithSource(e.context, 1, &(const char *){"#error broken\n"}, NULL, NULL);
    REQUIRE(clBuildProgram(broken, 0, NULL, NULL, NULL, NULL) == CL_BUILD_PROGRAM_FAILURE);
    OK(clReleaseProgram(broken) | clReleaseKernel(kernel) | clReleaseCommandQueue(second));
    OK(clReleaseMemObject(out)); /* `in` is leaked. */
}

#endif
