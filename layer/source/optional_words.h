/* The words of OpenCL C that belong to an optional feature or an extension. */
#ifndef CLDIAG_OPTIONAL_WORDS_H
#define CLDIAG_OPTIONAL_WORDS_H

#include "layer/source/syntax.h"

/* The feature macro or the extension that the word at `at` needs, whatever its operands; or NULL.
 */
const char *needed_by_word(const struct syntax *syntax, size_t at);

#endif
