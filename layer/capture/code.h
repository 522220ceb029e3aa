/* Saves a kernel's program in a capture's folder, so that it builds there alone. */
#ifndef CLDIAG_CAPTURE_CODE_H
#define CLDIAG_CAPTURE_CODE_H

#include "layer/capture/snapshot.h"

/* Returns NULL, or why it failed; `code` is then empty. */
const char *code_save(struct stored_code *code, const struct snapshot_of_launch *snapshot);

#endif
