/* A vendor's libOpenCL.so as boards have: no ICD loader, few functions, some of them only by name,
 * and it calls its own exports, from its constructor too. */
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include <CL/cl.h>
#include <string.h>

static char the_platform;
static cl_uint platform_count;

__attribute__((constructor)) static void count_platforms(void)
{
    clGetPlatformIDs(0, NULL, &platform_count);
}

cl_int clGetPlatformIDs(cl_uint num_entries, cl_platform_id *platforms, cl_uint *num_platforms)
{
    if (platforms && num_entries)
        *platforms = (cl_platform_id)&the_platform;
    if (num_platforms)
        *num_platforms = 1;
    return CL_SUCCESS;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info param_name,
                         size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    const char *answer = param_name == CL_PLATFORM_VERSION ? "OpenCL 3.0 board" : "board";
    cl_platform_id own;
    clGetPlatformIDs(1, &own, NULL);
    if (platform != own || !platform_count)
        return CL_INVALID_PLATFORM;
    if (param_value && param_value_size <= strlen(answer))
        return CL_INVALID_VALUE;
    if (param_value)
        memcpy(param_value, answer, strlen(answer) + 1);
    if (param_value_size_ret)
        *param_value_size_ret = strlen(answer) + 1;
    return CL_SUCCESS;
}

static cl_int unload_compiler(void)
{
    return CL_SUCCESS;
}

void *clGetExtensionFunctionAddress(const char *func_name)
{
    return strcmp(func_name, "clUnloadCompiler") ? NULL : (void *)unload_compiler;
}
