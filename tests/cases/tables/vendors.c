// What vendors allow beyond their devices' version and limits, as their sources and extensions say.
// drivers: mock
// clang-format off
// env: MOCK_DEVICE_CLAIMS=12 | MOCK_ANSWER=0x1004:256,0x1010:1048576 | MOCK_EXTENSIONS=cl_amd_device_attribute_query cl_khr_subgroups cl_intel_unified_shared_memory
// clang-format on
#include "table.h"

enum { UNRESTRICTED_SIZE = 1 << 23, MEM_FLAGS_INTEL = 0x10001, LARGE = 2 << 20 };

static cl_int launch(const char *source, const char *options, size_t global, size_t local)
{
    cl_kernel kernel = new_kernel(new_program(source, options), "k");
    return clEnqueueNDRangeKernel(q, kernel, 1, NULL, &global, &local, NO_EVENTS);
}

static cl_int allocate_svm(cl_svm_mem_flags flags, size_t size)
{
    clSVMFree(ctx, clSVMAlloc(ctx, flags, size, 0));
    return CL_SUCCESS;
}

static cl_int allocate_usm(const cl_properties *properties)
{
    void *(*allocate)(cl_context, const cl_properties *, size_t, cl_uint, cl_int *) =
        clGetExtensionFunctionAddressForPlatform(e.platform, "clHostMemAllocINTEL");
    cl_int (*release)(cl_context, void *) =
        clGetExtensionFunctionAddressForPlatform(e.platform, "clMemFreeINTEL");
    return release(ctx, allocate(ctx, properties, LARGE, 0, NULL));
}

int main(void)
{
    table_open();
    const char *plain = "kernel void k() {}";
    GOOD(launch("kernel __attribute__((reqd_work_group_size(512, 1, 1))) void k() {}", NULL, 512,
                512));
    BAD("launch.work-group", "2048|1024|CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD",
        launch("kernel __attribute__((reqd_work_group_size(1024, 2, 1))) void k() {}", NULL, 2048,
               2048));
    GOOD(launch(plain, "-cl-arm-non-uniform-work-group-size", 100, 16));
    BAD("launch.work-group", "100|16", launch(plain, "-cl-mad-enable", 100, 16));
    GOOD(launch(plain, NULL, 0, 16));

    GOOD(allocate_svm(CL_MEM_SVM_FINE_GRAIN_BUFFER, 64));
    GOOD(allocate_svm(UNRESTRICTED_SIZE, LARGE));
    BAD("memory.size", "CL_DEVICE_MAX_MEM_ALLOC_SIZE", allocate_svm(0, LARGE));
    GOOD(allocate_usm(LIST(cl_properties, MEM_FLAGS_INTEL, UNRESTRICTED_SIZE, 0)));
    BAD("memory.size", "CL_DEVICE_MAX_MEM_ALLOC_SIZE", allocate_usm(NULL));

    GOOD(clGetKernelSubGroupInfo(new_kernel(new_program(plain, NULL), "k"), dev,
                                 CL_KERNEL_MAX_NUM_SUB_GROUPS, 0, NULL, sizeof(size_t), host,
                                 NULL));
    return table_close();
}
