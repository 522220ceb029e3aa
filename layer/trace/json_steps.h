/* Writes JSON over blanks so that it is valid after every instruction, whenever the process dies.
 *
 * Each step is one store. It begins on the closing characters of the step before, and ends with
 * its own: {"a":1} becomes {"a":1,"b":"x"} and then {"a":1,"b":"xyz"}. */
#ifndef CLDIAG_JSON_STEPS_H
#define CLDIAG_JSON_STEPS_H

#include "layer/base/call.h"

enum { STEP_BYTES = 16 };

struct step {
    char text[STEP_BYTES]; /* Padded with blanks. */
    size_t length;         /* Without the closing characters. */
};

/* Both are string literals. */
#define STEP(body, closing) step_of(body closing "                ", sizeof(body) - 1)

ALWAYS_INLINE struct step step_of(const char *padded_text, size_t length)
{
    struct step step = {.length = length};
    memcpy(step.text, padded_text, STEP_BYTES);
    return step;
}

/* A step without padding, whose last character closes. `volatile` keeps the compiler from
 * splitting, merging or reordering the stores. */
ALWAYS_INLINE char *put_full_step(char *at, const char text[STEP_BYTES])
{
    typedef char block __attribute__((vector_size(STEP_BYTES), aligned(1), may_alias));
    *(volatile block *)at = *(const block *)text;
    return at + STEP_BYTES - 1;
}

ALWAYS_INLINE char *put_step(char *at, struct step step)
{
    put_full_step(at, step.text);
    return at + step.length;
}

/* A short step, of seven characters and one closing character. */
ALWAYS_INLINE uint64_t short_step(const char first[4], const char second[4])
{
    uint64_t both;
    memcpy(&both, first, 4);
    memcpy((char *)&both + 4, second, 4);
    return both;
}

ALWAYS_INLINE char *put_short_step(char *at, uint64_t step)
{
    typedef uint64_t word __attribute__((aligned(1), may_alias));
    *(volatile word *)at = step;
    return at + sizeof step - 1;
}

#endif
