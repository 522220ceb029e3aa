/* Asks the dynamic linker about a program, without running that. Each answer is added to a text,
 * which stays as it is if there is none, and fails if memory ran out on the way. */
#ifndef CLDIAG_OS_PROGRAMS_H
#define CLDIAG_OS_PROGRAMS_H

#include "text/text.h"

/* Whether this is a program or a library for the same processor as this process. */
bool os_is_native_binary(const char *path);
/* The file that running `name` would start, with links resolved. */
void os_add_program_named(struct text *path, const char *name);
/* The library that `program` loads at start whose name begins with `prefix`. */
void os_add_linked_library(struct text *path, const char *program, const char *prefix);
/* The library that `program` would get by opening `name`. */
void os_add_opened_library(struct text *path, const char *program, const char *name);
/* The library of `program` that is too old for `library` to be opened beside it. `why` gets the
 * linker's words. */
void os_add_library_in_the_way(struct text *path, const char *program, const char *library,
                               struct text *why);
/* Each copy that the linker's usual places hold, in their order, then CUDA's; each with a NUL. */
void os_add_installed_libraries(struct text *paths, const char *name);

#endif
