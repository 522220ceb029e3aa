/* Opens the files of a capture or a recording, which may be a stranger's. Failures leave their
 * cause in errno. */
#ifndef CLDIAG_CLI_STORED_FILES_H
#define CLDIAG_CLI_STORED_FILES_H

#include "common/text.h"

int folder_open(const char *path);
/* Only what lies in the folder: no link is followed, and no name may be absolute or hold "..". */
int open_inside(int folder, const char *name, bool is_folder);
bool read_inside(int folder, const char *name, size_t limit, struct text *contents);
/* The file must have exactly `size` bytes, which is not 0. NULL on failure. */
const unsigned char *map_inside(int folder, const char *name, size_t size);
/* Takes NULL. */
void unmap(const unsigned char *bytes, size_t size);
/* strerror, but for what errno means after these functions. */
const char *file_trouble(void);

#endif
