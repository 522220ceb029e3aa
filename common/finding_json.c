#include "common/finding.h"
#include "os/clock.h"
#include "os/process.h"

#include <inttypes.h>

void record_add_string(struct text *text, const char *key, const char *value)
{
    if (!value || !*value)
        return;
    text_format(text, ",\"%s\":", key);
    text_add_json(text, value);
}

void record_begin(struct text *text, const char *type)
{
    text_format(text, "{\"format\":%d,\"type\":\"%s\",\"host\":", JSON_FORMAT, type);
    text_add_json(text, os_host_name());
    text_format(text, ",\"pid\":%ld,\"time\":\"", os_process_id());
    os_add_timestamp(text);
    text_add_char(text, '"');
}

static void add_stack(struct text *text, struct frames stack)
{
    text_add(text, ",\"stack\":[");
    for (size_t i = 0; i < stack.count; i++) {
        const struct frame *frame = &stack.items[i];
        text_add(text, i ? ",{\"module\":" : "{\"module\":");
        text_add_json(text, frame->module ? frame->module : "");
        text_format(text, ",\"offset\":%" PRIu64, frame->offset);
        record_add_string(text, "build_id", frame->build_id);
        record_add_string(text, "language", frame->is_python ? "python" : NULL);
        text_add(text, frame->is_library ? ",\"library\":true" : "");
        record_add_string(text, "function", frame->function);
        record_add_string(text, "file", frame->file);
        if (frame->file)
            text_format(text, ",\"line\":%u", frame->line);
        else if (frame->function)
            text_format(text, ",\"function_offset\":%" PRIu64, frame->function_offset);
        text_add_char(text, '}');
    }
    text_add_char(text, ']');
}

static void add_ids(struct text *text, const char *opening, const uint64_t *ids)
{
    text_format(text, "%s[%" PRIu64 ",%" PRIu64 ",%" PRIu64 "]", opening, ids[0], ids[1], ids[2]);
}

static void add_kernel_place(struct text *text, const struct kernel_place *place)
{
    for (size_t i = 0; i < place->count; i++) {
        const struct kernel_frame *frame = &place->frames[i];
        text_add(text, i ? "," : ",\"kernel_stack\":[");
        text_format(text, "{\"line\":%u,\"column\":%u", frame->line, frame->column);
        record_add_string(text, "function", frame->function);
        record_add_string(text, "file", frame->file);
        record_add_string(text, "text", frame->text);
        text_add_char(text, '}');
    }
    text_add(text, place->count ? "]" : "");
    if (place->has_work_item) {
        add_ids(text, ",\"work_item\":{\"global\":", place->global);
        add_ids(text, ",\"local\":", place->local);
        add_ids(text, ",\"group\":", place->group);
        text_add_char(text, '}');
    }
    if (place->more_work_items)
        text_format(text, ",\"more_work_items\":%" PRIu64, place->more_work_items);
}

void finding_add_record(struct text *text, const struct finding *finding)
{
    record_begin(text, "finding");
    record_add_string(text, "rule", finding->rule);
    record_add_string(text, "severity", level_names[finding->severity]);
    record_add_string(text, "message", finding->message);
    record_add_string(text, "call", finding->call);
    record_add_string(text, "status", finding->status);
    record_add_string(text, "help", finding->help);
    record_add_string(text, "specification", finding->specification);
    record_add_string(text, "detail", finding->detail);
    record_add_string(text, "device", finding->device);
    record_add_string(text, "kernel", finding->kernel);
    record_add_string(text, "fingerprint", finding->fingerprint);
    record_add_string(text, "site", finding->site);
    record_add_string(text, "test", finding->test);
    text_format(text, ",\"thread\":%u", finding->thread);
    add_stack(text, finding->stack);
    add_kernel_place(text, &finding->inside);
    record_add_string(text, "launch", finding->launch);
    record_add_string(text, "replaced_rule", finding->replaced_rule);
    record_add_string(text, "replaced_fingerprint", finding->replaced_fingerprint);
    record_add_string(text, "replaced_site", finding->replaced_site);
    for (size_t i = 0; i < finding->object_count; i++) {
        text_add(text, i ? "," : ",\"objects\":[");
        text_add_json(text, finding->objects[i]);
    }
    text_add(text, finding->object_count ? "]" : "");
    for (size_t i = 0; i < finding->related_count; i++) {
        text_add(text, i ? ",{\"label\":" : ",\"related\":[{\"label\":");
        text_add_json(text, finding->related[i].label);
        add_stack(text, finding->related[i].stack);
        add_kernel_place(text, &finding->related[i].inside);
        text_add_char(text, '}');
    }
    text_add(text, finding->related_count ? "]}\n" : "}\n");
}
