/* What C libraries offer for strings beyond C11, each under names of its own. */
#ifndef CLDIAG_OS_STRINGS_H
#define CLDIAG_OS_STRINGS_H

#include "text/text.h"

/* Malloc'd, or NULL. */
char *string_copy(const char *string) __attribute__((malloc));
char *string_copy_up_to(const char *string, size_t most) __attribute__((malloc));
size_t string_length_up_to(const char *string, size_t most) __attribute__((pure));
/* Cuts off and returns what comes before the first of `separators`. After the last part, which may
 * be empty, `rest` is NULL, and so is the next result. */
char *string_cut(char **rest, const char *separators);
/* NULL if they are not there. */
void *find_bytes(const void *bytes, size_t size, const void *wanted, size_t wanted_size)
    __attribute__((pure));

bool equals_in_any_case(const char *a, const char *b) __attribute__((pure));
/* Only the first `length` characters count. */
bool starts_alike_in_any_case(const char *a, const char *b, size_t length) __attribute__((pure));
const char *find_in_any_case(const char *string, const char *part) __attribute__((pure));

/* With *, ?, [...] and backslashes, as in a shell, but nothing is special about a slash. */
bool wildcards_match(const char *wildcards, const char *string);
bool wildcards_match_in_any_case(const char *wildcards, const char *string);

/* Fills an empty text. `bytes` start with their byte-order mark, and half a character is left out.
 * False, with the cause in errno, if the system has no decoder. */
bool decode_utf16(struct text *text, const char *bytes, size_t length);

/* While `work` runs, this thread writes and reads numbers with a point, whatever its locale. */
void run_with_plain_numbers(void (*work)(void *state), void *state);

#endif
