/* All that the shim needs of the dynamic linker. A library that is opened stays. */
#ifndef CLDIAG_SHIM_LINKER_H
#define CLDIAG_SHIM_LINKER_H

#include <stdbool.h>

void *library_open(const char *name);
/* Why library_open failed. */
const char *library_error(void);
void *library_if_loaded(const char *name);
const char *library_path(void *library);
/* From the library or one that it depends on; NULL if none has it. */
void *library_function(void *library, const char *name);
/* Not counting those that it depends on. */
bool library_defines(void *library, const char *name);
/* The path of the library that the program would get this function from but for the shim. */
const char *next_library_with(const char *function);

/* Returns true to stop. */
typedef bool library_visitor(const char *path, void *context);
/* Visits the files of this name in the order in which the program would find them. Returns whether
 * a visit stopped it. */
bool search_libraries(const char *name, library_visitor *visit, void *context);

/* Points the references by name, in the library that holds `address`, to what `choose` gives for
 * the name, unless that is NULL. */
void rebind_library_at(const void *address, void *(*choose)(const char *name));

#endif
