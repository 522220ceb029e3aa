// A native kernel between a map and an unmap stores when the queue reaches it, long after the
// unmap is enqueued. It also gets the memory of a buffer among its arguments.
#include "tests/support/case.h"

#include <semaphore.h>

struct arguments {
    int *target;
    union {
        cl_mem buffer;
        const int *source;
    };
};

static sem_t unmap_is_enqueued;

static void CL_CALLBACK fill(void *block)
{
    const struct arguments *arguments = block;
    sem_wait(&unmap_is_enqueued);
    *arguments->target = *arguments->source + 7;
}

int main(void)
{
    struct env e = env_open();
    cl_device_exec_capabilities capabilities = 0;
    cl_device_svm_capabilities svm = 0;
    clGetDeviceInfo(e.device, CL_DEVICE_EXECUTION_CAPABILITIES, sizeof capabilities, &capabilities,
                    NULL);
    clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL);
    SKIP_UNLESS(svm && (capabilities & CL_EXEC_NATIVE_KERNEL));
    int *shared = clSVMAlloc(e.context, CL_MEM_READ_WRITE, 64, 0), result = 0;
    cl_mem zeros = env_buffer(e, 64);
    struct arguments arguments = {shared, {zeros}};
    const void *place = &arguments.buffer;
    sem_init(&unmap_is_enqueued, 0, 0);
    OK(clEnqueueSVMMap(e.queue, CL_TRUE, CL_MAP_WRITE, shared, 64, 0, NULL, NULL));
    OK(clEnqueueNativeKernel(e.queue, fill, &arguments, sizeof arguments, 1, &zeros, &place, 0,
                             NULL, NULL));
    OK(clEnqueueSVMUnmap(e.queue, shared, 0, NULL, NULL));
    sem_post(&unmap_is_enqueued);
    OK(clFinish(e.queue));
    OK(clEnqueueSVMMemcpy(e.queue, CL_TRUE, &result, shared, sizeof result, 0, NULL, NULL));
    REQUIRE(result == 7);
    clReleaseMemObject(zeros);
    clSVMFree(e.context, shared);
    env_close(e);
    return 0;
}
