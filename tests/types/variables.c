/* Each marked line gets a finding, and no other does. */
#include "tests/support/case.h"

#include <stdint.h>

enum { N = 16 };
enum { OUT, GAIN, COUNT, STRIDE, TINT, WIDE, BIAS, PATTERN };

static struct env e;
static cl_program program;
static cl_kernel values;
static cl_mem data, out;

#define SEPARATE static __attribute__((noinline))
#define SET(index, variable) OK(clSetKernelArg(values, index, sizeof(variable), &(variable)))
#define UPLOAD(size, from)                                                                         \
    OK(clEnqueueWriteBuffer(e.queue, data, CL_TRUE, 0, size, from, 0, NULL, NULL))
#define COUNT_UP(array, count)                                                                     \
    for (int i = 0; i < (count); i++)                                                              \
    (array)[i] = i + 1

static void launch_on(cl_mem buffer, const char *name, size_t items)
{
    cl_uint count;
    float more = 1;
    cl_kernel kernel = clCreateKernel(program, name, NULL);
    OK(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL));
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    if (count > 1)
        OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &out));
    if (count > 2)
        OK(clSetKernelArg(kernel, 2, sizeof more, &more));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &items, &(size_t){1}, 0, NULL, NULL));
    OK(clFinish(e.queue));
    OK(clReleaseKernel(kernel));
}

static void launch(const char *name, size_t items)
{
    launch_on(data, name, items);
}

struct settings {
    float gain;
    int steps[3];
    int rows, columns;
    double *samples;
};

int global_gain = 7;
static double global_samples[N];

SEPARATE void set_through_helper(cl_uint index, size_t size, const void *value)
{
    OK(clSetKernelArg(values, index, size, value));
}

SEPARATE void wrong_values(struct settings *on_heap)
{
    int local = -3;
    static int kept = 4;
    struct settings settings = {1.5f, {1, 2, 3}, 4, 5, NULL};
    cl_int4 lanes = {{1, 2, 3, 4}};
    cl_double2 pair = {{0.1, 0.2}};
    double precise = 0.5;
    int64_t large = 9;
    SET(GAIN, local);                                                     // WRONG
    SET(BIAS, kept);                                                      // WRONG
    SET(GAIN, global_gain);                                               // WRONG
    SET(COUNT, settings.gain);                                            // WRONG
    SET(GAIN, settings.steps[2]);                                         // WRONG
    SET(GAIN, on_heap->rows);                                             // WRONG
    SET(TINT, lanes);                                                     // WRONG
    SET(TINT, pair);                                                      // WRONG
    SET(WIDE, large);                                                     // WRONG
    SET(STRIDE, precise);                                                 // WRONG
    OK(clSetKernelArg(values, GAIN, sizeof(float), &precise));            // WRONG
    OK(clSetKernelArg(values, STRIDE, sizeof(cl_ulong), &settings.rows)); // WRONG
    set_through_helper(GAIN, sizeof local, &local);                       // WRONG
    REQUIRE(on_heap->rows);
}

SEPARATE void right_values(void)
{
    unsigned count = 3, zero = 0, bits_of_one = 0x3f800000;
    size_t fits = 5;
    float pattern = 1.5f, four[4] = {1, 2, 3, 4};
    int packed[2] = {1, 2};
    struct {
        uint32_t low, high;
    } halves = {1, 2};
    union {
        int whole;
        float real;
    } either = {.whole = 1};
    unsigned char bytes[8] = {0, 0, 0, 0, 1};
    uint64_t slot = 0;
    double real_slot = 0;
    memcpy(&slot, &pattern, sizeof pattern);
    memcpy(&real_slot, &pattern, sizeof pattern);
    SET(COUNT, count);
    SET(GAIN, zero);
    SET(GAIN, bits_of_one);
    SET(PATTERN, pattern);
    SET(TINT, four);
    SET(STRIDE, packed);
    SET(STRIDE, halves);
    SET(GAIN, either);
    SET(GAIN, either.whole);
    OK(clSetKernelArg(values, GAIN, sizeof(float), bytes + 4));
    OK(clSetKernelArg(values, COUNT, sizeof(int), &fits));
    OK(clSetKernelArg(values, GAIN, sizeof(float), &slot));
    OK(clSetKernelArg(values, GAIN, sizeof(float), &real_slot));
}

/* An optimiser gives these one slot, and may merge the calls too. */
SEPARATE void shared_slots(int is_real)
{
    if (is_real) {
        float value = 2;
        set_through_helper(GAIN, sizeof value, &value);
    } else {
        int value = 2;
        set_through_helper(COUNT, sizeof value, &value);
    }
    double later;
    {
        set_through_helper(GAIN, sizeof(float), &(float){3});
    }
    later = 4;
    SET(WIDE, later);
}

SEPARATE void wrong_uploads(struct settings *settings)
{
    int whole[N];
    int64_t wide[N];
    double *on_heap = malloc(N * sizeof *on_heap), zeros[N] = {0};
    float real[N];
    REQUIRE(on_heap);
    COUNT_UP(whole, N);
    COUNT_UP(wide, N);
    COUNT_UP(real, N);
    COUNT_UP(on_heap, N);
    COUNT_UP(global_samples, N);
    COUNT_UP(settings->samples, N);
    UPLOAD(sizeof whole, whole);
    launch("scale", N); // WRONG
    UPLOAD(sizeof real, real);
    launch("sum", N); // WRONG
    UPLOAD(sizeof wide, wide);
    launch("sum", N); // WRONG
    UPLOAD(N * sizeof(double), on_heap);
    launch("scale", 2); // WRONG
    UPLOAD(N * sizeof(double), settings->samples);
    launch("scale", N); // WRONG
    UPLOAD(sizeof zeros, zeros);
    launch("fill", N); // WRONG
    cl_mem made = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, sizeof global_samples,
                                 global_samples, NULL);
    launch_on(made, "scale", N); // WRONG
    OK(clReleaseMemObject(made));
    free(on_heap);
    REQUIRE(settings->samples);
}

SEPARATE void right_uploads(void)
{
    int whole[2 * N], zeros[2 * N] = {0};
    int64_t wide[N];
    uint64_t arena[N];
    double precise[N];
    float real[2 * N];
    COUNT_UP(whole, 2 * N);
    COUNT_UP(wide, N);
    COUNT_UP(precise, N);
    COUNT_UP(real, 2 * N);
    memcpy(arena, real, sizeof arena);

    UPLOAD(sizeof zeros, zeros);
    launch("scale", N);
    UPLOAD(sizeof arena, arena);
    launch("scale", N);
    UPLOAD(sizeof precise, precise);
    launch("move", N / 2);
    launch("fill", N); /* The buffer is free again. */
    UPLOAD(sizeof wide, wide);
    launch("halves", N);
    UPLOAD(sizeof whole, whole);
    launch("cast", 1);
    UPLOAD(sizeof real, real);
    launch("pun", 1);

    UPLOAD(sizeof real, real);
    launch("largest", N);
    UPLOAD(sizeof whole, whole);
    launch("scratch", N);
    memcpy(precise, real, sizeof precise);
    UPLOAD(sizeof precise, precise);
    launch("scale", N);

    /* What came last counts, and a header is not the contents. */
    UPLOAD(sizeof whole, whole);
    OK(clEnqueueFillBuffer(e.queue, data, real, sizeof *real, 0, sizeof real, 0, NULL, NULL));
    launch("scale", N);
    UPLOAD(sizeof whole, whole);
    void *mapped = clEnqueueMapBuffer(e.queue, data, CL_TRUE, CL_MAP_WRITE, 0, sizeof real, 0, NULL,
                                      NULL, NULL);
    memcpy(mapped, real, sizeof real);
    OK(clEnqueueUnmapMemObject(e.queue, data, mapped, 0, NULL, NULL));
    launch("scale", N);
    UPLOAD(sizeof real, real);
    UPLOAD(sizeof *whole, whole);
    launch("scale", N);
}

SEPARATE void stale_pointer(void)
{
    double *old = malloc(N * sizeof *old);
    REQUIRE(old);
    COUNT_UP(old, N);
    UPLOAD(N * sizeof *old, old);
    free(old);
    void *again = malloc(2 * N * sizeof(float));
    REQUIRE(again);
    COUNT_UP((float *)again, 2 * N);
    UPLOAD(2 * N * sizeof(float), again);
    launch("scale", N);
    free(again);
}

int main(int count, char **arguments)
{
    REQUIRE(count == 2);
    e = env_open();
    program = env_program(e, arguments[1], NULL);
    values = clCreateKernel(program, "values", NULL);
    data = env_buffer(e, N * sizeof(double));
    out = env_buffer(e, N * sizeof(double));
    struct settings *settings = malloc(sizeof *settings);
    REQUIRE(settings);
    *settings = (struct settings){.rows = count, .samples = malloc(N * sizeof(double))};
    REQUIRE(settings->samples);

    right_values();
    shared_slots(count == 2);
    shared_slots(count != 2);
    wrong_values(settings);
    right_uploads();
    stale_pointer();
    wrong_uploads(settings);

    free(settings->samples);
    free(settings);
    OK(clReleaseMemObject(data));
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(values));
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
