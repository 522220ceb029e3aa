/* Where a path leads, and the usual places of things. */
#ifndef CLDIAG_OS_PATHS_H
#define CLDIAG_OS_PATHS_H

#include "text/text.h"

/* These two are malloc'd, or NULL with the cause in errno. */
char *os_working_folder(void);
/* Absolute, with links resolved. The file must exist. */
char *os_resolve_path(const char *path);

void os_add_absolute_path(struct text *text, const char *path);
/* Whether creating `path` would stay below the working directory, links resolved. */
bool os_path_is_below_cwd(const char *path);
/* The same for each path that exists and matches. */
bool os_matches_are_below_cwd(const char *wildcards);
/* `path` relative to the working directory where it is below it. Points into `path`. */
const char *os_shorten_path(const char *path);
const char *os_base_name(const char *path);

/* The one that the user has named, else the system's. It may not exist. */
const char *os_temporary_folder(void);
/* NULL if the user has none. */
const char *os_home_folder(void);
/* The user's folders for what programs keep, and for what they can make again. False if none. */
bool os_add_data_folder(struct text *path);
bool os_add_cache_folder(struct text *path);

#endif
