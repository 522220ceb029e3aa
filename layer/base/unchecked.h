/* What the layer could not check, and why. The summary lists it, so that no run passes unseen. */
#ifndef CLDIAG_UNCHECKED_H
#define CLDIAG_UNCHECKED_H

#include "text/text.h"

#include <stdatomic.h>

/* Notes are kept once each. `what` is a literal, mostly of rule names. */
void note_unchecked(const char *what, const char *why_format, ...) PRINTF_LIKE(2);
/* For a rule that was to run and could not: the user hears of it at exit even if there is no
 * finding. `remedy` says what to do, as in "install Clang", and is copied. */
void note_unchecked_with_remedy(const char *what, const char *remedy, const char *why_format, ...)
    PRINTF_LIKE(3);
void unchecked_add_json(struct text *text);
/* A line for each note. */
void unchecked_add_text(struct text *text);
/* The notes with a remedy, in short. Adds nothing if there are none. */
void unchecked_add_notice(struct text *text, const char *program);

/* Objects, commands or waits may exist that the layer has not seen. Unknown handles then pass, and
 * the rules that need the whole story fall silent. */
void lose_track(const char *why_format, ...) PRINTF_LIKE(1);
void lose_track_with_remedy(const char *remedy, const char *why_format, ...) PRINTF_LIKE(2);
extern _Atomic bool track_is_lost;

static inline bool sees_everything(void)
{
    return !atomic_load_explicit(&track_is_lost, memory_order_relaxed);
}

/* Loses track, since whatever was to be recorded is not. */
__attribute__((cold, noinline)) void note_out_of_memory(void);
bool ran_out_of_memory(void);
/* These note a failure themselves. `allocate` zeroes. */
void *allocate(size_t size) __attribute__((malloc, noinline));
void *duplicate(const void *bytes, size_t size) __attribute__((malloc));

#endif
