/* The top folder of the project's sources, and paths relative to it. */
#ifndef CLDIAG_CLI_SOURCE_ROOT_H
#define CLDIAG_CLI_SOURCE_ROOT_H

#include "text/text.h"

/* `given`, or the checkout around the working directory, or that directory. "" is the top of the
 * file system. NULL, with a complaint, if there is no such folder. */
char *find_source_root(const char *given, struct text *complaints);

/* Adds the path without "." and "..", relative to `root` if it is below it, and says if it is. */
bool add_rooted_path(struct text *text, const char *path, const char *root);

#endif
