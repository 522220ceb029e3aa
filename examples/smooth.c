/* Smooths a series of readings and adds them up. Every call here is right and succeeds; the two
 * mistakes are in the kernels of smooth.cl. Run it with scripts/demo, or:
 *
 *     cc -g smooth.c -o smooth -lOpenCL
 *     OPENCL_LAYERS=libcldiag.so CLDIAG_CHECKS=all ./smooth
 *
 * An argument names the folder of smooth.cl. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>

enum { COUNT = 1024, GROUP = 64 };

static void launch(cl_command_queue queue, cl_program program, const char *name, cl_mem in,
                   cl_mem out)
{
    size_t count = COUNT, group = GROUP;
    cl_kernel kernel = clCreateKernel(program, name, NULL);
    clSetKernelArg(kernel, 0, sizeof(cl_mem), &in);
    clSetKernelArg(kernel, 1, sizeof(cl_mem), &out);
    clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &count, &group, 0, NULL, NULL);
    clReleaseKernel(kernel);
}

int main(int argc, char **argv)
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
    const char *source = "#include \"smooth.cl\"\n";
    char options[4096];
    snprintf(options, sizeof options, "-I %s", argc > 1 ? argv[1] : ".");
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    if (clBuildProgram(program, 0, NULL, options, NULL, NULL) != CL_SUCCESS) {
        fputs("smooth.cl was not found, or did not build.\n", stderr);
        return 1;
    }

    float data[COUNT], sums[COUNT / GROUP];
    for (int i = 0; i < COUNT; i++)
        data[i] = 1.0F;
    cl_mem readings = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof data, data, NULL);
    cl_mem smoothed = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof data, NULL, NULL);
    cl_mem totals = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof sums, NULL, NULL);
    launch(queue, program, "smooth", readings, smoothed);
    launch(queue, program, "add_up", smoothed, totals);
    clEnqueueReadBuffer(queue, totals, CL_TRUE, 0, sizeof sums, sums, 0, NULL, NULL);
    printf("the first %d readings add up to %g; it should be %d\n", GROUP, sums[0], GROUP);

    clReleaseMemObject(totals);
    clReleaseMemObject(smoothed);
    clReleaseMemObject(readings);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return 0;
}
