#include "layer/checks/properties.h"

#include <inttypes.h>

static uint64_t property_at(struct property_list list, size_t index)
{
    if (list.width == sizeof(uint32_t))
        return ((const uint32_t *)list.items)[index];
    return ((const uint64_t *)list.items)[index];
}

static bool could_be_an_extensions(uint64_t name)
{
    return name >= 0x1000 && name <= UINT32_MAX && !constant_with_value(name);
}

bool check_properties(struct call *call, const char *parameter, struct property_list list,
                      cl_int invalid, struct property *known, size_t known_count)
{
    for (size_t at = 0; list.items && property_at(list, at); at += 2) {
        uint64_t name = property_at(list, at);
        size_t i = 0;
        while (i < known_count && known[i].name != name)
            i++;
        if (i < known_count && !known[i].is_given) {
            known[i] = (struct property){name, property_at(list, at + 1), true};
            continue;
        }
        if (i < known_count)
            violation(call, RULE_API_PARAMETER, invalid, "%s names %s twice", parameter,
                      NAMED(FORM_ENUM, name));
        else if (!could_be_an_extensions(name))
            report_help(violation(call, RULE_API_PARAMETER, invalid,
                                  "%s[%zu] is %" PRIu64 " (%s), which is no property of %s",
                                  parameter, at, name, NAMED(FORM_ENUM, name),
                                  functions[call->function].name),
                        "the list is pairs of name and value, and must end with a 0");
        /* An extension's property may have a value of any length, so the rest can't be read. */
        return false;
    }
    return true;
}

void explain_properties(struct call *call, const char *parameter, struct property_list list)
{
    if (call->explained ||
        (call->status != CL_INVALID_VALUE && call->status != CL_INVALID_PROPERTY))
        return;
    for (size_t at = 0; list.items && property_at(list, at); at += 2) {
        uint64_t name = property_at(list, at);
        if (!constant_with_value(name)) {
            report_help(explanation(call, RULE_API_PARAMETER, LEVEL_ERROR,
                                    "%s[%zu] is %" PRIu64 " (0x%" PRIx64
                                    "), which is no core property, and the driver rejects the list",
                                    parameter, at, name, name),
                        "check that the device has the property's extension, and that the list "
                        "ends with a 0");
            return;
        }
    }
}
