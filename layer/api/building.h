/* A build ends when its call returns, or when the driver calls back: before that, after it, or on
 * another thread at the same time. Whichever learns the outcome first concludes it. */
#ifndef CLDIAG_BUILDING_H
#define CLDIAG_BUILDING_H

#include "layer/base/call.h"
#include "layer/state/build_attempts.h"

#define BUILD_REQUEST(count, programs, names)                                                      \
    ((struct build_request){num_devices, device_list, options, pfn_notify, user_data, count,       \
                            programs, names})

cl_int build_program(struct call *call, struct program *program, struct build_request request);
cl_program link_program(struct call *call, struct context *context, struct build_request request);

#endif
