// Clean-up releases every slot of an array of buffers, including one that is still NULL.
// rule: object.invalid
// says: clReleaseMemObject | NULL
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_mem levels[3] = {NULL};
    int used = 2;
    for (int i = 0; i < used; i++)
        levels[i] = env_buffer(e, 1024 >> i);

    for (int i = 0; i < PICK(3, used); i++)
        clReleaseMemObject(levels[i]); // HERE

    env_close(e);
    return 0;
}
