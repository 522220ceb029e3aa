/* The longer stories of rules and error codes. */
#ifndef CLDIAG_CLI_EXPLANATIONS_H
#define CLDIAG_CLI_EXPLANATIONS_H

#include "common/catalogue.h"

struct rule_explanation {
    const char *why, *wrong, *right;
};
extern const struct rule_explanation rule_explanations[RULE_COUNT];

struct status_explanation {
    const char *name;
    const char *calls;
    const char *causes; /* A line each. */
    const char *rules;  /* Separated by blanks. */
};
/* NULL if there is none. */
const struct status_explanation *status_explanation(const struct status_entry *status);

#endif
