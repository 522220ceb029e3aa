/* launcher FILE OPTIONS KERNEL...: runs each kernel in 4 groups of 16, and prints what it left in
 * its parameter `out`. A parameter's name says what its buffer holds. */
#include "tests/support/case.h"

#include <stdbool.h>

enum { ITEMS = 64, GROUP = 16, ROWS = 8, WORDS = ROWS * ITEMS, MOST_PARAMETERS = 16 };

/* in: integers from 0 to 96. real: floats. fresh: unwritten. Any other: zeros. */
static cl_mem make_buffer(struct env e, const char *name)
{
    union {
        cl_int integer;
        cl_float real;
    } words[WORDS];
    for (int i = 0; i < WORDS; i++) {
        int number = (i * 37 + 11) % 97;
        words[i].integer = strcmp(name, "in") ? 0 : number;
        if (!strcmp(name, "real"))
            words[i].real = (float)number / 7;
    }
    bool is_fresh = !strcmp(name, "fresh");
    cl_int status;
    cl_mem buffer = clCreateBuffer(e.context, is_fresh ? 0 : CL_MEM_COPY_HOST_PTR, sizeof words,
                                   is_fresh ? NULL : words, &status);
    OK(status);
    return buffer;
}

static void print_rows(struct env e, const char *kernel, cl_mem out)
{
    cl_uint words[WORDS];
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof words, words, 0, NULL, NULL));
    for (int row = 0; row < ROWS; row++) {
        printf("%s, row %d:", kernel, row);
        for (int i = 0; i < ITEMS; i++)
            printf(" %x", words[row * ITEMS + i]);
        printf("\n");
    }
}

/* Every parameter is a pointer. Local memory has a word for each work-item. */
static void run(struct env e, cl_program program, const char *kernel_name)
{
    cl_mem buffers[MOST_PARAMETERS] = {0}, out = NULL;
    cl_uint count = 0;
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, kernel_name, &status);
    OK(status);
    OK(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL));
    REQUIRE(count <= MOST_PARAMETERS);
    for (cl_uint i = 0; i < count; i++) {
        char name[64];
        cl_kernel_arg_address_qualifier space;
        OK(clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_NAME, sizeof name, name, NULL));
        OK(clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof space, &space,
                              NULL));
        if (space == CL_KERNEL_ARG_ADDRESS_LOCAL) {
            OK(clSetKernelArg(kernel, i, GROUP * sizeof(cl_int), NULL));
            continue;
        }
        buffers[i] = make_buffer(e, name);
        out = strcmp(name, "out") ? out : buffers[i];
        OK(clSetKernelArg(kernel, i, sizeof(cl_mem), &buffers[i]));
    }
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){ITEMS}, &(size_t){GROUP}, 0, NULL,
                              NULL));
    OK(clFinish(e.queue));
    if (out)
        print_rows(e, kernel_name, out);
    for (cl_uint i = 0; i < count; i++)
        if (buffers[i])
            OK(clReleaseMemObject(buffers[i]));
    OK(clReleaseKernel(kernel));
}

int main(int count, char **words)
{
    static char source[1 << 16];
    REQUIRE(count > 2);
    FILE *file = fopen(words[1], "r");
    REQUIRE(file && fread(source, 1, sizeof source - 1, file) && !fclose(file));
    struct env e = env_open();
    cl_program program = env_program(e, source, words[2]);
    for (int i = 3; i < count; i++)
        run(e, program, words[i]);
    OK(clReleaseProgram(program));
    env_close(e);
}
