/* The tables of generated/wrappers.c. */
#ifndef CLDIAG_WRAPPERS_H
#define CLDIAG_WRAPPERS_H

#include "layer/api/extensions.h"

extern const struct wrapper wrappers[API_COUNT];
extern const struct dispatch wrapper_dispatch, absent_dispatch;

#endif
