/* Writes a launch as JSON. `gap` is what follows a comma between large parts. */
#include "common/capture/stored.h"

#include <inttypes.h>

static void add_sizes(struct text *text, const char *key, const size_t *sizes, size_t count)
{
    text_format(text, ",\"%s\":[", key);
    for (size_t i = 0; i < count; i++)
        text_format(text, "%s%zu", i ? "," : "", sizes[i]);
    text_add_char(text, ']');
}

static void add_strings(struct text *text, const char *key, const char *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text_format(text, i ? "," : ",\"%s\":[", key);
        text_add_json(text, items[i]);
    }
    text_add(text, count ? "]" : "");
}

/* The name of a built-in type says all. */
static void add_element(struct text *text, const struct stored_argument *argument)
{
    const struct element *element = argument->element;
    if (!element || vector_type_named(argument->type).width)
        return;
    text_format(text, ",\"element\":{\"size\":%zu,\"fields\":[", element->size);
    for (size_t i = 0; i < element->field_count; i++) {
        const struct field *field = &element->fields[i];
        text_format(text, "%s{\"type\":\"%s\",\"offset\":%" PRIu32 ",\"count\":%" PRIu32,
                    i ? "," : "", scalar_table[field->scalar].name, field->offset, field->count);
        record_add_string(text, "name", field->name);
        text_add_char(text, '}');
    }
    text_add(text, "]}");
}

static void add_argument(struct text *text, const struct stored_argument *argument)
{
    text_format(text, "{\"kind\":\"%s\"", stored_kind_names[argument->kind]);
    record_add_string(text, "name", argument->name);
    record_add_string(text, "type", argument->type);
    if (argument->kind == STORED_VALUE) {
        text_add(text, ",\"bytes\":\"");
        for (size_t i = 0; i < argument->size; i++)
            text_format(text, "%02x", argument->bytes[i]);
        text_add_char(text, '"');
    } else if (argument->kind == STORED_LOCAL) {
        text_format(text, ",\"size\":%zu", argument->size);
    } else if (argument->kind == STORED_MEMORY) {
        text_format(text, ",\"memory\":%zu,\"offset\":%zu,\"size\":%zu%s", argument->memory,
                    argument->offset, argument->size, argument->is_input ? ",\"input\":true" : "");
    } else if (argument->kind == STORED_SAMPLER) {
        text_format(text, ",\"normalized\":%s", argument->is_normalized ? "true" : "false");
        record_add_string(text, "addressing", argument->addressing->name);
        record_add_string(text, "filter", argument->filter->name);
    }
    if (argument->kind == STORED_VALUE || argument->kind == STORED_MEMORY)
        add_element(text, argument);
    text_add_char(text, '}');
}

static void add_contents(struct text *text, const char *key, const struct contents *contents,
                         const char *partial_key)
{
    if (contents->file) {
        record_add_string(text, key, contents->file);
        return;
    }
    text_format(text, ",\"%s\":{\"digest\":\"%s\",\"stored\":%s", key, contents->digest.text,
                contents->is_stored ? "true" : "false");
    record_add_string(text, partial_key, contents->partial.text);
    text_add_char(text, '}');
}

static void add_memory(struct text *text, const struct stored_memory *memory)
{
    text_format(text, "{\"kind\":\"%s\",\"size\":%zu,\"access\":\"%s\"",
                memory_kind_names[memory->kind], memory->size, memory->access->name);
    if (memory_has_address(memory))
        text_format(text, ",\"address\":\"0x%" PRIx64 "\"", memory->address);
    if (memory->kind == MEMORY_IMAGE) {
        record_add_string(text, "image_type", memory->image.type->name);
        record_add_string(text, "channel_order", memory->image.order->name);
        record_add_string(text, "channel_type", memory->image.channel_type->name);
        add_sizes(text, "extent", memory->image.extent, 3);
    }
    for (size_t i = 0; i < memory->unset_count; i++)
        text_format(text, "%s[%zu,%zu]", i ? "," : ",\"unset\":[", memory->unset[i].start,
                    memory->unset[i].end);
    if (memory->unset_count)
        text_add(text, memory->is_fresh ? "],\"fresh\":true" : "]");
    add_contents(text, "before", &memory->before, "host_digest");
    if (memory->has_after)
        add_contents(text, "after", &memory->after, "changes_digest");
    text_add_char(text, '}');
}

static void add_launch(struct text *text, const struct stored_launch *launch, const char *gap)
{
    const char *indent = *gap ? "  " : "";
    text_format(text, ",%s\"kernel\":", gap);
    text_add_json(text, launch->kernel);
    text_format(text,
                ",\"nth\":%" PRIu64 ",\"number\":%" PRIu64 ",\"queue\":%" PRIu64
                ",\"thread\":%" PRIu64,
                launch->nth, launch->number, launch->queue, launch->thread);
    record_add_string(text, "incomplete", launch->obstacle);
    text_format(text, ",%s\"host\":{\"line\":%u", gap, launch->host.line);
    record_add_string(text, "file", launch->host.file);
    record_add_string(text, "function", launch->host.function);
    record_add_string(text, "module", launch->host.file ? NULL : launch->host.module);
    text_format(text, "},%s\"device\":", gap);
    text_add_json(text, launch->device);
    record_add_string(text, "driver", launch->driver_version);
    text_format(text, ",%s\"dimensions\":%u", gap, launch->dimensions);
    add_sizes(text, "offset", launch->offset, launch->dimensions);
    add_sizes(text, "global", launch->global, launch->dimensions);
    if (launch->has_local)
        add_sizes(text, "local", launch->local, launch->dimensions);
    text_format(text, ",%s\"arguments\":[", gap);
    for (size_t i = 0; i < launch->argument_count; i++) {
        text_format(text, "%s%s%s", i ? "," : "", gap, indent);
        add_argument(text, &launch->arguments[i]);
    }
    text_format(text, "],%s\"memories\":[", gap);
    for (size_t i = 0; i < launch->memory_count; i++) {
        text_format(text, "%s%s%s", i ? "," : "", gap, indent);
        add_memory(text, &launch->memories[i]);
    }
    text_add_char(text, ']');
}

static void add_unit(struct text *text, const struct stored_unit *unit)
{
    text_add(text, "\n    {\"file\":");
    text_add_json(text, unit->file);
    record_add_string(text, "options", unit->options);
    add_strings(text, "include_folders", unit->folders, unit->folder_count);
    for (size_t i = 0; i < unit->header_count; i++) {
        text_add(text, i ? ",{\"name\":" : ",\"headers\":[{\"name\":");
        text_add_json(text, unit->headers[i].name);
        record_add_string(text, "file", unit->headers[i].file);
        text_add_char(text, '}');
    }
    text_add(text, unit->header_count ? "]}" : "}");
}

void capture_add_json(struct text *text, const struct stored_launch *launch)
{
    text_format(text, "{\n  \"format\":\"" CAPTURE_FORMAT "\",\"version\":%d,\"ended\":%s",
                CAPTURE_VERSION, launch->has_ended ? "true" : "false");
    add_strings(text, "findings", launch->rules, launch->rule_count);
    add_launch(text, launch, "\n  ");
    text_format(text, ",\n  \"code\":{\"kind\":\"%s\"", code_kind_names[launch->code.kind]);
    record_add_string(text, "link_options", launch->code.link_options);
    for (size_t i = 0; i < launch->code.unit_count; i++) {
        text_add(text, i ? "," : ",\"units\":[");
        add_unit(text, &launch->code.units[i]);
    }
    text_add(text, "]}\n}\n");
}

void recording_add_json(struct text *text, const struct stored_launch *launch)
{
    text_add(text, "{\"type\":\"launch\"");
    add_launch(text, launch, "");
    text_add(text, "}\n");
}
