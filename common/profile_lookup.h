/* Finds the profiles that portable_to names. */
#ifndef CLDIAG_PROFILE_LOOKUP_H
#define CLDIAG_PROFILE_LOOKUP_H

#include "common/profile.h"

/* `names` has built-in names and paths, separated by commas. Adds a line to `complaints` for every
 * problem, and keeps the good profiles. */
void profiles_load(struct profiles *list, const char *names, struct text *complaints);

#endif
