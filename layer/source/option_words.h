/* Splits build options into words. */
#ifndef CLDIAG_OPTION_WORDS_H
#define CLDIAG_OPTION_WORDS_H

#include "common/span.h"

/* With its quotes, if it has any. Empty at the end. */
struct span next_option(const char **rest);
struct span without_quotes(struct span value);

#endif
