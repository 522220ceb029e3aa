// The host fills a coarse-grained SVM block for a kernel without mapping it.
// rule: sync.host-ptr | memory.svm
// says: clEnqueueSVMMap
#include "tests/support/case.h"

static const char *source =
    "kernel void triple(global int *cells) { cells[get_global_id(0)] *= 3; }";

int main(void)
{
    struct env e = env_open();
    cl_device_svm_capabilities svm = 0;
    clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL);
    SKIP_UNLESS(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);
    size_t count = 4096, bytes = count * sizeof(cl_int);
    cl_kernel kernel = env_kernel(e, source, "triple");
    cl_int *cells = clSVMAlloc(e.context, CL_MEM_READ_WRITE, bytes, 0);
    REQUIRE(cells);
#ifdef FIXED
    OK(clEnqueueSVMMap(e.queue, CL_TRUE, CL_MAP_WRITE, cells, bytes, 0, NULL, NULL));
#endif
    for (size_t i = 0; i < count; i++)
        cells[i] = (cl_int)i;
#ifdef FIXED
    OK(clEnqueueSVMUnmap(e.queue, cells, 0, NULL, NULL));
#endif
    OK(clSetKernelArgSVMPointer(kernel, 0, cells));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL); // HERE

    OK(clFinish(e.queue));
    clReleaseKernel(kernel);
    clSVMFree(e.context, cells);
    env_close(e);
    return 0;
}
