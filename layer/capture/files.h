/* Writes the files of captures and recordings. Failures leave their cause in errno. */
#ifndef CLDIAG_CAPTURE_FILES_H
#define CLDIAG_CAPTURE_FILES_H

#include "text/text.h"

/* The file appears whole or not at all, and an earlier one lasts until then. Makes its folders. */
bool save_file(const char *folder, const char *name, const void *bytes, size_t size);
/* Frees the text. */
bool save_text(const char *folder, const char *name, struct text *text);

#endif
