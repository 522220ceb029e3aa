#include "os/linux/dwarf/locations.h"

struct expression {
    Dwarf_Attribute attribute;
    Dwarf_Op *steps;
    size_t count;
};

static bool find_expression(Dwarf_Die *entry, unsigned name, const struct code_point *point,
                            struct expression *expression)
{
    if (!entry || !dw.dwarf_attr(entry, name, &expression->attribute))
        return false;
    /* GCC ends a place a byte before the end of a call that may write to it. */
    for (Dwarf_Addr back = 0; back < 2; back++)
        if (dw.dwarf_getlocation_addr(&expression->attribute, point->address - back,
                                      &expression->steps, &expression->count, 1) == 1)
            return expression->count != 0;
    return false;
}

static bool read_register(const Dwarf_Op *step, struct location *location)
{
    if (step->atom == DW_OP_call_frame_cfa)
        *location = (struct location){.base = BASE_CALLERS_STACK};
    else if (step->atom >= DW_OP_reg0 && step->atom <= DW_OP_reg31)
        *location = (struct location){.base = step->atom - DW_OP_reg0, .is_value = true};
    else if (step->atom >= DW_OP_breg0 && step->atom <= DW_OP_breg31)
        *location = (struct location){step->atom - DW_OP_breg0, false, (uintptr_t)step->number};
    else
        return false;
    return true;
}

static bool read_first_step(struct expression *expression, const struct code_point *point,
                            struct location *location)
{
    const Dwarf_Op *step = expression->steps;
    struct expression frame_base;
    Dwarf_Attribute indexed;
    Dwarf_Addr address = step->number;
    switch (step->atom) {
    case DW_OP_fbreg:
        if (!find_expression(point->function, DW_AT_frame_base, point, &frame_base) ||
            frame_base.count != 1 || !read_register(frame_base.steps, location))
            return false;
        location->is_value = false;
        location->offset += (uintptr_t)step->number;
        return true;
    case DW_OP_addrx:
    case DW_OP_GNU_addr_index:
        if (dw.dwarf_getlocation_attr(&expression->attribute, step, &indexed) != 0 ||
            dw.dwarf_formaddr(&indexed, &address) != 0)
            return false;
        break;
    case DW_OP_addr:
        break;
    default:
        return read_register(step, location);
    }
    /* The linker leaves 0 for a variable that it has dropped. */
    *location = (struct location){BASE_NONE, false, (uintptr_t)address + point->bias};
    return address != 0;
}

bool location_of(Dwarf_Die *variable, const struct code_point *point, struct location *location)
{
    struct expression expression;
    if (!find_expression(variable, DW_AT_location, point, &expression) ||
        !read_first_step(&expression, point, location))
        return false;
    const Dwarf_Op *step = expression.steps + 1, *end = expression.steps + expression.count;
    if (step < end && step->atom == DW_OP_plus_uconst && !location->is_value)
        location->offset += (uintptr_t)step++->number;
    if (step < end && step->atom == DW_OP_stack_value) {
        location->is_value = true;
        step++;
    }
    /* Of an object that was taken apart, such as a vector, the first word is the useful one. */
    return step == end ||
           (location->is_value && step->atom == DW_OP_piece && step->number == sizeof(void *));
}
