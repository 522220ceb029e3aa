#include "os/linux/dwarf/locations.h"
#include "os/linux/dwarf/scopes.h"
#include "os/linux/dwarf/symbols.h"
#include "os/linux/dwarf/types.h"

enum { MAX_SCOPES = 96 };

struct reader {
    struct variable_visitor *visitor;
    struct code_point point;
};

static void visit_variable(const struct reader *reader, Dwarf_Die *entry)
{
    struct debug_variable variable;
    if (!location_of(entry, &reader->point, &variable.location))
        return;
    variable.name = dw.services->intern(string_attribute(entry, DW_AT_name));
    variable.layout = layout_of(entry);
    variable.is_parameter = dw.dwarf_tag(entry) == DW_TAG_formal_parameter;
    reader->visitor->visit(reader->visitor, &variable);
}

/* NOLINTBEGIN(misc-no-recursion): MAX_SCOPES bounds it. */
static void visit_scope(const struct reader *reader, Dwarf_Die *scope, bool only_wanted, int depth)
{
    struct variable_visitor *visitor = reader->visitor;
    Dwarf_Die entry;
    for (int end = dw.dwarf_child(scope, &entry); !end; end = dw.dwarf_siblingof(&entry, &entry)) {
        int tag = dw.dwarf_tag(&entry);
        if ((tag == DW_TAG_namespace || tag == DW_TAG_GNU_formal_parameter_pack) &&
            depth < MAX_SCOPES)
            visit_scope(reader, &entry, only_wanted, depth + 1);
        else if ((tag == DW_TAG_variable || tag == DW_TAG_formal_parameter) &&
                 (!only_wanted ||
                  visitor->wants_variable(visitor, string_attribute(&entry, DW_AT_name))))
            visit_variable(reader, &entry);
    }
}
/* NOLINTEND(misc-no-recursion) */

static void visit_function(struct variable_visitor *visitor, Dwarf_Die *function)
{
    const char *name = string_attribute(function, DW_AT_name);
    if (!name || !visitor->wants_function(visitor, name))
        return;
    const struct layout *last = NULL;
    Dwarf_Die entry;
    for (int end = dw.dwarf_child(function, &entry); !end; end = dw.dwarf_siblingof(&entry, &entry))
        if (dw.dwarf_tag(&entry) == DW_TAG_formal_parameter)
            last = layout_of(&entry);
    if (last)
        visitor->visit_last_parameter(visitor, last);
}

void debug_visit_scopes(struct symbols *symbols, uintptr_t bias, uint64_t offset,
                        struct variable_visitor *visitor)
{
    struct reader reader = {.visitor = visitor};
    Dwarf_Die unit, scopes[MAX_SCOPES];
    if (!unit_at(symbols, offset, &unit, &reader.point.address))
        return;
    size_t depth = find_scopes(&unit, reader.point.address, scopes, MAX_SCOPES), place = 0;
    if (!depth || depth == MAX_SCOPES)
        return;
    reader.point.function = &scopes[depth - 1];
    reader.point.bias = bias + (uintptr_t)(offset - reader.point.address);

    visitor->enter_place(visitor, place);
    for (Dwarf_Die *scope = scopes; scope < scopes + depth; scope++) {
        Dwarf_Attribute attribute;
        Dwarf_Die origin = *scope;
        visit_scope(&reader, scope, false, 0);
        /* A function's static variables are not repeated in its inlined copies. */
        if (dw.dwarf_formref_die(dw.dwarf_attr(scope, DW_AT_abstract_origin, &attribute), &origin))
            visit_scope(&reader, &origin, true, 0);
        if (dw.dwarf_tag(scope) == DW_TAG_lexical_block)
            continue;
        visit_function(visitor, &origin);
        visit_scope(&reader, &unit, true, 0);
        visitor->enter_place(visitor, ++place);
    }
}

void debug_visit_globals(struct symbols *symbols, uintptr_t bias, struct variable_visitor *visitor)
{
    struct reader reader = {.visitor = visitor};
    Dwarf_Addr unit_bias;
    for (Dwarf_Die *unit = NULL;
         symbols->module && (unit = dw.dwfl_module_nextcu(symbols->module, unit, &unit_bias));) {
        reader.point.bias = bias + (uintptr_t)unit_bias;
        visit_scope(&reader, unit, false, 0);
    }
}
