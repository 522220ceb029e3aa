/* The standard streams, and whether a person reads them. */
#ifndef CLDIAG_OS_TERMINAL_H
#define CLDIAG_OS_TERMINAL_H

#include <stdbool.h>

/* Descriptors, as in files.h. */
enum { OS_STDOUT = 1, OS_STDERR = 2 };

/* False if the program has closed it, even if another file has taken its number since. */
bool os_is_standard_stream(int descriptor);
bool os_is_terminal(int descriptor);
bool os_wants_color(int descriptor);

#endif
