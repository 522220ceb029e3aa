#include "rewriter/output/cbs.h"

#include "rewriter/analysis/built_ins.h"
#include "rewriter/output/writer.h"

const char *choice_of_cbs(void)
{
    return wants(TWIN_FOR_POCL_7) ? "cld_choose_cbs(cld_report);\n" : "";
}

/* PoCL makes these of barriers too. */
static bool has_sub_group_function(void)
{
    static bool is_known, has_one;
    for (size_t i = 0; !is_known && i < program.nodes.count; i++)
        has_one |= built_in_of(program.nodes.items[i]).kind == BUILT_IN_SUB_GROUP_FUNCTION;
    is_known = true;
    return has_one;
}

static bool may_span_barrier(const struct function *function)
{
    return wants(TWIN_FOR_POCL_7) && (function->has_barrier || has_sub_group_function());
}

const char *keeping_apart(const struct variable *variable)
{
    if (!variable->escapes || variable->type->space != SPACE_PRIVATE || !variable->function ||
        !may_span_barrier(variable->function))
        return "";
    return formatted(" cld_keep_apart(cld_s->report, &%s);", variable->name);
}
