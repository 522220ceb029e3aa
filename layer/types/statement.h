/* The source text of a call, which tells the variables that it uses from those that lie about. */
#ifndef CLDIAG_STATEMENT_H
#define CLDIAG_STATEMENT_H

#include <stdbool.h>

/* The lines of the C or C++ statement that is on `line`. Interned; NULL without the file. */
const char *statement_at(const char *file, unsigned line);
/* Takes NULL for either. */
bool statement_names(const char *statement, const char *name);

#endif
