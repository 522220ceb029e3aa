// An SVM block is freed straight after its unmap is enqueued, although clSVMFree does not wait.
// rule: sync.host-write | memory.svm
// says: clSVMFree | clEnqueueSVMUnmap
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_device_svm_capabilities svm = 0;
    clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL);
    SKIP_UNLESS(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);
    size_t bytes = 65536;
    void *block = clSVMAlloc(e.context, CL_MEM_READ_WRITE, bytes, 0);
    REQUIRE(block);
    OK(clEnqueueSVMMap(e.queue, CL_TRUE, CL_MAP_WRITE, block, bytes, 0, NULL, NULL));
    memset(block, 1, bytes);

    clEnqueueSVMUnmap(e.queue, block, 0, NULL, NULL); // HERE

#ifdef FIXED
    OK(clFinish(e.queue));
#endif
    clSVMFree(e.context, block);
    env_close(e);
    return 0;
}
