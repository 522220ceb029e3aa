/* Launches kernels as a plan says.
 *
 *     player SOURCE PLAN
 *
 * A line of the plan is: kernel, global size, local size, a count, and that many ints for `table`.
 * Every kernel takes (global const int *table, constant uint *fixed, global uint *words,
 * global float *reals, local uint *scratch). After each launch, `words` and `reals` go to stdout as
 * one line, and a line "launched" to stderr, behind that launch's findings. */
#include "tests/support/case.h"

enum { WORDS = 256, SCRATCH_WORDS = 128, MOST_INTS = 4096, LONGEST_SOURCE = 1 << 20 };

static cl_mem upload(struct env e, void *data, size_t bytes)
{
    cl_int status;
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, bytes, data, &status);
    OK(status);
    return buffer;
}

static void print_buffer(struct env e, cl_mem buffer)
{
    cl_uint words[WORDS];
    OK(clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, sizeof words, words, 0, NULL, NULL));
    for (size_t i = 0; i < WORDS; i++)
        printf("%x ", words[i]);
}

static void launch(struct env e, cl_kernel kernel, size_t global, size_t local, cl_mem table)
{
    cl_uint words[WORDS];
    cl_float reals[WORDS];
    for (cl_uint i = 0; i < WORDS; i++) {
        words[i] = (i + 1) * 2654435761U;
        reals[i] = (float)(words[i] >> 8) / (1 << 24);
    }
    cl_mem buffers[] = {table, upload(e, words, sizeof words), upload(e, words, sizeof words),
                        upload(e, reals, sizeof reals)};
    for (cl_uint i = 0; i < 4; i++)
        OK(clSetKernelArg(kernel, i, sizeof(cl_mem), &buffers[i]));
    OK(clSetKernelArg(kernel, 4, SCRATCH_WORDS * sizeof(cl_uint), NULL));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL));
    print_buffer(e, buffers[2]);
    print_buffer(e, buffers[3]);
    putchar('\n');
    fputs("launched\n", stderr);
    for (size_t i = 0; i < 4; i++)
        OK(clReleaseMemObject(buffers[i]));
}

static long next_number(char **cursor)
{
    return strtol(*cursor, cursor, 10);
}

int main(int argc, char **argv)
{
    static char source[LONGEST_SOURCE], line[MOST_INTS * 12];
    static cl_int table[MOST_INTS];
    REQUIRE(argc == 3);
    FILE *file = fopen(argv[1], "r");
    REQUIRE(file && fread(source, 1, sizeof source - 1, file) && feof(file));
    fclose(file);

    struct env e = env_open();
    cl_program program = env_program(e, source, "-w");
    FILE *plan = fopen(argv[2], "r");
    REQUIRE(plan);
    while (fgets(line, sizeof line, plan)) {
        char *cursor = line + strcspn(line, " ");
        *cursor++ = '\0';
        size_t global = next_number(&cursor), local = next_number(&cursor);
        size_t count = next_number(&cursor);
        REQUIRE(count <= MOST_INTS);
        for (size_t i = 0; i < count; i++)
            table[i] = (cl_int)next_number(&cursor);
        cl_int status;
        cl_kernel kernel = clCreateKernel(program, line, &status);
        OK(status);
        launch(e, kernel, global, local, upload(e, table, count * sizeof *table));
        OK(clReleaseKernel(kernel));
    }
    fclose(plan);
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
