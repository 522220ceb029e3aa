/* FNV-1a. Fingerprints are made with it and users store them, so it must never change. */
#ifndef CLDIAG_HASH_H
#define CLDIAG_HASH_H

#include <stdint.h>
#include <string.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

/* The terminator counts, so that "ab","c" differs from "a","bc". NULL hashes as "". */
static inline uint64_t hash_string(uint64_t hash, const char *string)
{
    return string ? hash_bytes(hash, string, strlen(string) + 1) : hash_bytes(hash, "", 1);
}

/* For tables in memory only. The high bits are the well mixed ones. */
static inline uint64_t hash_word(uint64_t hash, uint64_t word)
{
    return ((hash << 29 | hash >> 35) ^ word) * UINT64_C(0x9e3779b97f4a7c15);
}

/* For large blocks, in memory or in a cache. A change to one word always changes the result. */
static inline uint64_t hash_block(uint64_t hash, const void *block, size_t length)
{
    const unsigned char *bytes = block;
    uint64_t strands[4] = {hash, 1, 2, 3};
    for (; length >= sizeof strands; length -= sizeof strands, bytes += sizeof strands) {
        uint64_t words[4];
        memcpy(words, bytes, sizeof words);
        for (int i = 0; i < 4; i++)
            strands[i] = hash_word(strands[i], words[i]);
    }
    hash = hash_word(hash_word(hash_word(strands[0], strands[1]), strands[2]), strands[3]);
    return hash_bytes(hash, bytes, length);
}

#endif
