/* Files of RULE-GLOB WHERE-GLOB lines. */
#ifndef CLDIAG_SUPPRESSIONS_H
#define CLDIAG_SUPPRESSIONS_H

#include "common/finding.h"
#include "common/lines.h"

/* A WHERE that starts with this goes on with a finding's site. */
#define SITE_PREFIX "site:"

struct suppression {
    char *rule;
    const char *where; /* Shares the allocation of `rule`. */
    unsigned line;
    bool used;
};

/* All zeros is the empty list. */
struct suppressions {
    struct suppression *items;
    size_t count;
    size_t capacity;
};

/* These add a line to `complaints` for every problem, and keep the good lines. */
void suppressions_load(struct suppressions *list, const char *path, struct text *complaints);
void suppressions_read(struct suppressions *list, struct lines *lines, const char *path,
                       struct text *complaints);
/* Marks every line that matches as used. */
bool suppressions_match(struct suppressions *list, const struct finding *finding);
void suppressions_free(struct suppressions *list);

/* src/calc.c and calc.c both match /home/me/src/calc.c. Nothing matches NULL. */
bool glob_matches_path(const char *glob, const char *path);
/* Solver::step matches Solver::step(int). */
bool glob_matches_function(const char *glob, const char *function);

#endif
