/* What arg.type compares: the numbers that a parameter holds, and what bits look like. */
#ifndef CLDIAG_CHECK_NUMBERS_H
#define CLDIAG_CHECK_NUMBERS_H

#include "layer/source/builtin_types.h"
#include "layer/state/signatures.h"

/* Of a value parameter, or of what a pointer points to. The size is 0 for anything but numbers of
 * 4 or 8 bytes, and where the kernel may take the bits for another type. */
struct number_type parameter_numbers(const struct parameter *parameter);

/* A small integer is no sensible float, and a float no small integer. So a program that keeps one
 * type's bits in a variable of the other shows by its values. */
enum { LOOKS_INTEGER = 1, LOOKS_REAL = 2 };
/* The looks of all the numbers of `number_size` in the bytes. Zeros have neither. */
unsigned looks_of(const void *bytes, size_t size, size_t number_size);

/* Whether pairs of words are floats rather than doubles, whose low words are zeros or noise. */
bool looks_like_floats(const void *bytes, size_t size);

/* "float" as in numpy.float32 */
static inline const char *numpy_stem(struct number_type type)
{
    return type.is_real ? "float" : type.is_unsigned ? "uint" : "int";
}

#endif
