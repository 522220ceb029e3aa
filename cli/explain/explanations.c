#include "cli/explain/explanations.h"

const struct rule_explanation rule_explanations[RULE_COUNT] = {
#define EXPLAIN_RULE(id, why, wrong, right) [RULE_##id] = {why, wrong, right},
#include "cli/explain/rules.def"
#undef EXPLAIN_RULE
};

/* With no name twice, which the enum sees to, an equal count means that no rule is missing. */
enum {
#define EXPLAIN_RULE(id, why, wrong, right) EXPLAINED_##id,
#include "cli/explain/rules.def"
#undef EXPLAIN_RULE
    EXPLAINED_COUNT
};
_Static_assert((int)EXPLAINED_COUNT == RULE_COUNT, "explain each rule in cli/explain/rules.def");

static const struct status_explanation status_explanations[] = {
#define EXPLAIN_STATUS(name, calls, causes, rules) {#name, calls, causes, rules},
#include "cli/explain/statuses.def"
#undef EXPLAIN_STATUS
};

const struct status_explanation *status_explanation(const struct status_entry *status)
{
    for (size_t i = 0; i < COUNT_OF(status_explanations); i++)
        if (!strcmp(status_explanations[i].name, status->name))
            return &status_explanations[i];
    return NULL;
}
