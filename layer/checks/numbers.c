#include "layer/checks/numbers.h"

#include "layer/source/builtin_types.h"

#include <stdlib.h>

struct number_type parameter_numbers(const struct parameter *parameter)
{
    const struct outline_parameter *read = &parameter->read;
    bool is_pointer = parameter->kind == PARAMETER_POINTER;
    if (read->reinterpreted || (!is_pointer && parameter->kind != PARAMETER_VALUE))
        return (struct number_type){0};
    struct number_type type = builtin_number_type(parameter->type);
    /* Drivers give a typedef's name, and only the source tells what it stands for. */
    size_t real_size = is_pointer ? read->element_size : read->real_size;
    if (!type.size && real_size)
        return (struct number_type){(uint8_t)real_size,
                                    (uint8_t)(is_pointer ? 1 : read->size / real_size),
                                    .is_real = true};
    return type.size >= sizeof(uint32_t) ? type : (struct number_type){0};
}

/* As floats and doubles, the integers below these are under 1e-19 or not numbers. */
#define SMALL_INT32 (INT64_C(1) << 29)
#define SMALL_INT64 (INT64_C(1) << 61)

unsigned looks_of(const void *bytes, size_t size, size_t number_size)
{
    unsigned looks = 0;
    for (size_t at = 0; at + number_size <= size; at += number_size) {
        int32_t narrow = 0;
        int64_t wide = 0;
        memcpy(number_size == sizeof wide ? (void *)&wide : &narrow, (const char *)bytes + at,
               number_size);
        /* Negative integers reach only down to the bits of -infinity. */
        bool is_small = narrow < SMALL_INT32 && narrow > -(1 << 23) && wide < SMALL_INT64 &&
                        wide > -(INT64_C(1) << 52);
        if (narrow || wide)
            looks |= is_small ? LOOKS_INTEGER : LOOKS_REAL;
    }
    return looks;
}

bool looks_like_floats(const void *bytes, size_t size)
{
    enum { EXPONENT_OF_ONE = 127, MODERATE_EXPONENT = 22 };
    size_t nonzero = 0, moderate = 0;
    for (size_t at = 0; at + sizeof(double) <= size; at += sizeof(double)) {
        uint64_t pair;
        memcpy(&pair, (const char *)bytes + at, sizeof pair);
        int exponent = (int)(pair >> 23 & 0xff) - EXPONENT_OF_ONE;
        nonzero += (uint32_t)pair != 0;
        moderate += abs(exponent) <= MODERATE_EXPONENT;
    }
    return 4 * moderate > 3 * nonzero;
}
