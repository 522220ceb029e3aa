// The compiled object that defines a helper function is left out of the link.
// rule: build.failed
// says: clLinkProgram | CL_LINK_PROGRAM_FAILURE
#include "tests/support/case.h"

static const char *sources[] = {
    "int triple(int x);\n"
    "kernel void grow(global int *cells) { size_t i = get_global_id(0); cells[i] = "
    "triple(cells[i]); }",
    "int triple(int x) { return 3 * x; }",
};

int main(void)
{
    struct env e = env_open();
    cl_program objects[2];
    for (int i = 0; i < 2; i++) {
        cl_int status;
        objects[i] = clCreateProgramWithSource(e.context, 1, &sources[i], NULL, &status);
        OK(status);
        OK(clCompileProgram(objects[i], 1, &e.device, NULL, 0, NULL, NULL, NULL, NULL));
    }

    cl_program linked =
        clLinkProgram(e.context, 1, &e.device, NULL, PICK(1, 2), objects, NULL, NULL, NULL); // HERE

    if (linked)
        clReleaseProgram(linked);
    clReleaseProgram(objects[0]);
    clReleaseProgram(objects[1]);
    env_close(e);
    return 0;
}
