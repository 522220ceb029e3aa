/* Reads a stored launch from JSON. Whatever it accepts is consistent: every size, offset and index
 * lies within what it refers to, and each value or memory argument has an `element`. */
#ifndef CLDIAG_CLI_STORED_READER_H
#define CLDIAG_CLI_STORED_READER_H

#include "common/capture/stored.h"

#include <jansson.h>

enum { MOST_JSON_BYTES = 8 << 20 };

/* Start from all zeros. It owns all that `launch` points to, mapped contents included. */
struct loaded {
    struct stored_launch launch;
    json_t *json;
    struct owned *owned;
    struct text why; /* The first thing that is wrong. */
};

/* What an argument of unknown type is compared as. */
const struct element *plain_bytes(void);

/* Each returns false once `why` says something. */
bool loaded_parse(struct loaded *loaded, const char *text, size_t length);
bool loaded_check_format(struct loaded *loaded, const char *format, int version);
bool loaded_read_launch(struct loaded *loaded, bool is_capture);
bool loaded_refuse(struct loaded *loaded, const char *format, ...) PRINTF_LIKE(2);
/* Leaves it all zeros. */
void loaded_free(struct loaded *loaded);

#endif
