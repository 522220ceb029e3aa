// A value that nothing wrote is copied into the result, and enters no arithmetic.
// rule: kernel.uninitialized
#include "bench/missed/launch.h"

static const char *source = "kernel void subject(global int *out)\n"
                            "{\n"
                            "    local int staged[16];\n"
                            "    int lane = get_local_id(0);\n"
#ifndef FIXED
                            "    if (lane < 15)\n"
#endif
                            "        staged[lane] = lane;\n"
                            "    barrier(CLK_LOCAL_MEM_FENCE);\n"
                            "    out[lane] = staged[15 - lane];\n"
                            "}\n";

int main(void)
{
    launch_one_group(source);
    return 0;
}
