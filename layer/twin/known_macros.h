/* What devices' compilers have said about their macros, kept in memory and in the cache. */
#ifndef CLDIAG_TWIN_KNOWN_MACROS_H
#define CLDIAG_TWIN_KNOWN_MACROS_H

#include "layer/twin/device_build.h"

/* Adds words that change whenever the device's compiler may answer otherwise. */
void add_compiler_identity(struct text *text, const struct device *device);

/* Adds a request's `defined` and `undefined` for every name known under these options. */
void known_macros_add(struct text *request, const struct device *device, const char *options);
/* Asks the device about those of `names` that are not known. They are separated by blanks. */
bool known_macros_learn(struct target target, const char *options, const char *names,
                        struct setback *setback);

#endif
