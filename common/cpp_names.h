/* Shortens demangled C++ names. Other names pass unchanged. */
#ifndef CLDIAG_CPP_NAMES_H
#define CLDIAG_CPP_NAMES_H

#include "text/text.h"

/* Without the return type, and with "..." for what is in brackets: "cl::Kernel::setArg<...>(...)"
 */
void add_name_outline(struct text *text, const char *name);
/* The name itself if it is short, else its outline. */
void add_short_name(struct text *text, const char *name);
/* "setArg". Debug information gives no more than that for some inlined functions. */
void add_bare_name(struct text *text, const char *name);

#endif
