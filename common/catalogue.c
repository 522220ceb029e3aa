#include "common/catalogue.h"

#include "os/strings.h"

#include <limits.h>
#include <stdlib.h>

const char *const level_names[LEVEL_COUNT] = {"off", "error", "warning", "info", "debug"};

const char *const area_names[AREA_COUNT] = {
    "api",  "query", "build",  "arg",         "launch",    "object", "memory", "event",
    "sync", "guard", "kernel", "portability", "lifecycle", "device", "call"};

const struct rule_entry rules[RULE_COUNT] = {
#define RULE(id, area, name, severity, standard, summary)                                          \
    {name, summary, AREA_##area, LEVEL_##severity, standard},
#include "common/rules.def"
#undef RULE
};

const struct status_entry statuses[] = {
#define STATUS(code, name, meaning) {code, name, meaning},
#include "common/statuses.def"
#undef STATUS
};
const size_t status_count = COUNT_OF(statuses);

const struct function_entry functions[API_COUNT] = {
    {"", NULL, 0, 0, false},
#define KHRONOS "https://registry.khronos.org/OpenCL/"
#define FUNCTION(name, version, has_status, page)                                                  \
    {#name, page, sizeof #name - 1, version, has_status},
#include "common/generated/functions.def"
#undef FUNCTION
};

enum rule rule_named(const char *name)
{
    enum rule rule = 0;
    while (rule < RULE_COUNT && !equals_in_any_case(rules[rule].name, name))
        rule++;
    return rule;
}

const struct status_entry *status_with_code(int code)
{
    for (size_t i = 0; i < status_count; i++)
        if (statuses[i].code == code)
            return &statuses[i];
    return NULL;
}

const struct status_entry *status_named(const char *name)
{
    char *end;
    long code = strtol(name, &end, 10);
    if (end != name && !*end)
        return code < INT_MIN || code > INT_MAX ? NULL : status_with_code((int)code);
    for (size_t i = 0; i < status_count; i++)
        if (equals_in_any_case(statuses[i].name, name) ||
            equals_in_any_case(statuses[i].name + 3, name))
            return &statuses[i];
    return NULL;
}

void text_add_status(struct text *text, int code)
{
    const struct status_entry *status = status_with_code(code);
    if (status)
        text_format(text, "%s (%d)", status->name, code);
    else
        text_add_signed(text, code);
}

enum function function_named(const char *name)
{
    for (enum function function = 1; function < API_COUNT; function++)
        if (!strcmp(functions[function].name, name))
            return function;
    return API_NONE;
}
