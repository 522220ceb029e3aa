/* Macros that only the device's compiler knows. A wrong guess at one would change what a correct
 * program computes, so each name that a condition can test is asked for. */
#ifndef CLDIAG_REWRITER_DEVICE_MACROS_H
#define CLDIAG_REWRITER_DEVICE_MACROS_H

#include "rewriter/input/request.h"

/* Ends the program with TWIN_NEEDS_MACROS unless the request answers for all that its files test.
 */
void require_device_macros(void);
/* Directives that give Clang's preprocessor the device's answers. */
char *device_macro_directives(const struct unit_request *unit);
/* As __OPENCL_C_VERSION__ */
unsigned language_version(const struct unit_request *unit);
bool has_generic_pointers(const struct unit_request *unit);

#endif
