#include "cli/stored/reader.h"

#include "cli/console.h"
#include "os/confined_files.h"
#include "os/pages.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_ARGUMENTS = 4096, MOST_PARTS = 4096, MOST_ELEMENT_BYTES = 1 << 30 };
#define HEX_DIGITS "0123456789abcdef"

struct owned {
    struct owned *next;
    max_align_t bytes[];
};

static void *own(struct loaded *loaded, size_t count, size_t size)
{
    struct owned *block = must_have(calloc(1, sizeof *block + count * size));
    block->next = loaded->owned;
    loaded->owned = block;
    return block->bytes;
}

const struct element *plain_bytes(void)
{
    static struct element *element;
    if (!element)
        element_set_number(element = must_have(malloc(element_bytes(1))),
                           (struct vector_type){SCALAR_UCHAR, 1});
    return element;
}

bool loaded_refuse(struct loaded *loaded, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!loaded->why.length)
        text_vformat(&loaded->why, format, arguments);
    va_end(arguments);
    return false;
}

static bool is_sound(const struct loaded *loaded)
{
    return !loaded->why.length;
}

/* After a refusal, these return something harmless. */
static uint64_t number_of(struct loaded *loaded, const json_t *value, const char *key,
                          uint64_t least, uint64_t most)
{
    json_int_t number = json_is_integer(value) ? json_integer_value(value) : -1;
    if (number >= 0 && (uint64_t)number >= least && (uint64_t)number <= most)
        return (uint64_t)number;
    loaded_refuse(loaded, "'%s' must be a whole number from %" PRIu64 " to %" PRIu64, key, least,
                  most);
    return least;
}

static uint64_t number_at(struct loaded *loaded, const json_t *object, const char *key,
                          uint64_t least, uint64_t most)
{
    return number_of(loaded, json_object_get(object, key), key, least, most);
}

static const char *string_if_any(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static const char *string_of(struct loaded *loaded, const json_t *value, const char *key)
{
    if (!json_is_string(value))
        loaded_refuse(loaded, "'%s' must be a string", key);
    return json_is_string(value) ? json_string_value(value) : "";
}

static const char *string_at(struct loaded *loaded, const json_t *object, const char *key)
{
    return string_of(loaded, json_object_get(object, key), key);
}

static bool is_true_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

/* A missing list is an empty one. NULL if it is wrong. */
static const json_t *list_at(struct loaded *loaded, const json_t *object, const char *key,
                             size_t least, size_t most)
{
    const json_t *list = json_object_get(object, key);
    if ((!list || json_is_array(list)) && json_array_size(list) >= least &&
        json_array_size(list) <= most)
        return list;
    loaded_refuse(loaded, "'%s' must be a list of %zu to %zu items", key, least, most);
    return NULL;
}

static void sizes_at(struct loaded *loaded, const json_t *object, const char *key, size_t *sizes,
                     size_t count, uint64_t most)
{
    const json_t *list = list_at(loaded, object, key, count, count);
    for (size_t i = 0; i < count; i++)
        sizes[i] = number_of(loaded, json_array_get(list, i), key, 0, most);
}

static unsigned choice_at(struct loaded *loaded, const json_t *object, const char *key,
                          const char *const *names, unsigned count)
{
    const char *name = string_at(loaded, object, key);
    for (unsigned i = 0; i < count; i++)
        if (!strcmp(name, names[i]))
            return i;
    return loaded_refuse(loaded, "'%s' can't be '%.80s'", key, name);
}

static const struct word *word_at(struct loaded *loaded, const json_t *object, const char *key,
                                  const struct word *list)
{
    const char *name = string_at(loaded, object, key);
    const struct word *word = word_named(list, name);
    if (!word)
        loaded_refuse(loaded, "'%s' can't be '%.80s'", key, name);
    return word ? word : list;
}

static struct digest digest_at(struct loaded *loaded, const json_t *object, const char *key)
{
    struct digest digest = {""};
    const char *text = string_at(loaded, object, key);
    if (strlen(text) == sizeof digest.text - 1 && !text[strspn(text, HEX_DIGITS)])
        memcpy(digest.text, text, sizeof digest.text);
    else
        loaded_refuse(loaded, "'%s' must be 32 hexadecimal digits", key);
    return digest;
}

static struct contents contents_at(struct loaded *loaded, const json_t *memory, const char *key,
                                   const char *partial_key, bool is_capture)
{
    if (is_capture)
        return (struct contents){.file = string_at(loaded, memory, key)};
    const json_t *object = json_object_get(memory, key);
    struct contents contents = {.digest = digest_at(loaded, object, "digest"),
                                .is_stored = is_true_at(object, "stored")};
    if (json_object_get(object, partial_key))
        contents.partial = digest_at(loaded, object, partial_key);
    return contents;
}

static void read_image(struct loaded *loaded, const json_t *object, struct stored_memory *memory)
{
    struct stored_image *image = &memory->image;
    image->type = word_at(loaded, object, "image_type", image_type_words);
    image->order = word_at(loaded, object, "channel_order", channel_order_words);
    image->channel_type = word_at(loaded, object, "channel_type", channel_type_words);
    sizes_at(loaded, object, "extent", image->extent, 3, MOST_MEMORY_BYTES);
    size_t size = image_pixel_size(image), dimensions = image_dimensions(image);
    bool is_wrong = false;
    for (size_t i = 0; i < 3; i++)
        is_wrong |= __builtin_mul_overflow(size, image->extent[i], &size) ||
                    (i >= dimensions && image->extent[i] != 1);
    if (is_wrong || size != memory->size)
        loaded_refuse(loaded, "an image's 'extent' does not fit its type and its 'size'");
}

static void read_memory(struct loaded *loaded, const json_t *object, struct stored_memory *memory,
                        bool is_capture)
{
    memory->kind = choice_at(loaded, object, "kind", memory_kind_names, MEMORY_KIND_COUNT);
    memory->size = number_at(loaded, object, "size", 1, MOST_MEMORY_BYTES);
    memory->access = word_at(loaded, object, "access", access_words);
    if (memory_has_address(memory) &&
        !(memory->address = strtoull(string_at(loaded, object, "address"), NULL, 16)))
        loaded_refuse(loaded, "'address' must be a hexadecimal number other than 0");
    if (memory->kind == MEMORY_IMAGE)
        read_image(loaded, object, memory);
    const json_t *unset = list_at(loaded, object, "unset", 0, MOST_UNSET_RANGES);
    memory->unset_count = json_array_size(unset);
    memory->unset = own(loaded, memory->unset_count, sizeof *memory->unset);
    for (size_t i = 0, end = 0; i < memory->unset_count; end = memory->unset[i++].end) {
        const json_t *pair = json_array_get(unset, i);
        size_t start = number_of(loaded, json_array_get(pair, 0), "unset", end, memory->size);
        memory->unset[i] = (struct byte_range){
            start, number_of(loaded, json_array_get(pair, 1), "unset", start, memory->size)};
    }
    memory->is_fresh = is_true_at(object, "fresh");
    memory->before = contents_at(loaded, object, "before", "host_digest", is_capture);
    if ((memory->has_after = json_object_get(object, "after")))
        memory->after = contents_at(loaded, object, "after", "changes_digest", is_capture);
}

/* Fields ascend without overlapping, so comparing them takes no longer than comparing bytes. */
static const struct element *read_element(struct loaded *loaded, const json_t *object)
{
    const json_t *fields = list_at(loaded, object, "fields", 1, MOST_FIELDS);
    struct element *element = own(loaded, 1, element_bytes(json_array_size(fields)));
    element->size = number_at(loaded, object, "size", 1, MOST_ELEMENT_BYTES);
    element->field_count = json_array_size(fields);
    for (size_t i = 0, end = 0; i < element->field_count && is_sound(loaded); i++) {
        const json_t *item = json_array_get(fields, i);
        struct field *field = &element->fields[i];
        const char *name = string_if_any(item, "name");
        snprintf(field->name, sizeof field->name, "%s", name ? name : "");
        if (!(field->scalar = vector_type_named(string_at(loaded, item, "type")).scalar)) {
            loaded_refuse(loaded, "a field's 'type' must be a scalar type of OpenCL C");
            break;
        }
        size_t size = scalar_table[field->scalar].size;
        field->offset = (uint32_t)number_at(loaded, item, "offset", end, element->size);
        field->count =
            (uint32_t)number_at(loaded, item, "count", 1, (element->size - field->offset) / size);
        end = field->offset + field->count * size;
    }
    return element;
}

static const struct element *element_of(struct loaded *loaded, const json_t *object,
                                        const struct stored_argument *argument,
                                        const struct stored_memory *memory)
{
    bool is_image = memory && memory->kind == MEMORY_IMAGE;
    struct vector_type type =
        is_image ? image_pixel(&memory->image) : vector_type_named(argument->type);
    if (!is_image && json_object_get(object, "element"))
        return read_element(loaded, json_object_get(object, "element"));
    if (!type.width)
        return plain_bytes();
    struct element *element = own(loaded, 1, element_bytes(1));
    element_set_number(element, type);
    if (is_image)
        element->size = image_pixel_size(&memory->image);
    return element;
}

static void read_value(struct loaded *loaded, const json_t *object,
                       struct stored_argument *argument)
{
    const char *digits = string_at(loaded, object, "bytes");
    if (!*digits || strlen(digits) % 2 || digits[strspn(digits, HEX_DIGITS)])
        loaded_refuse(loaded, "'bytes' must be pairs of hexadecimal digits, in lower case");
    argument->size = strlen(digits) / 2;
    unsigned char *bytes = own(loaded, argument->size, 1);
    for (size_t i = 0; i < argument->size; i++)
        bytes[i] =
            (unsigned char)strtoul((char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16);
    argument->bytes = bytes;
    argument->element = element_of(loaded, object, argument, NULL);
}

static void read_memory_argument(struct loaded *loaded, const json_t *object,
                                 struct stored_argument *argument)
{
    const struct stored_launch *launch = &loaded->launch;
    if (!launch->memory_count) {
        loaded_refuse(loaded, "an argument is memory, but 'memories' is empty");
        return;
    }
    argument->memory = number_at(loaded, object, "memory", 0, launch->memory_count - 1);
    const struct stored_memory *memory = &launch->memories[argument->memory];
    bool is_image = memory->kind == MEMORY_IMAGE;
    argument->offset = number_at(loaded, object, "offset", 0, is_image ? 0 : memory->size - 1);
    argument->size = number_at(loaded, object, "size", is_image ? memory->size : 1,
                               memory->size - argument->offset);
    argument->is_input = is_true_at(object, "input");
    argument->element = element_of(loaded, object, argument, memory);
}

static void read_argument(struct loaded *loaded, const json_t *object,
                          struct stored_argument *argument)
{
    argument->kind = choice_at(loaded, object, "kind", stored_kind_names, STORED_UNKNOWN);
    argument->name = string_if_any(object, "name");
    argument->type = string_if_any(object, "type");
    if (argument->kind == STORED_VALUE) {
        read_value(loaded, object, argument);
    } else if (argument->kind == STORED_MEMORY) {
        read_memory_argument(loaded, object, argument);
    } else if (argument->kind == STORED_LOCAL) {
        argument->size = number_at(loaded, object, "size", 0, UINT32_MAX);
    } else if (argument->kind == STORED_SAMPLER) {
        argument->is_normalized = is_true_at(object, "normalized");
        argument->addressing = word_at(loaded, object, "addressing", addressing_words);
        argument->filter = word_at(loaded, object, "filter", filter_words);
    }
}

static void read_unit(struct loaded *loaded, const json_t *object, struct stored_unit *unit)
{
    const json_t *folders = list_at(loaded, object, "include_folders", 0, MOST_PARTS);
    const json_t *headers = list_at(loaded, object, "headers", 0, MOST_PARTS);
    unit->file = string_at(loaded, object, "file");
    unit->options = string_if_any(object, "options");
    unit->folders =
        own(loaded, unit->folder_count = json_array_size(folders), sizeof *unit->folders);
    unit->headers =
        own(loaded, unit->header_count = json_array_size(headers), sizeof *unit->headers);
    for (size_t i = 0; i < unit->folder_count; i++)
        unit->folders[i] = string_of(loaded, json_array_get(folders, i), "include_folders");
    for (size_t i = 0; i < unit->header_count; i++)
        unit->headers[i] =
            (struct stored_header){string_at(loaded, json_array_get(headers, i), "name"),
                                   string_at(loaded, json_array_get(headers, i), "file")};
}

static void read_capture_fields(struct loaded *loaded)
{
    struct stored_launch *launch = &loaded->launch;
    struct stored_code *code = &launch->code;
    const json_t *object = json_object_get(loaded->json, "code");
    const json_t *rules_found = list_at(loaded, loaded->json, "findings", 0, MOST_CAPTURED_RULES);
    code->kind = choice_at(loaded, object, "kind", code_kind_names, CODE_KIND_COUNT);
    code->link_options = string_if_any(object, "link_options");
    const json_t *units =
        list_at(loaded, object, "units", 1, code->kind == CODE_LINKED ? MOST_PARTS : 1);
    code->units = own(loaded, code->unit_count = json_array_size(units), sizeof *code->units);
    for (size_t i = 0; i < code->unit_count; i++)
        read_unit(loaded, json_array_get(units, i), &code->units[i]);
    launch->has_ended = is_true_at(loaded->json, "ended");
    launch->rule_count = json_array_size(rules_found);
    for (size_t i = 0; i < launch->rule_count; i++)
        launch->rules[i] = string_of(loaded, json_array_get(rules_found, i), "findings");
}

static void read_heading(struct loaded *loaded)
{
    struct stored_launch *launch = &loaded->launch;
    const json_t *json = loaded->json, *host = json_object_get(json, "host");
    launch->kernel = string_at(loaded, json, "kernel");
    launch->device = string_at(loaded, json, "device");
    launch->driver_version = string_if_any(json, "driver");
    launch->obstacle = string_if_any(json, "incomplete");
    launch->nth = number_at(loaded, json, "nth", 0, INT64_MAX);
    launch->number = number_at(loaded, json, "number", 0, INT64_MAX);
    launch->queue = number_at(loaded, json, "queue", 0, INT64_MAX);
    launch->thread = number_at(loaded, json, "thread", 0, INT64_MAX);
    launch->host =
        (struct frame){.module = string_if_any(host, "module"),
                       .function = string_if_any(host, "function"),
                       .file = string_if_any(host, "file"),
                       .line = (unsigned)json_integer_value(json_object_get(host, "line"))};
    launch->dimensions = (unsigned)number_at(loaded, json, "dimensions", 1, 3);
    sizes_at(loaded, json, "offset", launch->offset, launch->dimensions, INT64_MAX);
    sizes_at(loaded, json, "global", launch->global, launch->dimensions, INT64_MAX);
    if ((launch->has_local = json_object_get(json, "local")))
        sizes_at(loaded, json, "local", launch->local, launch->dimensions, INT64_MAX);
}

bool loaded_read_launch(struct loaded *loaded, bool is_capture)
{
    struct stored_launch *launch = &loaded->launch;
    read_heading(loaded);
    const json_t *memories = list_at(loaded, loaded->json, "memories", 0, MOST_MEMORIES);
    const json_t *arguments = list_at(loaded, loaded->json, "arguments", 0, MOST_ARGUMENTS);
    launch->memory_count = json_array_size(memories);
    launch->memories = own(loaded, launch->memory_count, sizeof *launch->memories);
    launch->argument_count = json_array_size(arguments);
    launch->arguments = own(loaded, launch->argument_count, sizeof *launch->arguments);
    for (size_t i = 0; i < launch->memory_count && is_sound(loaded); i++)
        read_memory(loaded, json_array_get(memories, i), &launch->memories[i], is_capture);
    for (size_t i = 0; i < launch->argument_count && is_sound(loaded); i++)
        read_argument(loaded, json_array_get(arguments, i), &launch->arguments[i]);
    if (is_capture)
        read_capture_fields(loaded);
    return is_sound(loaded);
}

bool loaded_parse(struct loaded *loaded, const char *text, size_t length)
{
    json_error_t error;
    size_t mark = length >= 3 && !memcmp(text, "\xef\xbb\xbf", 3) ? 3 : 0;
    if (!(loaded->json = json_loadb(text + mark, length - mark, JSON_REJECT_DUPLICATES, &error)))
        return loaded_refuse(loaded, "it is not JSON: %s, at byte %d", error.text, error.position);
    return true;
}

bool loaded_check_format(struct loaded *loaded, const char *format, int version)
{
    const char *found = string_if_any(loaded->json, "format");
    if (!found || strcmp(found, format) != 0)
        return loaded_refuse(loaded, "its 'format' is not \"%s\"", format);
    uint64_t own_version = number_at(loaded, loaded->json, "version", 1, INT64_MAX);
    if (own_version > (uint64_t)version)
        return loaded_refuse(loaded,
                             "it has version %" PRIu64
                             ", and this cldiag reads up to version %d; use a newer one",
                             own_version, version);
    return is_sound(loaded);
}

void loaded_free(struct loaded *loaded)
{
    for (size_t i = 0; i < loaded->launch.memory_count; i++) {
        const struct stored_memory *memory = &loaded->launch.memories[i];
        os_unmap(memory->before.bytes, memory->size);
        os_unmap(memory->after.bytes, memory->size);
    }
    for (struct owned *block = loaded->owned, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    json_decref(loaded->json);
    text_free(&loaded->why);
    *loaded = (struct loaded){0};
}
