/* What the parsers' fuzz targets share. */
#ifndef CLDIAG_TESTS_FUZZ_H
#define CLDIAG_TESTS_FUZZ_H

#include "common/lines.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *promise)
{
    if (!holds) {
        fprintf(stderr, "broken: %s\n", promise);
        abort();
    }
}

static inline bool open_input(struct lines *lines, const uint8_t *data, size_t size)
{
    struct text why = {0};
    bool opened = lines_open_bytes(lines, (const char *)data, size, &why);
    require(opened || why.length, "a refusal has a reason");
    text_free(&why);
    return opened;
}

/* Frees them too. */
static inline void check_complaints(struct text *complaints)
{
    const char *at = text_string(complaints);
    require(!*at || at[complaints->length - 1] == '\n', "complaints are whole lines");
    for (; *at; at += utf8_sequence_length(at)) {
        require(utf8_sequence_length(at), "complaints are UTF-8");
        require((unsigned char)*at >= ' ' || *at == '\n' || *at == '\t',
                "complaints are printable");
    }
    text_free(complaints);
}

/* The next part of an input that '@' divides, in a block of its own so that overruns show. */
static inline char *next_part(const uint8_t **data, size_t *size)
{
    const uint8_t *divider = memchr(*data, '@', *size);
    size_t length = divider ? (size_t)(divider - *data) : *size;
    char *part = strndup((const char *)*data, length);
    require(part, "there is memory");
    *data += length + (divider != NULL);
    *size -= length + (divider != NULL);
    return part;
}

#endif
