// A wrapper is copied without a retain, and both copies release the buffer.
// rule: object.released
// says: clReleaseMemObject | clCreateBuffer
#include "tests/support/case.h"

struct array {
    cl_mem buffer;
    size_t count;
};

static struct array array_copy(struct array other)
{
#ifdef FIXED
    OK(clRetainMemObject(other.buffer));
#endif
    return other;
}

static void array_destroy(struct array array)
{
    clReleaseMemObject(array.buffer); // HERE
}

int main(void)
{
    struct env e = env_open();
    struct array first = {env_buffer(e, 64 * sizeof(cl_int)), 64};
    struct array second = array_copy(first);

    array_destroy(second);
    array_destroy(first);

    env_close(e);
    return 0;
}
