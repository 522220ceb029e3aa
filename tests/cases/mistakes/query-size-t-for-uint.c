// The number of compute units is read into a size_t, half of which keeps its old bytes.
// rule: query.size
// says: CL_DEVICE_MAX_COMPUTE_UNITS | cl_uint | 4 | 8
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
#ifdef FIXED
    cl_uint units = -1;
#else
    size_t units = -1;
#endif

    clGetDeviceInfo(e.device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, NULL); // HERE

    env_close(e);
    return 0;
}
