/* Gives a kernel a capture's arguments and memory, and launches it. Each function returns false
 * after saying what failed. */
#ifndef CLDIAG_CLI_REPLAY_RERUN_H
#define CLDIAG_CLI_REPLAY_RERUN_H

#include "cli/replay/device.h"
#include "common/capture/stored.h"

struct rerun {
    const struct device *device;
    const struct stored_launch *captured;
    cl_kernel kernel;
    void **objects;   /* For each memory, a cl_mem or an SVM pointer. */
    void **arguments; /* For each argument, the sub-buffer or sampler made for it, or NULL. */
    /* The captured launch, with this run's addresses and results. */
    struct stored_launch now;
    /* One more launch comes first, on buffers as unwritten as they were, for the layer to see. */
    bool starts_with_gaps;
};

/* Takes over the kernel. End it in any case. */
bool rerun_begin(struct rerun *rerun, const struct device *device,
                 const struct stored_launch *captured, cl_kernel kernel);
/* From the captured inputs. It fills `now`, and gives the device's time. */
bool rerun_launch(struct rerun *rerun, uint64_t *ns);
void rerun_end(struct rerun *rerun);

#endif
