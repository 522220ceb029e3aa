#include "rewriter/plan.h"

#include <stdio.h>
#include <stdlib.h>

struct plan plan;
static struct text strings;
static string_map offsets;

twin_string plan_string(const char *string)
{
    if (!strings.length)
        text_add_char(&strings, '\0');
    if (!string || !*string)
        return 0;
    twin_string **offset = (twin_string **)map_slot(&offsets, string);
    if (!*offset) {
        *offset = make(sizeof **offset);
        **offset = strings.length;
        text_add_bytes(&strings, string, strlen(string) + 1);
    }
    return **offset;
}

void plan_add_gap(enum twin_feature feature, const char *reason)
{
    LIST_ADD(plan.gaps, (struct twin_gap){feature, plan_string(reason)});
}

static void send(const void *items, size_t count, size_t size)
{
    if (count)
        fwrite(items, size, count, stdout);
}

void plan_send(enum twin_status status)
{
    struct twin_header *header = &plan.header;
    plan_string("");
    if (status != TWIN_READY) {
        plan.objects.count = plan.sites.count = plan.arguments.count = plan.units.count = 0;
        header->binding_count = 0;
    }
    header->version = TWIN_PLAN_VERSION;
    header->status = status;
    header->object_count = plan.objects.count;
    header->site_count = plan.sites.count;
    header->argument_count = plan.arguments.count;
    header->gap_count = plan.gaps.count;
    header->unit_count = plan.units.count;
    header->string_bytes = strings.length;
    send(header, 1, sizeof *header);
    send(plan.objects.items, plan.objects.count, sizeof *plan.objects.items);
    send(plan.sites.items, plan.sites.count, sizeof *plan.sites.items);
    send(plan.arguments.items, plan.arguments.count, sizeof *plan.arguments.items);
    send(plan.gaps.items, plan.gaps.count, sizeof *plan.gaps.items);
    send(plan.units.items, plan.units.count, sizeof *plan.units.items);
    send(strings.data, strings.length, 1);
    /* Tearing Clang's trees down would only take time. */
    _Exit(fflush(stdout) || ferror(stdout) || strings.failed);
}

void refuse(const char *remedy, const char *reason_format, ...)
{
    struct text reason = {0};
    va_list arguments;
    va_start(arguments, reason_format);
    text_vformat(&reason, reason_format, arguments);
    va_end(arguments);
    plan.header.reason = plan_string(text_string(&reason));
    plan.header.remedy = plan_string(remedy);
    plan_send(TWIN_REFUSED);
}
