/* launch.dimensions: a range whose shape is not the one that the kernel reads. */
#ifndef CLDIAG_DIMENSIONS_H
#define CLDIAG_DIMENSIONS_H

#include "layer/state/command.h"

OUT_OF_LINE void check_dimensions(const struct command *command);

#endif
