/* Subtracts a baseline from a series of readings. The program has four mistakes of kinds that
 * ship in real software, and like much real software it ignores most status codes. Run it with
 * scripts/demo, or:
 *
 *     cc -g mistakes.c -o mistakes -lOpenCL
 *     OPENCL_LAYERS=libcldiag.so ./mistakes
 */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>

enum { COUNT = 1000 };

static const char *source =
    "kernel void delta(global float *values, global const float *subtract, int start, int end)\n"
    "{\n"
    "    int i = get_global_id(0);\n"
    "    if (i >= start && i < end)\n"
    "        values[i] -= subtract[i];\n"
    "}\n";

static cl_kernel load_kernel(cl_context context)
{
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    clBuildProgram(program, 0, NULL, NULL, NULL, NULL);
    cl_kernel kernel = clCreateKernel(program, "delta", NULL);
    clReleaseProgram(program);
    return kernel;
}

static void run_delta(cl_command_queue queue, cl_kernel kernel, cl_mem values, cl_mem subtract)
{
    cl_int start = 0, end = COUNT;
    size_t global_size = COUNT;
    clSetKernelArg(kernel, 0, sizeof(cl_mem), &values);
    clSetKernelArg(kernel, 1, sizeof(cl_mem), &subtract);
    /* Mistake 1: the size was copied from the line above. The launch then lacks an argument. */
    clSetKernelArg(kernel, 2, sizeof(cl_mem), &start);
    clSetKernelArg(kernel, 3, sizeof(cl_int), &end);
    clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global_size, NULL, 0, NULL, NULL);
}

int main(void)
{
    cl_platform_id platform;
    cl_device_id device;
    if (clGetPlatformIDs(1, &platform, NULL) != CL_SUCCESS ||
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) != CL_SUCCESS) {
        fputs("No OpenCL device was found.\n", stderr);
        return 1;
    }
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_kernel kernel = load_kernel(context);

    float readings[COUNT], baseline[COUNT];
    for (int i = 0; i < COUNT; i++) {
        readings[i] = 20.0F + (float)i;
        baseline[i] = 20.0F;
    }
    cl_mem values = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof readings, readings, NULL);
    cl_mem subtract =
        clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof baseline, baseline, NULL);
    run_delta(queue, kernel, values, subtract);

    /* Mistake 2: to skip the first reading, the size must shrink as the offset grows. */
    clEnqueueReadBuffer(queue, values, CL_TRUE, sizeof(float), sizeof readings, readings, 0, NULL,
                        NULL);
    printf("reading 1 is %g above the baseline; it should be 1\n", readings[0]);

    /* Mistake 3: this query gives a cl_uint, so half of the variable keeps what it held. */
    size_t units = 0;
    clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, NULL);
    printf("ran on %zu compute units\n", units);

    /* Mistake 4: subtract is never released. */
    clReleaseMemObject(values);
    clReleaseKernel(kernel);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return 0;
}
