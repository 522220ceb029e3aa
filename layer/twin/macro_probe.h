/* Asks a device's compiler what names expand to, by running a kernel that holds them as strings. */
#ifndef CLDIAG_TWIN_MACRO_PROBE_H
#define CLDIAG_TWIN_MACRO_PROBE_H

#include "layer/twin/device_build.h"

/* `names` are separated by blanks. Adds a request's `defined` or `undefined` for each. */
bool probe_macros(struct target target, const char *options, const char *names,
                  struct text *answers, struct setback *setback);

#endif
