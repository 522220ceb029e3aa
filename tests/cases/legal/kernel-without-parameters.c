/* NVIDIA can't build a kernel without parameters under -cl-kernel-arg-info, however it is spelt. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    const char *sources[] = {"kernel void k(void) {}", "#define NONE\nkernel void k(NONE) {}"};
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        cl_kernel kernel = env_kernel(e, sources[i], "k");
        OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
        OK(clFinish(e.queue));
        OK(clReleaseKernel(kernel));
    }
    env_close(e);
    return 0;
}
