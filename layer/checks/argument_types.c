#include "layer/checks/argument_types.h"

#include "common/hash.h"
#include "layer/checks/numbers.h"
#include "layer/source/builtin_types.h"
#include "os/probes.h"

#include <stdio.h>

enum { CLEARED_BITS = 12 };

/* Hashes of the settings whose variable was found right, or can't be found, at their call site. */
static _Atomic uint64_t cleared[1 << CLEARED_BITS];

struct long_label variable_label(const struct host_number *number)
{
    struct long_label label = {""};
    if (number->member && number->variable && strcmp(number->variable, "this") != 0)
        snprintf(label.text, sizeof label.text, " ('%s' of '%s')", number->member,
                 number->variable);
    else if (number->member || number->variable)
        snprintf(label.text, sizeof label.text, " ('%s')",
                 number->member ? number->member : number->variable);
    return label;
}

struct setting_of_value {
    const struct parameter *parameter;
    struct number_type wanted;
    size_t size;
    const void *value;
    bool looks_wrong; /* Its bits are no sensible value of the parameter's type. */
};

static bool is_other_kind(const struct setting_of_value *s, const struct host_number *given)
{
    const struct outline_parameter *read = &s->parameter->read;
    /* An integer parameter may carry a float's bits, as the pattern of a fill does. And a large
     * integer is common enough that its looks alone prove nothing. */
    return given->is_real != s->wanted.is_real && s->looks_wrong && given->extent >= s->size &&
           (s->wanted.is_real ||
            (given->is_certain && read->computed && !read->beside_bit_operations));
}

/* A double may also be a slot into which a smaller value was copied. */
static bool holds_double(const void *value)
{
    double whole;
    return os_copy_memory(&whole, (size_t)value, sizeof whole) &&
           looks_of(&whole, sizeof whole, sizeof whole) == LOOKS_REAL;
}

static bool is_wrong(const struct setting_of_value *s, const struct host_number *given)
{
    if (given->size == s->wanted.size)
        return is_other_kind(s, given);
    if (!given->is_certain)
        return false;
    if (s->wanted.lanes > 1)
        return given->is_real && s->wanted.is_real && !given->stands_alone &&
               given->extent >= s->size;
    /* The low half of a wider integer is its value, on the machines that OpenCL runs on. */
    if (given->size > s->wanted.size)
        return given->is_real ? holds_double(s->value) : is_other_kind(s, given);
    /* Two numbers may be packed into one on purpose. */
    return given->stands_alone &&
           (given->extent < s->size || !s->parameter->read.beside_bit_operations);
}

static void report_type(struct call *call, const struct kernel *kernel,
                        const struct setting_of_value *s, const struct host_number *given,
                        bool is_python)
{
    const char *type = s->parameter->type, *holds = s->size > given->size && s->wanted.lanes > 1
                                                        ? "numbers of type"
                                                        : article(given->type);
    call_about_parameter(call, s->parameter->index);
    struct report *report =
        hazard(call, RULE_ARG_TYPE, LEVEL_WARNING, "%s is %s %s, but is given %s %s%s",
               ARGUMENT(kernel, s->parameter->index), article(type), type, holds, given->type,
               variable_label(given).text);
    if (given->size != s->wanted.size && s->wanted.lanes == 1)
        report_detail(report, "arg_size is %zu, and the %s has %u bytes", s->size, given->type,
                      given->size);
    if (is_python)
        report_help(report, "the bytes are copied, not converted: use numpy.%s%u",
                    numpy_stem(s->wanted), 8U * s->wanted.size);
    else
        report_help(report, "the bytes are copied, not converted: put the value into a variable "
                            "of the parameter's type, and pass that");
}

void check_argument_type(struct call *call, const struct kernel *kernel, cl_uint index, size_t size,
                         const void *value)
{
    const struct parameter *parameter = &kernel->signature->parameters[index];
    if (parameter->kind != PARAMETER_VALUE || !value)
        return;
    struct setting_of_value s = {parameter, parameter_numbers(parameter), size, value, false};
    size_t used = (size_t)s.wanted.size * s.wanted.lanes;
    if (!used || size < used)
        return;
    s.looks_wrong =
        looks_of(value, used, s.wanted.size) == (s.wanted.is_real ? LOOKS_INTEGER : LOOKS_REAL);

    /* Python gives the size of its own type, so only the kind can be wrong. One line may pass
     * objects of any type, so the answer is not kept. */
    struct host_number given;
    if (s.looks_wrong && find_python_type(call, value, size, &given)) {
        if (is_wrong(&s, &given))
            report_type(call, kernel, &s, &given, true);
        return;
    }
    uint64_t key = hash_word(hash_word((uintptr_t)call_stack(call), (uintptr_t)kernel->declaration),
                             2 * (uint64_t)index + s.looks_wrong);
    _Atomic uint64_t *slot = &cleared[key >> (64 - CLEARED_BITS)];
    if (LOAD(*slot) == key)
        return;
    if (find_variable_type(call, value, size, &given) && is_wrong(&s, &given))
        report_type(call, kernel, &s, &given, false);
    else
        STORE(*slot, key);
}
