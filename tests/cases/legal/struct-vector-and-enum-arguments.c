/* Arguments are a padded struct, three-element vectors, an enum, a half pointer, local memory and
 * an integer that equals a released handle. */
#include "tests/support/case.h"
#include <stdint.h>

static const char *source =
    "struct pair { char tag; int value; };\n"
    "enum mode { OFF, ON = 5 };\n"
    "kernel void k(global int *out, struct pair s, float3 f, uchar3 c, enum mode m,\n"
    "              global const half *h, local int *scratch, ulong cookie, unsigned short u)\n"
    "{\n"
    "    scratch[0] = s.tag + s.value;\n"
    "    out[0] = scratch[0]; out[1] = f.z; out[2] = c.z; out[3] = m;\n"
    "    out[4] = vload_half(0, h); out[5] = cookie != 0; out[6] = u;\n"
    "}\n";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_kernel kernel = env_kernel(e, source, "k");
    cl_half two = 0x4000;
    cl_mem out = env_buffer(e, 7 * sizeof(cl_int));
    cl_mem halves = clCreateBuffer(e.context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, sizeof two,
                                   &two, &status);
    OK(status);
    cl_mem gone = env_buffer(e, 4);
    cl_ulong cookie = (uintptr_t)gone;
    OK(clReleaseMemObject(gone));

    struct {
        cl_char tag;
        cl_int value;
    } pair = {1, 10};
    cl_float3 f = {{1, 2, 3}};
    cl_uchar3 c = {{4, 5, 6}};
    cl_int mode = 5;
    cl_ushort u = 9;
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    OK(clSetKernelArg(kernel, 1, sizeof pair, &pair));
    OK(clSetKernelArg(kernel, 2, sizeof f, &f));
    OK(clSetKernelArg(kernel, 3, sizeof c, &c));
    OK(clSetKernelArg(kernel, 4, sizeof mode, &mode));
    OK(clSetKernelArg(kernel, 5, sizeof halves, &halves));
    OK(clSetKernelArg(kernel, 6, sizeof(cl_mem), NULL));
    OK(clSetKernelArg(kernel, 7, sizeof cookie, &cookie));
    OK(clSetKernelArg(kernel, 8, sizeof u, &u));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));

    cl_int got[7], want[7] = {11, 3, 6, 5, 2, 1, 9};
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    REQUIRE(!memcmp(got, want, sizeof got));
    OK(clReleaseMemObject(halves));
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
    env_close(e);
    return 0;
}
