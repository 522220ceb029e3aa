/* A kernel comes from a header, a library and an object that clBuildProgram never saw. */
#include "tests/support/case.h"

static cl_program from_source(struct env e, const char *source)
{
    cl_int status;
    cl_program program = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);
    return program;
}

int main(void)
{
    struct env e = env_open();
    cl_int status, value = 21, result = 0;
    const char *header_name = "twice.h";
    cl_program header = from_source(e, "int twice(int x);\n");
    cl_program helper = from_source(e, "int twice(int x) { return 2 * x; }\n");
    cl_program user = from_source(
        e, "#include \"twice.h\"\nkernel void k(global int *p, int v) { *p = twice(v); }\n");
    OK(clCompileProgram(helper, 0, NULL, NULL, 0, NULL, NULL, NULL, NULL));
    OK(clCompileProgram(user, 0, NULL, NULL, 1, &header, &header_name, NULL, NULL));
    cl_program library =
        clLinkProgram(e.context, 0, NULL, "-create-library", 1, &helper, NULL, NULL, &status);
    OK(status);
    cl_program inputs[] = {user, library};
    cl_program linked = clLinkProgram(e.context, 0, NULL, NULL, 2, inputs, NULL, NULL, &status);
    OK(status);
    OK(clReleaseProgram(header));
    OK(clReleaseProgram(helper));
    OK(clReleaseProgram(user));
    OK(clReleaseProgram(library));

    cl_kernel kernel = clCreateKernel(linked, "k", &status);
    OK(status);
    cl_mem out = env_buffer(e, 4);
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    OK(clSetKernelArg(kernel, 1, sizeof value, &value));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == 42);
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
    OK(clReleaseProgram(linked));
    env_close(e);
    return 0;
}
