/* The profiles that portable_to knows by name. */
#ifndef CLDIAG_PROFILE_BUILTIN_H
#define CLDIAG_PROFILE_BUILTIN_H

#include "common/profile.h"

extern const struct profile builtin_profiles[];
extern const size_t builtin_profile_count;

#endif
