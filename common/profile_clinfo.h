/* Reads the output of `clinfo --raw`: lines of "[PLATFORM/DEVICE]  CL_DEVICE_KEY  value". */
#ifndef CLDIAG_PROFILE_CLINFO_H
#define CLDIAG_PROFILE_CLINFO_H

#include "common/lines.h"
#include "common/profile.h"

/* Adds a line to `complaints` for every problem, and keeps the good profiles. */
void profiles_read(struct profiles *list, struct lines *lines, const char *path,
                   struct text *complaints);

#endif
