/* Objects of several types and sizes are created and released in turn, so the driver hands out old
 * addresses again. */
#include "tests/support/case.h"

enum { ROUNDS = 300 };
static void *seen[3 * ROUNDS];
static int count, reused;

static void note(void *handle)
{
    for (int i = 0; i < count; i++)
        if (seen[i] == handle) {
            reused++;
            return;
        }
    seen[count++] = handle;
}

int main(void)
{
    struct env e = env_open();
    cl_int status;
    for (cl_int i = 0; i < ROUNDS; i++) {
        /* A stale record would have the previous size and flags. */
        size_t size = i % 2 ? 8192 : 16;
        cl_mem buffer =
            clCreateBuffer(e.context, i % 2 ? 0 : CL_MEM_HOST_NO_ACCESS, size, NULL, &status);
        OK(status);
        note(buffer);
        if (i % 2) {
            cl_int back = -1;
            cl_event written;
            OK(clEnqueueWriteBuffer(e.queue, buffer, CL_TRUE, size - 4, 4, &i, 0, NULL, &written));
            OK(clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, size - 4, 4, &back, 1, &written,
                                   NULL));
            REQUIRE(back == i);
            note(written);
            OK(clReleaseEvent(written));
        }
        OK(clReleaseMemObject(buffer));

        cl_event user = clCreateUserEvent(e.context, &status);
        OK(status);
        note(user);
        OK(clSetUserEventStatus(user, CL_COMPLETE));
        OK(clReleaseEvent(user));
    }
    env_close(e);
    SKIP_UNLESS(reused > 0);
    return 0;
}
