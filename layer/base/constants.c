#include "layer/base/constants.h"

#include <inttypes.h>

const struct constant *constant_with_value(uint64_t value)
{
    size_t low = 0, high = constant_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (constants[middle].value == value)
            return &constants[middle];
        if (constants[middle].value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static void add_flags(struct text *text, const struct value_names *names, uint64_t value)
{
    const char *separator = "";
    for (size_t i = 0; i < names->count; i++) {
        uint64_t bits = (uint64_t)names->items[i].value;
        if (bits && (value & bits) == bits) {
            text_add(text, separator);
            text_add(text, names->items[i].name);
            separator = "|";
            value &= ~bits;
        }
    }
    if (value)
        text_format(text, "%s0x%" PRIx64, separator, value);
}

void text_add_named(struct text *text, enum form form, uint64_t value)
{
    const struct value_names *names = &value_names[form];
    for (size_t i = 0; i < names->count; i++) {
        if ((uint64_t)names->items[i].value == value) {
            text_add(text, names->items[i].name);
            return;
        }
    }
    const struct constant *constant = form == FORM_ENUM ? constant_with_value(value) : NULL;
    if (constant)
        text_add(text, constant->name);
    else if (value && names->is_flags)
        add_flags(text, names, value);
    else if (value && form == FORM_ENUM)
        text_format(text, "0x%" PRIx64, value);
    else
        text_add_signed(text, (int64_t)value);
}

static struct label label_from(struct text *text)
{
    struct label label = {""};
    strncpy(label.text, text_string(text), sizeof label.text - 1);
    text_free(text);
    return label;
}

struct label named_label(enum form form, uint64_t value)
{
    char room[sizeof(struct label)];
    struct text text = TEXT_IN(room);
    text_add_named(&text, form, value);
    return label_from(&text);
}

struct label sizes_label(const size_t *sizes, size_t count)
{
    char room[sizeof(struct label)];
    struct text text = TEXT_IN(room);
    for (size_t i = 0; i < count; i++) {
        text_separate(&text, " x ");
        text_add_unsigned(&text, sizes[i]);
    }
    return label_from(&text);
}
