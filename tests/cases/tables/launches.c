// Ranges, work-groups, resources and the state of the arguments at a launch.
#include "table.h"

static const char *source =
    "kernel void simple(global int *out) { out[0] = 1; }\n"
    "kernel __attribute__((reqd_work_group_size(4, 2, 1))) void tiled(global int *out) { out[0] = "
    "1; }\n"
    "kernel void shared(global int *out, local int *a, local int *b) { a[0] = 1; b[0] = 2; out[0] "
    "= a[0] + b[0]; }\n"
    "kernel void lookup(global int *out, constant int *table) { out[0] = table[0]; }\n"
    "kernel void three(global int *out, int first, float second) { out[0] = first + (int)second; "
    "}\n";

static cl_program program;
static cl_mem out;

static cl_kernel writing_out(const char *name)
{
    cl_kernel kernel = new_kernel(program, name);
    OK(set_memory(kernel, 0, out));
    return kernel;
}

static cl_int launch(cl_kernel kernel, cl_uint dimensions, const size_t *global,
                     const size_t *local)
{
    return clEnqueueNDRangeKernel(q, kernel, dimensions, NULL, global, local, NO_EVENTS);
}

static void ranges(void)
{
    cl_kernel simple = writing_out("simple"), tiled = writing_out("tiled");
    size_t four[4] = {1, 1, 1, 1}, items[3], most = device_number(CL_DEVICE_MAX_WORK_GROUP_SIZE);
    OK(clGetDeviceInfo(dev, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof items, items, NULL));
    GOOD(launch(simple, 3, four, four));
    BAD("launch.range", "work_dim|0", launch(simple, 0, four, NULL));
    BAD("launch.range", "work_dim|4|CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS",
        launch(simple, 4, four, NULL));
    GOOD(launch(simple, 2, XYZ(1, 0, 0), NULL));
    GOOD(clEnqueueNDRangeKernel(q, simple, 1, XYZ(1000, 0, 0), four, four, NO_EVENTS));
    BAD("launch.range", "global_work_offset[0]",
        clEnqueueNDRangeKernel(q, simple, 1, XYZ(SIZE_MAX, 0, 0), XYZ(2, 0, 0), four, NO_EVENTS));
    BAD("launch.work-group", "10|4|12|simple", launch(simple, 1, XYZ(10, 0, 0), XYZ(4, 0, 0)));
    BAD("launch.work-group", "local_work_size[1]|7|2",
        launch(simple, 2, XYZ(8, 7, 0), XYZ(4, 2, 0)));
    BAD("launch.work-group", "local_work_size|0", launch(simple, 2, XYZ(8, 8, 0), XYZ(4, 0, 0)));
    BAD("launch.work-group", say("%zu", 2 * most),
        launch(simple, 2, XYZ(most / 2, 4, 0), XYZ(most / 2, 4, 0)));
    BAD("launch.work-group", say("%zu", items[2] + 1),
        launch(simple, 3, XYZ(1, 1, items[2] + 1), XYZ(1, 1, items[2] + 1)));
    GOOD(launch(tiled, 2, XYZ(8, 8, 0), XYZ(4, 2, 0)));
    BAD("launch.work-group", "reqd_work_group_size|tiled",
        launch(tiled, 2, XYZ(8, 8, 0), XYZ(2, 4, 0)));
    BAD("launch.work-group", "reqd_work_group_size", launch(tiled, 1, XYZ(8, 0, 0), XYZ(4, 0, 0)));
    GOOD(clEnqueueTask(q, simple, NO_EVENTS));
    BAD("launch.work-group", "reqd_work_group_size", clEnqueueTask(q, tiled, NO_EVENTS));
}

static void resources(void)
{
    cl_kernel shared = writing_out("shared"), lookup = writing_out("lookup");
    size_t local = device_number(CL_DEVICE_LOCAL_MEM_SIZE);
    size_t constant = device_number(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE);
    OK(clSetKernelArg(shared, 1, local / 2, NULL));
    OK(clSetKernelArg(shared, 2, local / 4, NULL));
    GOOD(launch_on(q, shared, 1));
    OK(clSetKernelArg(shared, 2, local / 2 + 1024, NULL));
    BAD("launch.resources", say("%zu|CL_DEVICE_LOCAL_MEM_SIZE|shared", local),
        launch_on(q, shared, 1));
    OK(clSetKernelArg(shared, 2, 4, NULL));
    GOOD(launch_on(q, shared, 1));
    if (constant > 1 << 24)
        return;
    OK(set_memory(lookup, 1, own_memory(env_buffer(e, constant))));
    GOOD(launch_on(q, lookup, 1));
    OK(set_memory(lookup, 1, own_memory(env_buffer(e, constant + 4))));
    EITHER("launch.resources", say("table|%zu|CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", constant),
           launch_on(q, lookup, 1));
}

static void arguments(void)
{
    cl_kernel three = writing_out("three");
    BAD("arg.unset", "three|first|second", launch_on(q, three, 1));
    OK(clSetKernelArg(three, 1, sizeof(cl_int), host));
    BAD("arg.size", "second", clSetKernelArg(three, 2, sizeof(cl_double), host));
    REFUSED("arg.unset", "second", clEnqueueTask(q, three, NO_EVENTS));
    OK(clSetKernelArg(three, 2, sizeof(cl_float), host));
    GOOD(launch_on(q, three, 1));

    cl_mem brief = env_buffer(e, 64);
    OK(set_memory(three, 0, brief));
    OK(clReleaseMemObject(brief));
    BAD("arg.released", "out|three", launch_on(q, three, 1));
    /* A new buffer is likely to get the old one's address. */
    cl_mem successor = new_buffer(0, 64);
    BAD("arg.released", "out", launch_on(q, three, 1));
    OK(set_memory(three, 0, successor));
    GOOD(launch_on(q, three, 1));
}

static void CL_CALLBACK native(void *block)
{
    (void)block;
}

static cl_int run_native(void *block, size_t size, cl_uint count, const cl_mem *list,
                         const void **places)
{
    return clEnqueueNativeKernel(q, native, block, size, count, list, places, NO_EVENTS);
}

static void native_kernels(void)
{
    cl_mem block[1] = {out};
    const void *places[1] = {block};
    if (!(device_number(CL_DEVICE_EXECUTION_CAPABILITIES) & CL_EXEC_NATIVE_KERNEL)) {
        BAD("api.parameter", "CL_EXEC_NATIVE_KERNEL", run_native(NULL, 0, 0, NULL, NULL));
        return;
    }
    GOOD(run_native(block, sizeof block, 1, &out, places));
    BAD("api.parameter", "user_func",
        clEnqueueNativeKernel(q, NULL, NULL, 0, 0, NULL, NULL, NO_EVENTS));
    BAD("api.parameter", "args|cb_args", run_native(NULL, 8, 0, NULL, NULL));
    BAD("api.parameter", "cb_args", run_native(block, 0, 0, NULL, NULL));
    BAD("api.parameter", "mem_list", run_native(block, 8, 1, NULL, places));
    BAD("api.parameter", "args_mem_loc", run_native(block, 8, 1, &out, NULL));
    BAD("api.parameter", "num_mem_objects", run_native(block, 8, 0, &out, places));
    BLOCK("object.invalid", "mem_list[0]", CL_INVALID_MEM_OBJECT,
          run_native(block, 8, 1, LIST(cl_mem, (cl_mem)host), places));
}

int main(void)
{
    table_open();
    program = new_program(source, NULL);
    out = new_buffer(0, 64);
    ranges();
    resources();
    arguments();
    native_kernels();
    return table_close();
}
