/* The callback of clEnqueueSVMFree, which runs after the read before it on an in-order queue, saves
 * that read's result with write(). */
#include "tests/support/case.h"
#include <unistd.h>

enum { BYTES = 65536 };
static char *result;
static long saved;
static cl_context context;

static void CL_CALLBACK save_and_free(cl_command_queue queue, cl_uint count, void *pointers[],
                                      void *file)
{
    (void)queue, (void)count;
    saved = write(fileno(file), result, BYTES);
    clSVMFree(context, pointers[0]);
}

int main(void)
{
    struct env e = env_open();
    void *block = clSVMAlloc(context = e.context, CL_MEM_READ_WRITE, BYTES, 0);
    SKIP_UNLESS(block);
    cl_int one = 1;
    result = malloc(BYTES);
    OK(clEnqueueSVMMemFill(e.queue, block, &one, sizeof one, BYTES, 0, NULL, NULL));
    OK(clEnqueueSVMMemcpy(e.queue, CL_FALSE, result, block, BYTES, 0, NULL, NULL));
    OK(clEnqueueSVMFree(e.queue, 1, &block, save_and_free, tmpfile(), 0, NULL, NULL));
    OK(clFinish(e.queue));
    REQUIRE(saved == BYTES);
    env_close(e);
    return 0;
}
