#include "layer/checks/probes.h"

#include "layer/report/symbols.h"

static bool is_called_by(struct call *call, const char *module)
{
    struct frames frames = stack_frames(call_stack(call));
    return frames.count && frames.items[0].module && strstr(frames.items[0].module, module);
}

/* PyOpenCL takes every attribute that a Program lacks for a kernel. It asks for `_source` itself,
 * and copy, pickle, NumPy, pytest and IPython ask for their hooks, which also start with '_'. */
bool is_kernel_probe(struct call *call, const char *name)
{
    return name && name[0] == '_' && is_called_by(call, "pyopencl/_cl");
}
