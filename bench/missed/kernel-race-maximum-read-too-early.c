// A plain load of a maximum that other work-items are still raising with atomics.
// rule: kernel.race
#include "bench/missed/launch.h"

static const char *source = "kernel void subject(global int *out)\n"
                            "{\n"
                            "    local int largest;\n"
                            "    int lane = get_local_id(0);\n"
                            "    if (lane == 0)\n"
                            "        largest = 0;\n"
                            "    barrier(CLK_LOCAL_MEM_FENCE);\n"
                            "    atomic_max(&largest, lane);\n"
#ifdef FIXED
                            "    barrier(CLK_LOCAL_MEM_FENCE);\n"
#endif
                            "    out[lane] = largest;\n"
                            "}\n";

int main(void)
{
    launch_one_group(source);
    return 0;
}
