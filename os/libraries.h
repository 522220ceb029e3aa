/* Opens libraries and finds their functions. A library that is opened stays. */
#ifndef CLDIAG_OS_LIBRARIES_H
#define CLDIAG_OS_LIBRARIES_H

#include <stdbool.h>

void *library_open(const char *name);
/* As if the program had been linked with it: those opened later can use its functions. */
void *library_open_for_all(const char *name);
/* Why one of those failed. */
const char *library_error(void);
void *library_if_loaded(const char *name);
const char *library_path(void *library);
/* From the library or one that it depends on; NULL if none has it. */
void *library_function(void *library, const char *name);
/* Not counting those that it depends on. */
bool library_defines(void *library, const char *name);
/* The path of the library that the program would get this function from but for the caller's. */
const char *next_library_with(const char *function);
/* A function or variable of the program, or of a library that it shares with all; or NULL. */
void *program_symbol(const char *name);
/* The file that holds the code at `address`, links resolved. Malloc'd, or NULL. */
char *os_module_path(const void *address);

#endif
