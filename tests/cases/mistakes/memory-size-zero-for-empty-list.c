// A buffer is sized from a list that happens to be empty.
// rule: memory.size
// says: clCreateBuffer | size | CL_INVALID_BUFFER_SIZE
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    size_t contacts = 0;
    size_t slots = PICK(contacts, contacts ? contacts : 1);

    cl_mem list =
        clCreateBuffer(e.context, CL_MEM_READ_WRITE, slots * sizeof(cl_int), NULL, NULL); // HERE

    REQUIRE(PICK(1, list != NULL));
    if (list)
        clReleaseMemObject(list);
    env_close(e);
    return 0;
}
