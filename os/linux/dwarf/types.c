#include "os/linux/dwarf/types.h"

#include "os/sorted_set.h"

/* Two pointers reach the elements of `this->vector`. Following all would read every type. */
enum { POINTERS_FOLLOWED = 2, MAX_NESTING = 24, MAX_MEMBERS = 1024 };

struct known_layout {
    const void *type;
    unsigned pointers_left;
    struct layout layout;
};

static int compare_known(const void *first, const void *second)
{
    const struct known_layout *a = first, *b = second;
    if (a->type != b->type)
        return (uintptr_t)a->type < (uintptr_t)b->type ? -1 : 1;
    return (int)a->pointers_left - (int)b->pointers_left;
}

struct limits {
    unsigned pointers_left, nesting;
};

static const struct layout other = {.kind = LAYOUT_OTHER}, bytes = {.kind = LAYOUT_BYTES};

static void read_number(struct layout *layout, Dwarf_Die *type)
{
    Dwarf_Word encoding = number_attribute(type, DW_AT_encoding);
    bool is_enum = dw.dwarf_tag(type) == DW_TAG_enumeration_type;
    layout->is_real = encoding == DW_ATE_float;
    layout->is_unsigned = encoding == DW_ATE_unsigned;
    bool is_integer = is_enum || encoding == DW_ATE_signed || layout->is_unsigned;
    if (layout->size == 1)
        layout->kind = LAYOUT_BYTES;
    if (layout->size == 2
            ? !is_integer
            : (layout->size != 4 && layout->size != 8) || !(is_integer || layout->is_real))
        return;
    layout->kind = LAYOUT_NUMBER;
    layout->uniform = layout;
    /* Compilers spell these in different ways. */
    static const char *const names[][2] = {
        {"short", "unsigned short"}, {"int", "unsigned int"}, {"int64_t", "uint64_t"}};
    layout->name = is_enum           ? "enum"
                   : layout->is_real ? (layout->size == 4 ? "float" : "double")
                                     : names[layout->size / 4][layout->is_unsigned];
}

static bool is_data_member(Dwarf_Die *entry)
{
    Dwarf_Attribute attribute;
    int tag = dw.dwarf_tag(entry);
    return tag == DW_TAG_inheritance ||
           (tag == DW_TAG_member && !dw.dwarf_attr(entry, DW_AT_declaration, &attribute));
}

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING bounds it. */
static const struct layout *read_type_of(Dwarf_Die *entry, struct limits limits);

/* False for a bit field, or a virtual base, whose place is computed. */
static bool read_member(struct member *member, Dwarf_Die *entry, struct limits limits)
{
    Dwarf_Attribute attribute;
    Dwarf_Word offset = 0;
    if (number_attribute(entry, DW_AT_bit_size) ||
        (dw.dwarf_attr(entry, DW_AT_data_member_location, &attribute) &&
         dw.dwarf_formudata(&attribute, &offset) != 0))
        return false;
    *member = (struct member){dw.services->intern(string_attribute(entry, DW_AT_name)),
                              (size_t)offset, read_type_of(entry, limits)};
    return true;
}

static void read_record(struct layout *layout, Dwarf_Die *type, struct limits limits)
{
    size_t count = 0;
    Dwarf_Die entry;
    for (int end = dw.dwarf_child(type, &entry); !end; end = dw.dwarf_siblingof(&entry, &entry))
        count += is_data_member(&entry);
    struct member *members =
        count && count <= MAX_MEMBERS ? dw.services->keep(count * sizeof *members) : NULL;
    if (!layout->size || (count && !members))
        return;
    bool is_uniform = true;
    for (int end = dw.dwarf_child(type, &entry); members && !end;
         end = dw.dwarf_siblingof(&entry, &entry)) {
        struct member *member = &members[layout->member_count];
        if (!is_data_member(&entry))
            continue;
        if (!read_member(member, &entry, limits)) {
            is_uniform = false;
            continue;
        }
        /* An empty base shares its place with a member. */
        if (member->layout->kind == LAYOUT_RECORD && !member->layout->member_count &&
            member->layout->size == 1)
            continue;
        layout->member_count++;
        layout->has_pointers |= member->layout->has_pointers;
        is_uniform &= is_same_number(members->layout->uniform, member->layout->uniform);
    }
    layout->members = members;
    layout->uniform =
        is_uniform && members && layout->member_count ? members->layout->uniform : NULL;
    if (dw.dwarf_tag(type) != DW_TAG_union_type) {
        layout->kind = LAYOUT_RECORD;
        return;
    }
    /* cl_float4 and its kin are unions of views of the same numbers. */
    layout->kind = layout->uniform ? LAYOUT_ARRAY : LAYOUT_OTHER;
    layout->inner = layout->uniform;
    layout->has_pointers = false;
}

static void read_layout(struct layout *layout, Dwarf_Die *type, struct limits limits)
{
    Dwarf_Word size;
    layout->size = dw.dwarf_aggregate_size(type, &size) == 0 ? (size_t)size : 0;
    int tag = dw.dwarf_tag(type);
    switch (tag) {
    case DW_TAG_base_type:
    case DW_TAG_enumeration_type:
        read_number(layout, type);
        break;
    case DW_TAG_pointer_type:
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        layout->kind = LAYOUT_POINTER;
        layout->size = sizeof(void *);
        layout->is_reference = tag != DW_TAG_pointer_type;
        layout->has_pointers = true;
        layout->inner = limits.pointers_left-- ? read_type_of(type, limits) : &other;
        break;
    case DW_TAG_array_type:
        layout->inner = read_type_of(type, limits);
        layout->kind = layout->inner->size ? LAYOUT_ARRAY : LAYOUT_OTHER;
        layout->uniform = layout->inner->uniform;
        layout->has_pointers = layout->inner->has_pointers;
        break;
    case DW_TAG_structure_type:
    case DW_TAG_class_type:
    case DW_TAG_union_type:
        read_record(layout, type, limits);
        break;
    default:
        break;
    }
}

static const struct layout *read_type_of(Dwarf_Die *entry, struct limits limits)
{
    static void *layouts;
    Dwarf_Attribute attribute;
    Dwarf_Die type;
    if (!dw.dwarf_formref_die(dw.dwarf_attr_integrate(entry, DW_AT_type, &attribute), &type))
        return &bytes;
    int peeled = dw.dwarf_peel_type(&type, &type);
    if (peeled || ++limits.nesting > MAX_NESTING)
        return peeled == 1 ? &bytes : &other;

    const struct known_layout key = {.type = type.addr, .pointers_left = limits.pointers_left};
    struct known_layout *known = set_find(&layouts, &key, compare_known);
    if (known)
        return &known->layout;
    if (!(known = dw.services->keep(sizeof *known)))
        return &other;
    known->type = type.addr;
    known->pointers_left = limits.pointers_left;
    read_layout(&known->layout, &type, limits);
    if (!set_add(&layouts, known, compare_known))
        dw.services->note_out_of_memory();
    return &known->layout;
}
/* NOLINTEND(misc-no-recursion) */

const struct layout *layout_of(Dwarf_Die *variable)
{
    return read_type_of(variable, (struct limits){.pointers_left = POINTERS_FOLLOWED});
}
