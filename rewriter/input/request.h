/* The layer's request; common/twin/protocol.h has its form. */
#ifndef CLDIAG_REWRITER_REQUEST_H
#define CLDIAG_REWRITER_REQUEST_H

#include "rewriter/support.h"

struct source_file {
    const char *name; /* Empty for a unit's own text. */
    const char *text;
    bool is_embedded;
    LIST(const char *) lines; /* positions.c, on demand */
};

struct unit_request {
    struct source_file main;
    const char *options, *folder;
    uint64_t built_at;
    LIST(struct source_file *) files;
    string_map expansions; /* Of the device's macros. */
    string_map undefined;
};

struct request {
    const char *kernel, *clang;
    unsigned features, address_bits;
    unsigned local_size[3]; /* Zeros if unknown. */
    LIST(struct unit_request *) units;
};
extern struct request request;

void request_read(void);

static inline bool wants(enum twin_feature feature)
{
    return request.features & feature;
}

typedef LIST(const char *) word_list;

/* The unit's build options, one a word, with -D, -U and -I joined to their values. Drivers differ
 * on whether the quotes in -DNAME="text" are part of the macro. */
word_list option_words(const struct unit_request *unit, bool keeps_quotes);

#endif
