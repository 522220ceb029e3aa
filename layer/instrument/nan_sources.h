/* Where a launch's NaN may come from other than its arithmetic. Private to the guards. */
#ifndef CLDIAG_NAN_SOURCES_H
#define CLDIAG_NAN_SOURCES_H

#include "layer/state/command.h"

/* By its source, by a value argument, or by memory that the guards don't read. */
bool launch_may_be_given_nan(const struct command *command);
/* In what steps to look for NaN behind a pointer; 0 if it points to integers. */
size_t nan_word_size(const struct parameter *parameter);
/* Whether every such word is a float or a double. */
bool nan_can_be_blamed(const struct parameter *parameter);

#endif
