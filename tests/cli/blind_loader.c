/* A loader like CUDA's: it finds its driver through OCL_ICD_FILENAMES, and knows no layers. */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <stdlib.h>

typedef cl_int get_platforms(cl_uint count, cl_platform_id *platforms, cl_uint *found);

static const cl_icd_dispatch *table_of(void *handle)
{
    return *(const cl_icd_dispatch **)handle;
}

cl_int clGetPlatformIDs(cl_uint num_entries, cl_platform_id *platforms, cl_uint *num_platforms)
{
    const char *name = getenv("OCL_ICD_FILENAMES");
    void *driver = name ? dlopen(name, RTLD_NOW) : NULL;
    if (!driver)
        return CL_PLATFORM_NOT_FOUND_KHR;
    void *(*find)(const char *) = dlsym(driver, "clGetExtensionFunctionAddress");
    return ((get_platforms *)find("clIcdGetPlatformIDsKHR"))(num_entries, platforms, num_platforms);
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info param_name,
                         size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    return table_of(platform)->clGetPlatformInfo(platform, param_name, param_value_size,
                                                 param_value, param_value_size_ret);
}
