/* The four functions that the layer exports (cl_loader_layers). */
#include "common/shim.h"
#include "include/cldiag.h"
#include "layer/api/annotations.h"
#include "layer/api/process.h"
#include "layer/api/shortcuts.h"
#include "layer/api/wrappers.h"
#include "os/threads.h"

#include <errno.h>
#include <stddef.h>

#define EXPORTED __attribute__((visibility("default")))

/* Given here because Debian 12's cl_layer.h lacks part of the extension. */
enum { LAYER_API_VERSION = 0x4240, LAYER_NAME = 0x4241, LAYER_API_VERSION_100 = 100 };

typedef void (*slot)(void);
enum {
    SLOT_COUNT = sizeof(struct dispatch) / sizeof(slot),
    /* OpenCL 1.0's functions, through which the layer makes its own queries. */
    LEAST_SLOTS = offsetof(struct dispatch, clGetExtensionFunctionAddress) / sizeof(slot) + 1,
};

static struct dispatch layer_table;
/* Set by the shim while it starts a loader behind itself. */
static atomic_bool refuses_loaders;

EXPORTED cl_int CL_API_CALL clGetLayerInfo(cl_uint param_name, size_t param_value_size,
                                           void *param_value, size_t *param_value_size_ret)
{
    static const cl_uint version = LAYER_API_VERSION_100;
    static const void *const interface = &annotations;
    static atomic_bool *const refusal_switch = &refuses_loaders;
    static const char name[] = "cldiag " CLDIAG_VERSION;
    if (param_name == LAYER_API_VERSION)
        return answer_query(&version, sizeof version, param_value_size, param_value,
                            param_value_size_ret);
    if (param_name == CLDIAG_LAYER_INTERFACE)
        return answer_query(&interface, sizeof interface, param_value_size, param_value,
                            param_value_size_ret);
    if (param_name == LAYER_REFUSAL_SWITCH)
        return answer_query(&refusal_switch, sizeof refusal_switch, param_value_size, param_value,
                            param_value_size_ret);
    if (param_name == LAYER_NAME)
        return answer_query(name, sizeof name, param_value_size, param_value, param_value_size_ret);
    return CL_INVALID_VALUE;
}

/* Where the target has no function, neither has the layer, as without it. */
static void connect_slots(const slot *target, size_t count)
{
    struct dispatch own = wrapper_dispatch;
    slot down[SLOT_COUNT], up[SLOT_COUNT];
    shortcuts_install(&own);
    memcpy(down, &absent_dispatch, sizeof down);
    memcpy(up, &own, sizeof up);
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        if (i < count && target[i])
            down[i] = target[i];
        else
            up[i] = NULL;
    }
    memcpy(&driver, down, sizeof down);
    memcpy(&layer_table, up, sizeof up);
}

/* The wrappers have one way down, so a chain with the layer in it twice would go in circles. */
static bool leads_back_here(const slot *target, size_t count)
{
    slot own[SLOT_COUNT];
    memcpy(own, &layer_table, sizeof own);
    for (size_t i = 0; i < count; i++)
        if (target[i] && target[i] == own[i])
            return true;
    return false;
}

EXPORTED cl_int CL_API_CALL clInitLayer(cl_uint num_entries, const struct dispatch *target_dispatch,
                                        cl_uint *num_entries_ret,
                                        const struct dispatch **layer_dispatch_ret)
{
    static struct os_once started;
    if (num_entries < LEAST_SLOTS || !target_dispatch || !num_entries_ret || !layer_dispatch_ret)
        return CL_INVALID_VALUE;
    if (refuses_loaders)
        return CL_INVALID_OPERATION;
    slot target[SLOT_COUNT];
    size_t count = smaller(num_entries, SLOT_COUNT);
    memcpy(target, target_dispatch, count * sizeof *target);
    int saved_errno = errno;
    os_run_once(&started, process_start);
    errno = saved_errno;
    if (leads_back_here(target, count))
        return CL_INVALID_VALUE;
    connect_slots(target, count);
    *num_entries_ret = (cl_uint)count;
    *layer_dispatch_ret = &layer_table;
    return CL_SUCCESS;
}

EXPORTED cl_int CL_API_CALL clInitLayerWithProperties(cl_uint num_entries,
                                                      const struct dispatch *target_dispatch,
                                                      cl_uint *num_entries_ret,
                                                      const struct dispatch **layer_dispatch_ret,
                                                      const cl_properties *properties)
{
    /* The extension defines no property yet. */
    if (properties && *properties && target_dispatch && num_entries_ret && layer_dispatch_ret)
        return CL_INVALID_PROPERTY;
    return clInitLayer(num_entries, target_dispatch, num_entries_ret, layer_dispatch_ret);
}

/* The shadows stay: the driver may keep its objects, and the loader may be opened again. */
EXPORTED cl_int CL_API_CALL clDeinitLayer(void)
{
    return CL_SUCCESS;
}
