#include "layer/source/members.h"

#include <stdio.h>

static bool keeps_elements;

void members_start_listing(void)
{
    keeps_elements = true;
}

struct element *members_begin(struct workspace *work)
{
    return keeps_elements ? work_allocate(work, element_bytes(MOST_FIELDS)) : NULL;
}

static bool add_field(struct element *list, const char *prefix, struct field field, uint64_t offset)
{
    if (list->field_count == MOST_FIELDS)
        return false;
    struct field *added = &list->fields[list->field_count++];
    *added = (struct field){"", field.scalar, (uint32_t)(offset + field.offset), field.count};
    return snprintf(added->name, sizeof added->name, "%s%s", prefix, field.name) >= 0;
}

struct element *members_add(struct element *list, const struct symbol *name, struct type type,
                            uint64_t offset)
{
    size_t step = type.members ? type.members->size : vector_type_size(type.number);
    if (!list || !step || type.kind == TYPE_POINTER)
        return NULL;
    bool is_one_run = !type.members && type.number.width != 3;
    struct field numbers = {"", type.number.scalar, 0,
                            is_one_run ? type.size / scalar_table[type.number.scalar].size : 3};
    for (size_t i = 0; i < (is_one_run ? 1 : type.size / step); i++, offset += step) {
        char prefix[sizeof numbers.name] = "";
        if (name)
            snprintf(prefix, sizeof prefix, type.rank && !is_one_run ? ".%.24s[%zu]" : ".%.48s",
                     name->name, i);
        for (size_t j = 0; j < (type.members ? type.members->field_count : 1); j++)
            if (!add_field(list, prefix, type.members ? type.members->fields[j] : numbers, offset))
                return NULL;
    }
    return list;
}

const struct element *members_keep(struct arena *arena, const struct type *type)
{
    if (!keeps_elements || (type->members ? !type->members->size : !type->number.width))
        return NULL;
    size_t bytes = element_bytes(type->members ? type->members->field_count : 1);
    struct element *element = arena_allocate(arena, bytes);
    if (element && type->members)
        memcpy(element, type->members, bytes);
    else if (element)
        element_set_number(element, type->number);
    return element;
}
