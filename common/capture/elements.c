#include "common/capture/elements.h"

#include "os/strings.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const struct scalar_entry scalar_table[SCALAR_COUNT] = {
    {"", 0, false, false},     {"char", 1, true, false},    {"uchar", 1, false, false},
    {"short", 2, true, false}, {"ushort", 2, false, false}, {"int", 4, true, false},
    {"uint", 4, false, false}, {"long", 8, true, false},    {"ulong", 8, false, false},
    {"half", 2, true, true},   {"float", 4, true, true},    {"double", 8, true, true},
};

static bool skip(const char **text, const char *start)
{
    bool starts_so = !strncmp(*text, start, strlen(start));
    *text += starts_so ? strlen(start) : 0;
    return starts_so;
}

struct vector_type vector_type_named(const char *name)
{
    static const char *const widths[] = {"16", "2", "3", "4", "8"};
    name = name ? name : "";
    skip(&name, "atomic_");
    bool is_unsigned = skip(&name, "unsigned ");
    for (enum scalar scalar = SCALAR_CHAR; scalar < SCALAR_COUNT; scalar++) {
        if (!skip(&name, scalar_table[scalar].name))
            continue;
        struct vector_type type = {scalar + (is_unsigned && scalar < SCALAR_ULONG), 1};
        for (size_t i = 0; i < COUNT_OF(widths) && type.width == 1; i++)
            if (skip(&name, widths[i]))
                type.width = (unsigned)strtoul(widths[i], NULL, 10);
        name += strspn(name, " ");
        if (!*name || !strcmp(name, "*"))
            return type;
        break;
    }
    return (struct vector_type){0};
}

void element_set_number(struct element *element, struct vector_type type)
{
    element->size = vector_type_size(type);
    element->field_count = 1;
    element->fields[0] = (struct field){"", type.scalar, 0, type.width};
}

uint64_t scalar_bits(enum scalar scalar, const unsigned char *bytes)
{
    union {
        uint8_t byte;
        uint16_t half;
        uint32_t word;
        uint64_t whole;
    } value = {0};
    size_t size = scalar_table[scalar].size;
    memcpy(&value, bytes, size);
    uint64_t bits = size == 1   ? value.byte
                    : size == 2 ? value.half
                    : size == 4 ? value.word
                                : value.whole;
    uint64_t sign = scalar_table[scalar].is_signed ? UINT64_C(1) << (8 * size - 1) : 0;
    return (bits ^ sign) - sign;
}

static double half_value(uint64_t bits)
{
    unsigned exponent = bits >> 10 & 31, fraction = bits & 1023;
    double magnitude = exponent == 31 ? (fraction ? NAN : INFINITY)
                       : exponent     ? (1024 + fraction) * 0x1p-25 * (1u << exponent)
                                      : fraction * 0x1p-24;
    return bits & 0x8000 ? -magnitude : magnitude;
}

double scalar_value(enum scalar scalar, const unsigned char *bytes)
{
    float narrow;
    double wide;
    if (scalar == SCALAR_FLOAT)
        return *(float *)memcpy(&narrow, bytes, sizeof narrow);
    if (scalar == SCALAR_DOUBLE)
        return *(double *)memcpy(&wide, bytes, sizeof wide);
    uint64_t bits = scalar_bits(scalar, bytes);
    if (scalar == SCALAR_HALF)
        return half_value(bits);
    return scalar_table[scalar].is_signed ? (double)(int64_t)bits : (double)bits;
}

struct real {
    double value;
    bool is_double;
    char digits[40];
};

static void find_shortest_digits(void *state)
{
    struct real *real = state;
    char *digits = real->digits;
    for (int count = 6; count <= 17; count++) {
        snprintf(digits, sizeof real->digits, "%.*g", count, real->value);
        if ((real->is_double ? strtod(digits, NULL) : strtof(digits, NULL)) == real->value)
            break;
    }
}

static void add_real(struct text *text, double value, bool is_double)
{
    struct real real = {value, is_double, ""};
    run_with_plain_numbers(find_shortest_digits, &real);
    text_add(text, isnan(value) ? "nan" : real.digits);
}

void text_add_scalar(struct text *text, enum scalar scalar, const unsigned char *bytes)
{
    if (scalar_table[scalar].is_real)
        add_real(text, scalar_value(scalar, bytes), scalar == SCALAR_DOUBLE);
    else if (scalar_table[scalar].is_signed)
        text_add_signed(text, (int64_t)scalar_bits(scalar, bytes));
    else
        text_add_unsigned(text, scalar_bits(scalar, bytes));
}
