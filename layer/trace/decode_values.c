#include "layer/base/host_memory.h"
#include "layer/source/builtin_types.h"
#include "layer/state/describe.h"
#include "layer/state/memory.h"
#include "layer/trace/decode.h"
#include "os/strings.h"

#include <inttypes.h>

enum { MOST_ELEMENTS = 16, MOST_BYTES = 32 };

uint64_t read_word(const void *address, size_t size)
{
    union {
        uint8_t one;
        uint16_t two;
        uint32_t four;
        uint64_t eight;
    } word = {.eight = 0};
    memcpy(&word, address, smaller(size, sizeof word));
    return size == 1 ? word.one : size == 2 ? word.two : size == 4 ? word.four : word.eight;
}

static void decode_pointer(struct decoder decoder, uint64_t word)
{
    const struct memory *block =
        word ? ranges_find_allocation(host_address((size_t)word), 1) : NULL;
    if (block) {
        text_add_name(decoder.text, block->object.name);
        if (word != (size_t)block->host)
            text_format(decoder.text, "+%zu", (size_t)word - (size_t)block->host);
    } else if (word && decoder.is_verbose) {
        text_format(decoder.text, "0x%" PRIx64, word);
    } else {
        text_add(decoder.text, word ? "ptr" : "NULL");
    }
}

static void decode_handle(struct decoder decoder, uint64_t word)
{
    const struct object *object = word ? object_glimpse(host_address((size_t)word)) : NULL;
    if (word && !object)
        object = object_find(host_address((size_t)word));
    if (object)
        text_add_name(decoder.text, LOAD(object->name));
    else if (word && !decoder.is_verbose)
        text_add(decoder.text, "unknown");
    else
        decode_pointer(decoder, word);
}

static void decode_format(struct decoder decoder, const cl_image_format *format)
{
    text_format(decoder.text, "{%s, %s}", NAMED(FORM_ENUM, format->image_channel_order),
                NAMED(FORM_ENUM, format->image_channel_data_type));
}

static void decode_description(struct decoder decoder, const cl_image_desc *description)
{
    struct image_shape shape = image_shape_of(&(cl_image_format){0}, description);
    text_format(decoder.text, "{%s, %s, row_pitch=%zu, slice_pitch=%zu, buffer=",
                NAMED(FORM_ENUM, description->image_type), SIZES(shape.extent, 3),
                description->image_row_pitch, description->image_slice_pitch);
    decode_handle(decoder, (uintptr_t)description->buffer);
    text_add_char(decoder.text, '}');
}

static void decode_pointed_at(struct decoder decoder, enum form form, const void *pointer)
{
    const cl_buffer_region *region = pointer;
    if (form == FORM_STRING)
        decode_string(decoder, pointer, SIZE_MAX);
    else if (form == FORM_IMAGE_FORMAT)
        decode_format(decoder, pointer);
    else if (form == FORM_IMAGE_DESC)
        decode_description(decoder, pointer);
    else if (form == FORM_BUFFER_REGION)
        text_format(decoder.text, "{origin=%zu, size=%zu}", region->origin, region->size);
    else
        decode_properties(decoder, pointer,
                          form == FORM_PARTITION ? sizeof(intptr_t) : sizeof(cl_properties));
}

void decode_word(struct decoder decoder, enum form form, uint64_t word)
{
    switch (form) {
    case FORM_UNSIGNED:
        text_add_unsigned(decoder.text, word);
        break;
    case FORM_SIGNED:
        text_add_signed(decoder.text, (int32_t)word);
        break;
    case FORM_FLOAT:
        decode_typed(decoder, "float", &(uint32_t){(uint32_t)word}, sizeof(float));
        break;
    case FORM_HANDLE:
        decode_handle(decoder, word);
        break;
    case FORM_POINTER:
        decode_pointer(decoder, word);
        break;
    case FORM_STRING:
    case FORM_IMAGE_FORMAT:
    case FORM_IMAGE_DESC:
    case FORM_BUFFER_REGION:
    case FORM_PROPERTIES:
    case FORM_PARTITION:
        if (word)
            decode_pointed_at(decoder, form, host_address((size_t)word));
        else
            text_add(decoder.text, "NULL");
        break;
    case FORM_EXECUTION_STATUS:
    case FORM_BUILD_STATUS:
        text_add_named(decoder.text, form, (uint64_t)(int32_t)word);
        break;
    default:
        text_add_named(decoder.text, form, word);
    }
}

void decode_array(struct decoder decoder, enum form form, const void *items, size_t element_size,
                  size_t count)
{
    text_add_char(decoder.text, '[');
    for (size_t i = 0; i < smaller(count, MOST_ELEMENTS); i++) {
        if (i)
            text_add(decoder.text, ", ");
        decode_word(decoder, form, read_word((const char *)items + i * element_size, element_size));
    }
    if (count > MOST_ELEMENTS)
        text_format(decoder.text, ", and %zu more", count - MOST_ELEMENTS);
    text_add_char(decoder.text, ']');
}

void decode_string(struct decoder decoder, const char *string, size_t most)
{
    enum { LONGEST = 400 };
    char shown[LONGEST + 1] = "";
    size_t length = string_length_up_to(string, most);
    memcpy(shown, string, smaller(length, LONGEST));
    text_add_char(decoder.text, '"');
    text_add_printable(decoder.text, shown);
    text_add(decoder.text, length > LONGEST ? "\"..." : "\"");
}

void decode_properties(struct decoder decoder, const void *list, size_t element_size)
{
    text_add_char(decoder.text, '{');
    const char *at = list;
    for (uint64_t name; (name = read_word(at, element_size)); at += 2 * element_size) {
        const struct constant *key = constant_with_value(name);
        text_add(decoder.text, at == list ? "" : ", ");
        text_add_named(decoder.text, FORM_ENUM, name);
        /* Past an unknown name nothing can be trusted, and counts run on to a 0 of their own. */
        if (!key || !key->size || key->is_array ||
            at > (const char *)list + MOST_ELEMENTS * element_size) {
            text_add(decoder.text, ", ...");
            break;
        }
        text_add_char(decoder.text, '=');
        size_t count = 0;
        while (name == CL_DEVICE_PARTITION_BY_COUNTS && count < MOST_ELEMENTS &&
               read_word(at + (count + 1) * element_size, element_size))
            count++;
        if (name == CL_DEVICE_PARTITION_BY_COUNTS) {
            decode_array(decoder, FORM_UNSIGNED, at + element_size, element_size, count);
            break;
        }
        decode_word(decoder, key->form == FORM_IMAGE_FORMAT ? FORM_UNSIGNED : key->form,
                    read_word(at + element_size, element_size));
    }
    text_add_char(decoder.text, '}');
}

void decode_bytes(struct decoder decoder, const void *bytes, size_t size)
{
    /* A struct's padding and pointers differ from run to run. */
    if (!decoder.is_verbose) {
        text_format(decoder.text, "<%zu bytes>", size);
        return;
    }
    for (size_t i = 0; i < smaller(size, MOST_BYTES); i++)
        text_format(decoder.text, "%s%02x", i ? " " : "<", ((const unsigned char *)bytes)[i]);
    text_add(decoder.text, size > MOST_BYTES ? " ...>" : size ? ">" : "<>");
}

/* With a full stop, whatever the program's locale. */
static void add_real(struct text *text, double value, int digits)
{
    size_t start = text->length;
    text_format(text, "%.*g", digits, value);
    for (size_t i = start; i < text->length; i++)
        if (text->data[i] == ',')
            text->data[i] = '.';
}

static void decode_scalar(struct text *text, const char *type, const void *value, size_t size)
{
    uint64_t word = read_word(value, size);
    unsigned spare_bits = 64 - 8 * (unsigned)size;
    float single;
    double wide;
    if (*type == 'f')
        add_real(text, *(float *)memcpy(&single, value, sizeof single), 9);
    else if (*type == 'd')
        add_real(text, *(double *)memcpy(&wide, value, sizeof wide), 17);
    else if (*type == 'h')
        text_format(text, "0x%04" PRIx64, word);
    else if (*type == 'u')
        text_add_unsigned(text, word);
    else
        text_add_signed(text, (int64_t)(word << spare_bits) >> spare_bits);
}

bool decode_typed(struct decoder decoder, const char *type, const void *value, size_t size)
{
    if (!size || builtin_type_size(type) != size)
        return false;
    const char *digits = strpbrk(type, "123468");
    size_t lanes = !digits          ? 1
                   : *digits == '1' ? 16
                                    : (size_t)(*digits - '0'),
           lane_size = size / (lanes == 3 ? 4 : lanes);
    for (size_t i = 0; i < lanes; i++) {
        text_add(decoder.text, i ? ", " : digits ? "(" : "");
        decode_scalar(decoder.text, type, (const char *)value + i * lane_size, lane_size);
    }
    text_add(decoder.text, digits ? ")" : "");
    return true;
}
