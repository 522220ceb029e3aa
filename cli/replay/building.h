/* Builds a capture's kernel. The working directory must be its folder. */
#ifndef CLDIAG_CLI_REPLAY_BUILDING_H
#define CLDIAG_CLI_REPLAY_BUILDING_H

#include "cli/replay/capture.h"
#include "cli/replay/device.h"

/* `source`, unless NULL, stands for the first unit. NULL after saying what failed. */
cl_kernel build_kernel(const struct device *device, const struct capture *capture,
                       const char *source, bool shows_log);

#endif
