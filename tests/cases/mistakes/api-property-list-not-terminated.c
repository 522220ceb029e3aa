// A property list lacks its closing 0, so the data that follows it is read as another property.
// rule: api.parameter
// says: clCreateCommandQueueWithProperties | properties
#include "tests/support/case.h"

static const struct {
    cl_queue_properties list[PICK(2, 3)];
    cl_ulong width, height, frame;
} settings = {{CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE}, 1920, 1080, 0};

int main(void)
{
    struct env e = env_open();

    cl_command_queue timed =
        clCreateCommandQueueWithProperties(e.context, e.device, settings.list, NULL); // HERE

    if (timed)
        clReleaseCommandQueue(timed);
    env_close(e);
    return 0;
}
