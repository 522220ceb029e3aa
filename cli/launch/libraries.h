/* Asks the dynamic linker about programs and libraries, without running a program. */
#ifndef CLDIAG_CLI_LIBRARIES_H
#define CLDIAG_CLI_LIBRARIES_H

#include "cli/merge/table.h"

/* The file that running `name` would start, with links resolved, or NULL. */
char *find_program(const char *name);
/* Whether this is an ELF file for the same processor as the command. */
bool is_native_elf(const char *path);
/* The library that `program` loads at start whose name begins with `prefix`, or NULL. */
char *linked_library(const char *program, const char *prefix);
/* The library that dlopen(name) would give `program`, or NULL. */
char *opened_library(const char *program, const char *name);
/* The library of `program` that is too old for `library` to be opened beside it, or NULL. Adds the
 * linker's words to `why`. */
char *library_in_the_way(const char *program, const char *library, struct text *why);
/* Adds each copy of the library that the linker's usual places hold, in their order, then CUDA's.
 */
void list_installed(const char *name, struct table *paths);
/* Whether a library holds this name, as a symbol that it looks up or a variable that it reads. */
bool library_mentions(const char *path, const char *name);
/* Tries in another process, and on failure adds the cause. */
bool library_loads(const char *path, struct text *why);

#endif
