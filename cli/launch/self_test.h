/* Makes one mistake on each platform, and sees whether the layer reports it. */
#ifndef CLDIAG_CLI_SELF_TEST_H
#define CLDIAG_CLI_SELF_TEST_H

#include "text/text.h"

/* The layer must be exported, with `folder` for its records. Adds the platforms and devices, a line
 * each, to `devices`, and what happened to `result`. */
bool self_test(const char *loader, const char *folder, struct text *devices, struct text *result);

#endif
