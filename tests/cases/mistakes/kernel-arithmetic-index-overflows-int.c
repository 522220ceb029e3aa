// After thirteen hours of audio the sample number overflows an int, though the mask keeps the
// index inside the table.
// rule: kernel.arithmetic
// says: oscillate | second
#include "tests/support/case.h"

static const char *source =
    "kernel void oscillate(global const int *wave, global int *audio, int second, int rate)\n"
    "{\n"
    "    int i = get_global_id(0);\n"
#ifdef FIXED
    "    audio[i] = wave[((long)second * rate + i) & 255];\n"
#else
    "    audio[i] = wave[(second * rate + i) & 255]; /* THERE */\n"
#endif
    "}\n";

static cl_mem upload(struct env e, void *data, size_t bytes)
{
    cl_int status;
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, bytes, data, &status);
    OK(status);
    return buffer;
}

/* Ints that count up from first. */
static cl_mem ramp(struct env e, int count, int first)
{
    cl_int values[count];
    for (int i = 0; i < count; i++)
        values[i] = first + i;
    return upload(e, values, sizeof values);
}

int main(void)
{
    struct env e = env_open();
    cl_int second = 13 * 3600, rate = 48000, got[64];
    cl_kernel kernel = env_kernel(e, source, "oscillate");
    cl_mem wave = ramp(e, 256, 0), audio = env_buffer(e, sizeof got);
    OK(clSetKernelArg(kernel, 0, sizeof wave, &wave));
    OK(clSetKernelArg(kernel, 1, sizeof audio, &audio));
    OK(clSetKernelArg(kernel, 2, sizeof second, &second));
    OK(clSetKernelArg(kernel, 3, sizeof rate, &rate));
    size_t global = 64, local = 32;

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
#ifdef FIXED
    OK(clEnqueueReadBuffer(e.queue, audio, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 64; i++)
        REQUIRE(got[i] == ((cl_long)second * rate + i) % 256);
#endif
    clReleaseMemObject(audio);
    clReleaseMemObject(wave);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
