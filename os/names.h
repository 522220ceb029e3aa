/* What this system calls libraries, folders and variables. Each system has a file of these. */
#ifndef CLDIAG_OS_NAMES_H
#define CLDIAG_OS_NAMES_H

#ifdef __linux__
#include "os/linux/names.h"
#else
#error "os/ has no implementation for this system"
#endif

#endif
