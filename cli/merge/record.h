/* Decodes one line of JSON Lines. */
#ifndef CLDIAG_CLI_RECORD_H
#define CLDIAG_CLI_RECORD_H

#include "common/finding.h"

#include <jansson.h>

/* Has Jansson exit, as must_have does, where it would return NULL or leave something out. */
void record_exit_without_memory(void);
/* Bad UTF-8, and escapes that stand for no character, become U+FFFD. NULL if it is not JSON.
 * line[length] must be a terminator. */
json_t *record_parse(const char *line, size_t length, json_error_t *error);
/* `otherwise` where the field is missing, empty or of another type. */
const char *record_string(const json_t *record, const char *key, const char *otherwise);
/* 0 for anything but a positive whole number. */
uint64_t record_count(const json_t *value);

/* A finding with the storage behind it. All zeros is empty. */
struct decoded {
    struct finding finding;
    json_t *record;
    struct frame *frames;
    struct kernel_frame *kernel_frames;
    const char **objects;
    struct related *related;
};

/* Takes over `record`, and frees what `decoded` held. `library` is that setting. */
void decode_finding(struct decoded *decoded, json_t *record, const char *library);
void decoded_free(struct decoded *decoded);

#endif
