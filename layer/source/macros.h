/* Defines and expands macros. */
#ifndef CLDIAG_MACROS_H
#define CLDIAG_MACROS_H

#include "layer/source/lexer.h"

struct expander {
    struct workspace *work;
    /* Gives the next token of the source, after any directives. */
    struct token (*read_source)(void *context);
    void *context;
    struct tokens pending;   /* A stack of tokens to read before the source. */
    struct tokens arguments; /* Of the calls being expanded, as written. */
    struct tokens results;   /* Replacements being built. */
    unsigned depth;
    bool in_condition;
};

enum truth { TRUTH_NO, TRUTH_YES, TRUTH_UNKNOWN };

/* Reads the rest of a #define line. */
void macro_define(struct expander *expander, struct lexer *lexer, uint16_t region);
void macro_undefine(struct symbol *name, uint16_t region);
/* For a macro that is defined as something unknown. */
void macro_obscure(struct workspace *work, struct symbol *name);
enum truth macro_is_defined(const struct workspace *work, const struct symbol *name,
                            uint16_t region);

struct token expander_next(struct expander *expander);
/* Expands the rest of a directive's line into `line`. A condition has `defined` answered: by a
 * number, or by an opaque token. */
void expander_read_line(struct expander *expander, struct lexer *lexer, uint16_t region,
                        bool is_condition, struct tokens *line);
void expander_free(struct expander *expander);

#endif
