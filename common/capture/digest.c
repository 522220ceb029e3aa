#include "common/capture/digest.h"

#ifdef CLDIAG_HAVE_XXHASH

/* So the layer brings no further library into the program. */
#define XXH_INLINE_ALL
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

const bool digests_are_available = true;

static struct digest finish(const XXH3_state_t *state)
{
    struct digest digest;
    XXH128_hash_t hash = XXH3_128bits_digest(state);
    snprintf(digest.text, sizeof digest.text, "%016" PRIx64 "%016" PRIx64, hash.high64, hash.low64);
    return digest;
}

struct digest digest_without(const unsigned char *bytes, size_t size,
                             const struct byte_range *ranges, size_t count)
{
    XXH3_state_t state = {0};
    size_t start = 0;
    XXH3_128bits_reset(&state);
    for (size_t i = 0; i < count; start = ranges[i++].end)
        XXH3_128bits_update(&state, bytes + start, ranges[i].start - start);
    XXH3_128bits_update(&state, bytes + start, size - start);
    return finish(&state);
}

struct digest digest_of_changes(const unsigned char *before, const unsigned char *after,
                                size_t size)
{
    enum { WORDS = 256 };
    XXH3_state_t state = {0};
    XXH3_128bits_reset(&state);
    for (size_t done = 0, piece; done < size; done += piece) {
        uint32_t old[WORDS] = {0}, new[WORDS] = {0};
        piece = size - done < sizeof new ? size - done : sizeof new;
        memcpy(old, before + done, piece);
        memcpy(new, after + done, piece);
        for (size_t i = 0; i < WORDS; i++)
            new[i] = new[i] == old[i] ? 0 : new[i];
        XXH3_128bits_update(&state, new, piece);
    }
    return finish(&state);
}

#else

const bool digests_are_available = false;

struct digest digest_without(const unsigned char *bytes, size_t size,
                             const struct byte_range *ranges, size_t count)
{
    (void)bytes, (void)size, (void)ranges, (void)count;
    return (struct digest){""};
}

struct digest digest_of_changes(const unsigned char *before, const unsigned char *after,
                                size_t size)
{
    (void)before, (void)after, (void)size;
    return (struct digest){""};
}

#endif
