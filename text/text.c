#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>

bool text_reserve(struct text *text, size_t more)
{
    if (more < text->capacity - text->length)
        return true;
    char *data = NULL;
    size_t capacity = 2 * (text->length + more) + 64;
    if (!text->failed && more < SIZE_MAX / 4)
        data = realloc(text->borrowed ? NULL : text->data, capacity);
    if (!data) {
        text->failed = true;
        return false;
    }
    if (text->borrowed)
        memcpy(data, text->data, text->length);
    text->data = data;
    text->capacity = capacity;
    text->borrowed = false;
    return true;
}

void text_free(struct text *text)
{
    if (!text->borrowed)
        free(text->data);
    *text = (struct text){0};
}

const char *text_string(const struct text *text)
{
    if (!text->data)
        return "";
    text->data[text->length] = '\0';
    return text->data;
}

char *text_take(struct text *text)
{
    size_t size = strlen(text_string(text)) + 1;
    char *string = text->failed ? NULL : malloc(size);
    if (string)
        memcpy(string, text_string(text), size);
    text_free(text);
    return string;
}

void text_add_unsigned(struct text *text, uint64_t number)
{
    if (number < 10) {
        text_add_char(text, (char)('0' + number));
        return;
    }
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    text_add_bytes(text, digits + start, sizeof digits - start);
}

void text_add_signed(struct text *text, int64_t number)
{
    if (number < 0)
        text_add_char(text, '-');
    text_add_unsigned(text, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void text_vformat(struct text *text, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length > 0 && text_reserve(text, (size_t)length)) {
        vsnprintf(text->data + text->length, (size_t)length + 1, format, arguments);
        text->length += (size_t)length;
    }
}

void text_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

void text_separate(struct text *text, const char *separator)
{
    if (text->length)
        text_add(text, separator);
}

size_t utf8_sequence_length(const char *string)
{
    const unsigned char *bytes = (const unsigned char *)string;
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return 0;
    size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t point = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        point = point << 6 | (bytes[i] & 0x3fU);
    }
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    bool surrogate = point >= 0xd800 && point <= 0xdfff;
    return point < least[length] || point > 0x10ffff || surrogate ? 0 : length;
}

void text_add_json(struct text *text, const char *string)
{
    text_add_char(text, '"');
    while (*string) {
        unsigned char byte = (unsigned char)*string;
        size_t length = utf8_sequence_length(string);
        if (!length)
            text_add(text, "\\ufffd");
        else if (byte == '"' || byte == '\\')
            text_add_bytes(text, (char[]){'\\', *string}, 2);
        else if (byte == '\n')
            text_add(text, "\\n");
        else if (byte < 0x20 || byte == 0x7f)
            text_format(text, "\\u%04x", byte);
        else
            text_add_bytes(text, string, length);
        string += length ? length : 1;
    }
    text_add_char(text, '"');
}

void text_add_printable(struct text *text, const char *string)
{
    size_t plain = 0;
    while ((unsigned char)(string[plain] - ' ') < 0x5f)
        plain++;
    text_add_bytes(text, string, plain);
    for (string += plain; *string;) {
        unsigned char byte = (unsigned char)*string;
        size_t length = utf8_sequence_length(string);
        bool high_control = length == 2 && byte == 0xc2 && (unsigned char)string[1] < 0xa0;
        if (!length || high_control || (byte < 0x20 && byte != '\t') || byte == 0x7f) {
            text_format(text, "\\x%02x", byte);
            string++;
        } else {
            text_add_bytes(text, string, length);
            string += length;
        }
    }
}
