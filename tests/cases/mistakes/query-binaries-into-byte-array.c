// A program's binary is asked straight into a byte array instead of through an array of pointers.
// rule: query.size | api.parameter
// says: clGetProgramInfo | CL_PROGRAM_BINARIES
#include "tests/support/case.h"

static const char *source = "kernel void clear(global int *cells) { cells[get_global_id(0)] = 0; }";

int main(void)
{
    struct env e = env_open();
    cl_program program = env_program(e, source, NULL);
    size_t size;
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    SKIP_UNLESS(size > sizeof(void *));
    unsigned char *bytes = malloc(size);
    REQUIRE(bytes);
    memset(bytes, 0x5a, size); /* What malloc might have left there. */

    clGetProgramInfo(program, CL_PROGRAM_BINARIES, PICK(size, sizeof bytes), PICK(bytes, &bytes),
                     NULL); // HERE

    free(bytes);
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
