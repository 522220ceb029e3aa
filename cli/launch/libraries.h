/* Asks the dynamic linker about programs and libraries, without running a program. */
#ifndef CLDIAG_CLI_LIBRARIES_H
#define CLDIAG_CLI_LIBRARIES_H

#include "cli/merge/table.h"

/* These answer as their namesakes in os/programs.h, but with a malloc'd path or NULL. */
char *find_program(const char *name);
char *linked_library(const char *program, const char *prefix);
char *opened_library(const char *program, const char *name);
char *library_in_the_way(const char *program, const char *library, struct text *why);
void list_installed(const char *name, struct table *paths);

/* Whether a library holds this name, as a symbol that it looks up or a variable that it reads. */
bool library_mentions(const char *path, const char *name);
/* Tries in another process, and on failure adds the cause. */
bool library_loads(const char *path, struct text *why);

#endif
