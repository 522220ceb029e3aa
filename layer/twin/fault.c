#include "layer/twin/fault.h"

#include <inttypes.h>
#include <stdio.h>

const struct twin_site *site_at(const struct twin_plan *plan, int64_t index)
{
    return index > 0 && index < plan->header->site_count ? &plan->sites[index] : NULL;
}

static bool calls_function(const struct twin_plan *plan, const struct twin_site *site,
                           const char *function)
{
    return site && site->kind == SITE_CALL &&
           strcmp(twin_text(plan, site->expression), function) == 0;
}

static const struct twin_site *only_call_of(const struct twin_plan *plan, const char *function)
{
    const struct twin_site *found = NULL;
    for (uint32_t i = 1; i < plan->header->site_count; i++) {
        if (!calls_function(plan, &plan->sites[i], function))
            continue;
        if (found)
            return NULL;
        found = &plan->sites[i];
    }
    return found;
}

void place_at_site(const struct fault *fault, const struct twin_site *site, uint64_t calls,
                   struct kernel_place *place, struct kernel_frame frames[MOST_FRAMES])
{
    const struct twin_plan *plan = fault->plan;
    const uint32_t bits = plan->header->site_bits;
    place->frames = frames;
    for (place->count = 0; site && place->count < MOST_FRAMES; calls >>= bits) {
        const char *function = twin_text(plan, site->function);
        frames[place->count++] = (struct kernel_frame){function,
                                                       twin_text(plan, site->file),
                                                       twin_text(plan, site->text),
                                                       site->line,
                                                       site->column,
                                                       0};
        if (strcmp(function, fault->launch->origin.kernel) == 0)
            return;
        site = site_at(plan, (int64_t)(calls & ((UINT64_C(1) << bits) - 1)));
        if (!calls_function(plan, site, function)) {
            site = only_call_of(plan, function);
            calls = 0;
        }
    }
}

void place_work_item(const struct fault *fault, uint64_t item, uint64_t group,
                     struct kernel_place *place)
{
    const struct shape *shape = &fault->launch->shape;
    place->has_work_item = true;
    for (size_t i = 0; i < 3; i++) {
        uint64_t size = fault->group_size[i], groups = divide_up(shape->global[i], size);
        place->local[i] = item % size;
        place->group[i] = group % groups;
        place->global[i] = shape->offset[i] + place->group[i] * size + place->local[i];
        item /= size;
        group /= groups;
    }
}

static void describe_object_of(struct fault *fault)
{
    const struct twin_object *object = fault->object;
    const struct operand *operand = fault->operand;
    fault->name = object ? twin_text(fault->plan, object->name) : "";
    fault->element = object ? twin_text(fault->plan, object->element) : "";
    fault->element_size = object && object->element_size ? object->element_size : 1;
    if (object && operand) {
        fault->size = object->space == SPACE_LOCAL ? operand->number : operand->size;
        fault->before = operand->before;
    } else if (object) {
        fault->size = object->size;
    }
}

bool fault_open(struct fault *fault, const struct launch *launch, const struct cld_record *record)
{
    const struct twin_plan *plan = plan_of(launch);
    const struct twin_site *site = site_at(plan, record->site);
    if (!record->key || !site || record->kind > CLD_UNINITIALIZED ||
        record->object >= plan->header->object_count)
        return false;
    *fault = (struct fault){.launch = launch,
                            .plan = plan,
                            .record = record,
                            .site = site,
                            .object = record->object ? &plan->objects[record->object] : NULL,
                            .operand = operand_of(launch, record->object)};
    describe_object_of(fault);
    for (size_t i = 0; i < 3; i++) {
        size_t told = report_of(launch)->group_size[i];
        fault->group_size[i] = told ? told : launch->shape.local[i];
    }
    place_at_site(fault, site, record->calls, &fault->place, fault->frames);
    place_work_item(fault, record->item, record->group, &fault->place);
    size_t count = smaller(record->count, volume(launch->shape.global));
    fault->place.more_work_items = count ? count - 1 : 0;
    return true;
}

struct long_label fault_element_label(const struct fault *fault, int64_t offset)
{
    struct long_label label;
    int64_t from_pointer = (int64_t)((uint64_t)offset - fault->before);
    int64_t size = (int64_t)fault->element_size, index = from_pointer / size;
    int64_t row = fault->object ? fault->object->row : 0;
    if (!fault->object)
        snprintf(label.text, sizeof label.text, "address 0x%" PRIx64, (uint64_t)offset);
    else if (!fault->operand && fault->size == fault->element_size && !offset)
        snprintf(label.text, sizeof label.text, "'%.200s'", fault->name);
    else if (from_pointer % size)
        snprintf(label.text, sizeof label.text, "byte %" PRId64 " of '%.200s'", from_pointer,
                 fault->name);
    else if (row && index >= 0)
        snprintf(label.text, sizeof label.text, "%.200s[%" PRId64 "][%" PRId64 "]", fault->name,
                 index / row, index % row);
    else
        snprintf(label.text, sizeof label.text, "%.200s[%" PRId64 "]", fault->name, index);
    return label;
}
