/* Does what its arguments say, in order, after opening a device. */
#include "tests/support/case.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static const char *const source = "kernel void scale(global int *v, int n) { v[0] = n; }";

static void wrong_size(struct env e)
{
    cl_kernel kernel = env_kernel(e, source, "scale");
    cl_long wide = 1;
    clSetKernelArg(kernel, 1, sizeof wide, &wide); /* wrong size */
    clReleaseKernel(kernel);
}

static void empty_buffer(struct env e)
{
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_READ_WRITE, 0, NULL, NULL);
    if (buffer)
        clReleaseMemObject(buffer);
}

static void launch_ten_times(struct env e)
{
    cl_kernel kernel = env_kernel(e, source, "scale");
    cl_mem buffer = env_buffer(e, 64);
    OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    OK(clSetKernelArg(kernel, 1, sizeof(cl_int), &(cl_int){1}));
    for (size_t rows = 1; rows <= 10; rows++)
        OK(clEnqueueNDRangeKernel(e.queue, kernel, 2, NULL, (size_t[]){8, rows}, (size_t[]){4, 1},
                                  0, NULL, NULL));
    OK(clFinish(e.queue));
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
}

static void launch_with_values(struct env e)
{
    cl_kernel kernel = env_kernel(e,
                                  "kernel void mix(global int *none, local int *tile, float gain, "
                                  "short shift, uint count, int4 wide) {}",
                                  "mix");
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), NULL));
    OK(clSetKernelArg(kernel, 1, 256, NULL));
    OK(clSetKernelArg(kernel, 2, sizeof(cl_float), &(cl_float){1.5F}));
    OK(clSetKernelArg(kernel, 3, sizeof(cl_short), &(cl_short){-3}));
    OK(clSetKernelArg(kernel, 4, sizeof(cl_uint), &(cl_uint){4000000000}));
    OK(clSetKernelArg(kernel, 5, sizeof(cl_int4), &(cl_int4){{0}}));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, (size_t[]){8}, NULL, 0, NULL, NULL));
    OK(clFinish(e.queue));
    clReleaseKernel(kernel);
}

static void load_cut_binary(struct env e)
{
    const unsigned char *binary = (const unsigned char *)"MOC";
    cl_program program =
        clCreateProgramWithBinary(e.context, 1, &e.device, &(size_t){3}, &binary, NULL, NULL);
    if (program)
        clReleaseProgram(program);
}

int main(int argc, char **argv)
{
    struct env e = env_open();
    int status = 0;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (!strcmp(word, "size"))
            wrong_size(e);
        else if (!strcmp(word, "empty"))
            empty_buffer(e);
        else if (!strcmp(word, "warn"))
            clReleaseMemObject(NULL);
        else if (!strcmp(word, "launch"))
            launch_ten_times(e);
        else if (!strcmp(word, "values"))
            launch_with_values(e);
        else if (!strcmp(word, "query"))
            REQUIRE(clGetDeviceInfo(e.device, 0x4fff, 0, NULL, &(size_t){0}) != CL_SUCCESS);
        else if (!strcmp(word, "full"))
            REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, 1}) == 0);
        else if (!strcmp(word, "binary"))
            load_cut_binary(e);
        else if (!strcmp(word, "kill"))
            raise(SIGKILL);
        else if (!strcmp(word, "_exit"))
            _exit(0);
        else if (!strcmp(word, "fail"))
            status = 5;
        else
            REQUIRE(!strcmp(word, "exec") && execvp(argv[i + 1], argv + i + 1) == 0);
    }
    env_close(e);
    return status;
}
