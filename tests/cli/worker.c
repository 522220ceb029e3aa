/* Does what its arguments say, in order, after opening a device. */
#include "tests/support/case.h"

#include <signal.h>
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
