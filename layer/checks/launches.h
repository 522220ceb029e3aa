/* Checks of kernel launches. */
#ifndef CLDIAG_CHECK_LAUNCHES_H
#define CLDIAG_CHECK_LAUNCHES_H

#include "layer/report/report.h"
#include "layer/state/command.h"

/* What a launch's arguments take of the device. */
struct demands {
    bool are_any;
    size_t local_bytes;
    size_t largest_constant;
    cl_uint largest_constant_index;
    cl_uint constants, read_images, write_images, samplers;
};

extern const struct range task_range;

void check_launch(struct command *command, struct kernel *kernel, const struct range *range);
/* The limits that some drivers overstep, so that they count only after a failure. */
OUT_OF_LINE void explain_launch(struct command *command);
void check_suggestion(struct call *call, const struct queue *queue, const struct kernel *kernel,
                      cl_uint dimensions, const size_t *offset, const size_t *global);
void check_native_kernel(struct command *command, const void *args, size_t args_size, cl_uint count,
                         const cl_mem *buffers, const void *const *places);

/* launch_arguments.c */
RARE void report_unset_arguments(struct call *call, const struct kernel *kernel);
/* Also fills in the command's accesses. */
void check_launch_arguments(struct command *command, struct demands *demands);
/* guard.write-only for what no twin sees. With options.checks_kernels, it is left to this. */
void check_write_only_arguments(const struct command *command);

#endif
