#include "common/twin/protocol.h"

static const void *take(const char **at, uint32_t count, size_t size)
{
    const void *items = *at;
    *at += count * size;
    return items;
}

static bool has_valid_references(const struct twin_plan *plan)
{
    const struct twin_header *header = plan->header;
    const uint32_t end = header->string_bytes;
    bool valid = header->reason < end && header->remedy < end && header->macros < end &&
                 header->binding_count <= header->object_count && header->site_bits < 32;
    for (const struct twin_object *object = plan->objects;
         object < plan->objects + header->object_count; object++)
        valid &= object->name < end && object->element < end && object->shift < 8 &&
                 object->planes <= 3 && object->space <= SPACE_GENERIC &&
                 object->declared < header->site_count &&
                 (object->kind == TWIN_VARIABLE || object->parameter < header->parameter_count);
    for (const struct twin_site *site = plan->sites; site < plan->sites + header->site_count;
         site++)
        valid &= site->kind <= SITE_DECLARATION && site->function < end && site->file < end &&
                 site->text < end && site->expression < end && site->built_in < end;
    for (uint32_t i = 0; i < header->argument_count; i++)
        valid &= plan->arguments[i].object < header->binding_count;
    for (uint32_t i = 0; i < header->gap_count; i++)
        valid &= plan->gaps[i].reason < end;
    for (uint32_t i = 0; i < header->unit_count; i++)
        valid &= plan->units[i] < end;
    return valid;
}

bool twin_plan_open(struct twin_plan *plan, const void *bytes, size_t size)
{
    const struct twin_header *header = plan->header = bytes;
    if (size < sizeof *header || header->version != TWIN_PLAN_VERSION || !header->string_bytes)
        return false;
    uint64_t expected = sizeof *header + (uint64_t)header->object_count * sizeof *plan->objects +
                        (uint64_t)header->site_count * sizeof *plan->sites +
                        (uint64_t)header->argument_count * sizeof *plan->arguments +
                        (uint64_t)header->gap_count * sizeof *plan->gaps +
                        (uint64_t)header->unit_count * sizeof *plan->units + header->string_bytes;
    if (expected != size)
        return false;
    const char *at = (const char *)(header + 1);
    plan->objects = take(&at, header->object_count, sizeof *plan->objects);
    plan->sites = take(&at, header->site_count, sizeof *plan->sites);
    plan->arguments = take(&at, header->argument_count, sizeof *plan->arguments);
    plan->gaps = take(&at, header->gap_count, sizeof *plan->gaps);
    plan->units = take(&at, header->unit_count, sizeof *plan->units);
    plan->strings = at;
    return !at[header->string_bytes - 1] && has_valid_references(plan);
}

void twin_request_add_number(struct text *request, const char *key, uint64_t number)
{
    text_add_bytes(request, key, strlen(key) + 1);
    text_add_unsigned(request, number);
    text_add_char(request, '\0');
}

bool twin_request_next(const struct text *request, size_t *position, const char **key,
                       const char **value)
{
    const char *bytes = text_string(request), *end = bytes + request->length;
    *key = bytes + *position;
    const char *key_end = memchr(*key, '\0', (size_t)(end - *key));
    const char *value_end = key_end ? memchr(key_end + 1, '\0', (size_t)(end - key_end - 1)) : NULL;
    if (!value_end)
        return false;
    *value = key_end + 1;
    *position = (size_t)(value_end + 1 - bytes);
    return true;
}
