/* Another layer, to stack with: it tells of each clEnqueueReadBuffer that reaches it. */
#include "tests/support/case.h"

#include <CL/cl_layer.h>

static cl_icd_dispatch own;
static const cl_icd_dispatch *next;

static cl_int CL_API_CALL read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                      size_t offset, size_t size, void *host, cl_uint count,
                                      const cl_event *list, cl_event *event)
{
    cl_int status =
        next->clEnqueueReadBuffer(queue, buffer, blocking, offset, size, host, count, list, event);
    printf("other layer: read of %zu bytes gave %d\n", size, status);
    return status;
}

cl_int CL_API_CALL clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                  void *param_value, size_t *param_value_size_ret)
{
    cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (param_name != CL_LAYER_API_VERSION || (param_value && param_value_size < sizeof version))
        return CL_INVALID_VALUE;
    if (param_value)
        memcpy(param_value, &version, sizeof version);
    if (param_value_size_ret)
        *param_value_size_ret = sizeof version;
    return CL_SUCCESS;
}

cl_int CL_API_CALL clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                               cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret)
{
    cl_uint known = sizeof own / sizeof(void *);
    next = target_dispatch;
    own.clEnqueueReadBuffer = read_buffer;
    *num_entries_ret = num_entries < known ? num_entries : known;
    *layer_dispatch_ret = &own;
    return CL_SUCCESS;
}
