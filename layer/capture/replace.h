/* replace_dir: makes a program from the user's edited copy of its source. */
#ifndef CLDIAG_CAPTURE_REPLACE_H
#define CLDIAG_CAPTURE_REPLACE_H

#include "text/text.h"

/* If the next program has a copy there that differs from `source`, puts that in its place. */
bool replace_source(struct text *source);
/* At exit. */
void replace_note_unused(void);

#endif
