/* On Linux for x86-64 and AArch64, integers and floating-point numbers fill registers of their own,
 * whatever their order; further integers take eight bytes of stack each, which the caller removes;
 * and a variadic function receives all of them like any other. So plain C can pass them on. */
#include "os/interpose.h"

#include "os/pages.h"
#include "os/probes.h"

#include <errno.h>
#include <stdarg.h>
#include <stdatomic.h>

#if defined(__LP64__) && (defined(__x86_64__) || defined(__aarch64__))

#ifdef __x86_64__
enum { REGISTER_WORDS = 6 };
#else
enum { REGISTER_WORDS = 8 };
#endif
enum { SLOT_COUNT = 128 };

#define FLOATS                                                                                     \
    double f0, double f1, double f2, double f3, double f4, double f5, double f6, double f7
#define EIGHT(array, first)                                                                        \
    (array)[first], (array)[(first) + 1], (array)[(first) + 2], (array)[(first) + 3],              \
        (array)[(first) + 4], (array)[(first) + 5], (array)[(first) + 6], (array)[(first) + 7]

typedef uintptr_t (*any_function)(FLOATS, ...);

static struct interposition slots[SLOT_COUNT];
static _Atomic size_t slots_taken;

/* The caller's frame may be the last on a coroutine's stack. */
static size_t readable_words(uintptr_t stack)
{
    size_t in_page = REGISTER_WORDS + (os_page_size() - stack % os_page_size()) / sizeof stack;
    uintptr_t page = (stack + os_page_size() - 1) / os_page_size() * os_page_size();
    if (page != stack && in_page >= INTERPOSED_WORDS)
        return INTERPOSED_WORDS;
    return os_is_readable(page) ? INTERPOSED_WORDS : REGISTER_WORDS + (page - stack) / sizeof stack;
}

/* It reads past the real arguments, into the caller's frame. */
__attribute__((noinline, no_sanitize("address", "thread"))) static uintptr_t
relay(const struct interposition *slot, const double *floats, va_list *rest, const void *stack)
{
    int saved_errno = errno;
    uintptr_t words[INTERPOSED_WORDS] = {0};
    for (size_t i = 0, count = readable_words((uintptr_t)stack); i < count; i++)
        words[i] = va_arg(*rest, uintptr_t); /* NOLINT(clang-analyzer-valist.Uninitialized) */
    slot->before(slot->state, words);
    errno = saved_errno;
    uintptr_t result = ((any_function)slot->target)(EIGHT(floats, 0), EIGHT(words, 0),
                                                    EIGHT(words, 8), EIGHT(words, 16));
    saved_errno = errno;
    slot->after(slot->state, words, result);
    errno = saved_errno;
    return result;
}

#define DEFINE_STAND_IN(row, column)                                                               \
    static uintptr_t stand_in_##row##_##column(FLOATS, ...)                                        \
    {                                                                                              \
        va_list rest;                                                                              \
        va_start(rest, f7);                                                                        \
        uintptr_t result =                                                                         \
            relay(&slots[8 * (row) + (column)], (const double[]){f0, f1, f2, f3, f4, f5, f6, f7},  \
                  &rest, __builtin_dwarf_cfa());                                                   \
        va_end(rest);                                                                              \
        return result;                                                                             \
    }
#define NAME_STAND_IN(row, column) stand_in_##row##_##column,
/* clang-format off */
#define ROW(X, row) X(row, 0) X(row, 1) X(row, 2) X(row, 3) X(row, 4) X(row, 5) X(row, 6) X(row, 7)
#define EACH_SLOT(X)                                                                               \
    ROW(X, 0) ROW(X, 1) ROW(X, 2) ROW(X, 3) ROW(X, 4) ROW(X, 5) ROW(X, 6) ROW(X, 7)                \
    ROW(X, 8) ROW(X, 9) ROW(X, 10) ROW(X, 11) ROW(X, 12) ROW(X, 13) ROW(X, 14) ROW(X, 15)
/* clang-format on */

EACH_SLOT(DEFINE_STAND_IN)

void *interpose(struct interposition interposition)
{
    static const any_function stand_ins[SLOT_COUNT] = {EACH_SLOT(NAME_STAND_IN)};
    size_t slot = slots_taken++;
    if (slot >= SLOT_COUNT)
        return NULL;
    slots[slot] = interposition;
    return (void *)stand_ins[slot];
}

#else

void *interpose(struct interposition interposition)
{
    (void)interposition;
    return NULL;
}

#endif
