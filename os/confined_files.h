/* Opens the files of a capture or a recording, which may be a stranger's. Failures leave their
 * cause in errno. */
#ifndef CLDIAG_OS_CONFINED_FILES_H
#define CLDIAG_OS_CONFINED_FILES_H

#include "text/text.h"

int folder_open(const char *path);
/* Makes it the working directory. */
bool folder_enter(int folder);
/* Only what lies in the folder: no link is followed, and no name may be absolute or hold "..". */
int open_inside(int folder, const char *name, bool is_folder);
bool read_inside(int folder, const char *name, size_t limit, struct text *contents);
/* The file must have exactly `size` bytes, which is not 0. NULL on failure; else for os_unmap(). */
const unsigned char *map_inside(int folder, const char *name, size_t size);
/* strerror, but for what errno means after these functions. */
const char *file_trouble(void);

#endif
