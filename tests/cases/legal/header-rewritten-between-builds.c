/* A tuner rewrites one generated header for each variant, builds all variants first, and makes
 * their kernels afterwards. */
#include "tests/support/case.h"
#include <unistd.h>

int main(void)
{
    struct env e = env_open();
    char folder[] = "/tmp/variant-XXXXXX", path[64], options[64];
    REQUIRE(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/variant.h", folder);
    snprintf(options, sizeof options, "-I %s", folder);
    const char *source =
        "#include \"variant.h\"\n"
        "kernel void last(global float *out, taps_t taps) { *out = taps.weight[TAPS - 1]; }";
    cl_program programs[3];
    for (int i = 0; i < 3; i++) {
        FILE *header = fopen(path, "w");
        /* Only the compiler can size a packed struct, and it would see the last header. */
        fputs(i == 1 ? "#pragma pack(push, 4)\n" : "", header);
        fprintf(header, "#define TAPS %d\ntypedef struct { float weight[TAPS]; } taps_t;\n",
                4 << i);
        fputs(i == 1 ? "#pragma pack(pop)\n" : "", header);
        fclose(header);
        programs[i] = env_program(e, source, options);
    }
    cl_float weights[16] = {[3] = 4, [7] = 8, [15] = 16}, got;
    cl_mem out = env_buffer(e, sizeof got);
    for (int i = 0; i < 3; i++) {
        cl_int status;
        cl_kernel kernel = clCreateKernel(programs[i], "last", &status);
        OK(status);
        OK(clSetKernelArg(kernel, 0, sizeof out, &out));
        OK(clSetKernelArg(kernel, 1, (4 << i) * sizeof(cl_float), weights));
        OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
        OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof got, &got, 0, NULL, NULL));
        REQUIRE(got == 4 << i);
        OK(clReleaseKernel(kernel));
        OK(clReleaseProgram(programs[i]));
    }
    unlink(path);
    rmdir(folder);
    OK(clReleaseMemObject(out));
    env_close(e);
    return 0;
}
