// A row pointer moves by a pitch in bytes instead of elements, and a helper reads through it.
// rule: kernel.bounds
// says: brightest | pixels
#include "tests/support/case.h"

static const char *source = "ushort row_maximum(global const ushort *row, int width)\n"
                            "{\n"
                            "    ushort best = 0;\n"
                            "    while (width--)\n"
                            "        best = max(best, *row++); /* THERE */\n"
                            "    return best;\n"
                            "}\n"
                            "kernel void brightest(global const ushort *pixels, global int "
                            "*maxima, int width, int pitch_in_bytes)\n"
                            "{\n"
                            "    int y = get_global_id(0);\n"
#ifdef FIXED
                            "    pixels += y * (pitch_in_bytes / sizeof *pixels);\n"
#else
                            "    pixels += y * pitch_in_bytes;\n"
#endif
                            "    maxima[y] = row_maximum(pixels, width);\n"
                            "}\n";

static cl_mem upload(struct env e, void *data, size_t bytes)
{
    cl_int status;
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, bytes, data, &status);
    OK(status);
    return buffer;
}

int main(void)
{
    struct env e = env_open();
    cl_ushort picture[8 * 16];
    cl_int width = 12, pitch = 16 * sizeof(cl_ushort), got[8];
    for (int i = 0; i < 8 * 16; i++)
        picture[i] = i;
    cl_kernel kernel = env_kernel(e, source, "brightest");
    cl_mem pixels = upload(e, picture, sizeof picture), maxima = env_buffer(e, sizeof got);
    OK(clSetKernelArg(kernel, 0, sizeof pixels, &pixels));
    OK(clSetKernelArg(kernel, 1, sizeof maxima, &maxima));
    OK(clSetKernelArg(kernel, 2, sizeof width, &width));
    OK(clSetKernelArg(kernel, 3, sizeof pitch, &pitch));
    size_t global = 8, local = 8;

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
#ifdef FIXED
    OK(clEnqueueReadBuffer(e.queue, maxima, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 8; i++)
        REQUIRE(got[i] == 16 * i + 11);
#endif
    clReleaseMemObject(maxima);
    clReleaseMemObject(pixels);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
