/* Which macros a driver's compiler may define by itself. */
#ifndef CLDIAG_DEVICE_MACROS_H
#define CLDIAG_DEVICE_MACROS_H

#include "common/span.h"

enum predefined { PREDEFINED_NEVER, PREDEFINED_MAYBE, PREDEFINED_ALWAYS };

enum predefined device_macro(struct span name);

#endif
