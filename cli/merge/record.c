#include "cli/merge/record.h"

#include "cli/console.h"
#include "common/library_frames.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

/* The value of the \uXXXX at `at`, or -1. */
static long escaped_unit(const char *at)
{
    char digits[5] = "";
    if (at[0] != '\\' || at[1] != 'u')
        return -1;
    for (int i = 0; i < 4; i++) {
        if (!isxdigit((unsigned char)at[2 + i]))
            return -1;
        digits[i] = at[2 + i];
    }
    return strtol(digits, NULL, 16);
}

static void add_mended(struct text *text, const char *at, const char *end)
{
    while (at < end) {
        long unit = escaped_unit(at);
        size_t length = utf8_sequence_length(at);
        bool bad = !length;
        if (unit >= 0) {
            bool pair = unit >> 10 == 0xd800 >> 10 && escaped_unit(at + 6) >> 10 == 0xdc00 >> 10;
            bad = !pair && (unit == 0 || (unit >= 0xd800 && unit < 0xe000));
            length = pair ? 12 : 6;
        } else if (bad) {
            length = 1;
        } else if (at[0] == '\\' && at[1] == '\\') {
            length = 2;
        }
        if (bad)
            text_add(text, "\xef\xbf\xbd");
        else
            text_add_bytes(text, at, length);
        at += length;
    }
}

static void *allocate(size_t size)
{
    return must_have(malloc(size));
}

void record_exit_without_memory(void)
{
    json_set_alloc_funcs(allocate, free);
}

json_t *record_parse(const char *line, size_t length, json_error_t *error)
{
    /* Otherwise a good line would pass for a damaged one when memory runs out. */
    record_exit_without_memory();
    json_t *record = json_loadb(line, length, 0, error);
    if (record)
        return record;
    struct text mended = {0};
    add_mended(&mended, line, line + length);
    record = json_loadb(whole_string(&mended), mended.length, 0, error);
    text_free(&mended);
    return record;
}

const char *record_string(const json_t *record, const char *key, const char *otherwise)
{
    const char *string = json_string_value(json_object_get(record, key));
    return string && *string ? string : otherwise;
}

uint64_t record_count(const json_t *value)
{
    json_int_t number = json_integer_value(value);
    return number > 0 ? (uint64_t)number : 0;
}

static unsigned small_count(const json_t *record, const char *key)
{
    uint64_t number = record_count(json_object_get(record, key));
    return number <= INT_MAX ? (unsigned)number : 0;
}

/* Uses up room at *room. */
static struct frames decode_stack(const json_t *owner, struct frame **room)
{
    const json_t *stack = json_object_get(owner, "stack");
    struct frames frames = {*room, json_array_size(stack)};
    for (size_t i = 0; i < frames.count; i++) {
        const json_t *frame = json_array_get(stack, i);
        *(*room)++ = (struct frame){
            .module = record_string(frame, "module", NULL),
            .build_id = record_string(frame, "build_id", NULL),
            .function = record_string(frame, "function", NULL),
            .file = record_string(frame, "file", NULL),
            .offset = record_count(json_object_get(frame, "offset")),
            .function_offset = record_count(json_object_get(frame, "function_offset")),
            .line = small_count(frame, "line"),
            .is_python = !strcmp(record_string(frame, "language", ""), "python"),
            .is_library = json_is_true(json_object_get(frame, "library")),
        };
    }
    return frames;
}

static void decode_ids(uint64_t *ids, const json_t *work_item, const char *key)
{
    for (size_t i = 0; i < 3; i++)
        ids[i] = record_count(json_array_get(json_object_get(work_item, key), i));
}

/* Uses up room at *room. */
static struct kernel_place decode_kernel_place(const json_t *owner, struct kernel_frame **room)
{
    const json_t *stack = json_object_get(owner, "kernel_stack");
    const json_t *work_item = json_object_get(owner, "work_item");
    struct kernel_place place = {
        .frames = *room,
        .count = json_array_size(stack),
        .has_work_item = json_is_object(work_item),
        .more_work_items = record_count(json_object_get(owner, "more_work_items")),
    };
    for (size_t i = 0; i < place.count; i++) {
        const json_t *frame = json_array_get(stack, i);
        *(*room)++ = (struct kernel_frame){
            .function = record_string(frame, "function", NULL),
            .file = record_string(frame, "file", NULL),
            .text = record_string(frame, "text", NULL),
            .line = small_count(frame, "line"),
            .column = small_count(frame, "column"),
        };
    }
    decode_ids(place.global, work_item, "global");
    decode_ids(place.local, work_item, "local");
    decode_ids(place.group, work_item, "group");
    return place;
}

/* Room for the frames under `key`, in a finding and in its related entries. */
static void *allocate_frames(const json_t *record, const char *key, size_t frame_size)
{
    const json_t *related = json_object_get(record, "related");
    size_t count = json_array_size(json_object_get(record, key));
    for (size_t i = 0; i < json_array_size(related); i++)
        count += json_array_size(json_object_get(json_array_get(related, i), key));
    return allocate((count + 1) * frame_size);
}

static void decode_lists(struct decoded *decoded, const char *library)
{
    struct finding *finding = &decoded->finding;
    const json_t *objects = json_object_get(decoded->record, "objects");
    const json_t *related = json_object_get(decoded->record, "related");
    finding->related_count = json_array_size(related);

    struct frame *room = decoded->frames = allocate_frames(decoded->record, "stack", sizeof *room);
    struct kernel_frame *kernel_room = decoded->kernel_frames =
        allocate_frames(decoded->record, "kernel_stack", sizeof *kernel_room);
    finding->inside = decode_kernel_place(decoded->record, &kernel_room);
    finding->stack = decode_stack(decoded->record, &room);
    finding->related = decoded->related =
        allocate((finding->related_count + 1) * sizeof *decoded->related);
    for (size_t i = 0; i < finding->related_count; i++) {
        const json_t *item = json_array_get(related, i);
        decoded->related[i] =
            (struct related){record_string(item, "label", "related"), decode_stack(item, &room),
                             decode_kernel_place(item, &kernel_room)};
    }
    /* A layer that writes sites has marked the frames that it knew of. */
    bool is_marked = json_object_get(decoded->record, "site") && !*library;
    for (struct frame *frame = decoded->frames; !is_marked && frame < room; frame++)
        frame->is_library |= is_library_frame(frame, library);
    finding->objects = decoded->objects = allocate((json_array_size(objects) + 1) * sizeof(char *));
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const char *object = json_string_value(json_array_get(objects, i));
        if (object)
            decoded->objects[finding->object_count++] = object;
    }
}

void decode_finding(struct decoded *decoded, json_t *record, const char *library)
{
    decoded_free(decoded);
    decoded->record = record;
    decoded->finding = (struct finding){
        .rule = record_string(record, "rule", "?"),
        .message = record_string(record, "message", "(no message)"),
        .call = record_string(record, "call", NULL),
        .status = record_string(record, "status", NULL),
        .help = record_string(record, "help", NULL),
        .specification = record_string(record, "specification", NULL),
        .detail = record_string(record, "detail", NULL),
        .device = record_string(record, "device", NULL),
        .kernel = record_string(record, "kernel", NULL),
        .launch = record_string(record, "launch", NULL),
        .replaced_rule = record_string(record, "replaced_rule", NULL),
        .replaced_fingerprint = record_string(record, "replaced_fingerprint", NULL),
        .replaced_site = record_string(record, "replaced_site", NULL),
        .test = record_string(record, "test", NULL),
        .thread = small_count(record, "thread"),
    };
    decode_lists(decoded, library);
}

void decoded_free(struct decoded *decoded)
{
    json_decref(decoded->record);
    free(decoded->frames);
    free(decoded->kernel_frames);
    free(decoded->objects);
    free(decoded->related);
    *decoded = (struct decoded){0};
}
