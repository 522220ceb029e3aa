/* memory.alias: one command uses two objects that lie on the same host memory. */
#ifndef CLDIAG_ALIASES_H
#define CLDIAG_ALIASES_H

#include "layer/state/command.h"

void aliases_check_command(struct command *command);

#endif
