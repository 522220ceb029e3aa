/* Draws where an image, or a buffer of a 2D launch, differs: red on grey, as PNG. */
#ifndef CLDIAG_CLI_STORED_PICTURE_H
#define CLDIAG_CLI_STORED_PICTURE_H

#include "cli/stored/difference.h"

/* `difference` was found with `wants_marks`. Adds a line that says what became of the picture. */
void picture_write(const char *path, const struct stored_launch *launch,
                   const struct difference *difference, struct text *text);

#endif
