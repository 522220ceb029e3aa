/* Searches and binds as the dynamic linker does, for a library that stands in for another. */
#ifndef CLDIAG_OS_LINKER_H
#define CLDIAG_OS_LINKER_H

#include <stdbool.h>

/* Returns true to stop. */
typedef bool library_visitor(const char *path, void *context);
/* Visits the files of this name in the order in which the program would find them. Returns whether
 * a visit stopped it. */
bool search_libraries(const char *name, library_visitor *visit, void *context);

/* Points the references by name, in the library that holds `address`, to what `choose` gives for
 * the name, unless that is NULL. */
void rebind_library_at(const void *address, void *(*choose)(const char *name));

#endif
