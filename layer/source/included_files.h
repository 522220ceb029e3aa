/* Keeps the files that a unit may include as they are at its build, to repeat that later. */
#ifndef CLDIAG_INCLUDED_FILES_H
#define CLDIAG_INCLUDED_FILES_H

#include "layer/source/outline.h"

/* Fills in `files`, `folder` and `built_at`. It takes every file that a literal name may mean,
 * under any condition, up to a limit; `built_at` can tell whether another has changed since. */
void source_unit_keep_files(struct source_unit *unit);

#endif
