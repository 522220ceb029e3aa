// Handles kept as void pointers are mixed up, and the context is passed where the queue belongs.
// rule: object.invalid
// says: clFinish | cl_context | cl_command_queue
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    void *handles[] = {e.context, e.queue};

    clFinish(handles[PICK(0, 1)]); // HERE

    env_close(e);
    return 0;
}
