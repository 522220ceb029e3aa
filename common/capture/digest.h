/* The digests of a recording: XXH3 with 128 bits, in hexadecimal. Users store them. */
#ifndef CLDIAG_CAPTURE_DIGEST_H
#define CLDIAG_CAPTURE_DIGEST_H

#include <stdbool.h>
#include <stddef.h>

struct digest {
    char text[33]; /* Empty for none. */
};

struct byte_range {
    size_t start, end;
};

/* False in a build without xxHash, where every digest is empty. */
extern const bool digests_are_available;

/* Of the bytes outside the ranges, which ascend. */
struct digest digest_without(const unsigned char *bytes, size_t size,
                             const struct byte_range *ranges, size_t count);
/* Of `after`, with zeros for each word of 4 bytes that is as in `before`. */
struct digest digest_of_changes(const unsigned char *before, const unsigned char *after,
                                size_t size);

#endif
