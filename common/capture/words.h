/* The words that captures and recordings use for OpenCL's constants. */
#ifndef CLDIAG_CAPTURE_WORDS_H
#define CLDIAG_CAPTURE_WORDS_H

#include "common/capture/elements.h"

struct word {
    const char *name; /* NULL ends a list. */
    uint32_t value;
    /* Of a channel order, the width; of a channel type, the scalar, and a width if it is packed. */
    struct vector_type pixel;
    bool is_normalized;
};

extern const struct word access_words[], image_type_words[], channel_order_words[],
    channel_type_words[], addressing_words[], filter_words[];

/* Both give NULL if the list lacks it. */
const struct word *word_with_value(const struct word *list, uint64_t value);
const struct word *word_named(const struct word *list, const char *name);

#endif
