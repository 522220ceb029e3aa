#include "layer/source/builtins.h"

#include "layer/source/flow.h"
#include "text/text.h"

enum { ANY_ARGUMENT = UINT8_MAX };

/* The first row that matches counts. A name that ends in '*' is a prefix. */
static const struct {
    const char *name;
    uint8_t argument;
    uint8_t facts;
} effects[] = {
    {"vload*", 1, FACT_LOADED},
    {"vstore*", 2, FACT_STORED},
    {"read_image*", 0, FACT_LOADED},
    {"write_image*", 0, FACT_STORED},
    {"get_image_*", 0, 0},
    {"atomic_load*", 0, FACT_LOADED},
    {"atomic_store*", 0, FACT_STORED},
    {"atomic_init", 0, FACT_STORED},
    {"atomic_flag_clear*", 0, FACT_STORED},
    {"atomic_compare_exchange_*", 1, FACT_LOADED | FACT_MAY_STORE},
    {"atomic_*", 0, FACT_LOADED | FACT_STORED},
    {"atom_*", 0, FACT_LOADED | FACT_STORED},
    {"async_work_group_*", 0, FACT_STORED},
    {"async_work_group_copy", 1, FACT_LOADED},
    {"async_work_group_strided_copy", 1, FACT_LOADED},
    {"intel_sub_group_block_read*", 0, FACT_LOADED},
    {"intel_sub_group_block_write*", 0, FACT_STORED},
    {"fract", 1, FACT_STORED},
    {"frexp", 1, FACT_STORED},
    {"lgamma_r", 1, FACT_STORED},
    {"modf", 1, FACT_STORED},
    {"sincos", 1, FACT_STORED},
    {"remquo", 2, FACT_STORED},
    {"prefetch", 0, 0},
    {"printf", ANY_ARGUMENT, 0},
};

static bool matches(struct span pattern, struct span name)
{
    if (span_ends(pattern, "*") && name.length >= --pattern.length)
        name.length = pattern.length;
    return span_equals(pattern, name);
}

unsigned builtin_argument_facts(struct span function, size_t argument)
{
    for (size_t i = 0; i < COUNT_OF(effects); i++)
        if ((effects[i].argument == argument || effects[i].argument == ANY_ARGUMENT) &&
            matches(span_of(effects[i].name), function))
            return effects[i].facts;
    return FACT_MAY_STORE;
}
