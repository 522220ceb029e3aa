/* Finds the statement at a place in a source text, and digests it. Comments, blanks, line breaks
 * and its position in the file don't count. Sites are made of this, so the result must not change.
 */
#ifndef CLDIAG_STATEMENTS_H
#define CLDIAG_STATEMENTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum syntax {
    SYNTAX_C,      /* Statements end at semicolons and at the braces of blocks. */
    SYNTAX_PYTHON, /* They end with the line, unless a bracket is open. */
};

/* All of a text's statements, in order. Equal ones in one function are told apart by that order. */
struct statements {
    struct statement *items; /* Malloc'd. */
    size_t count;
};

/* Empty when memory runs out. */
struct statements statements_read(const char *source, enum syntax syntax);
/* `column` may be 0. False if the text ends before that place. */
bool statements_find(const struct statements *statements, unsigned line, unsigned column,
                     uint64_t *digest);
/* Both steps, for a single place. */
bool digest_statement(const char *source, enum syntax syntax, unsigned line, unsigned column,
                      uint64_t *digest);
/* Whether line `number` starts with `text`, indentation aside. */
bool source_has_line(const char *source, unsigned number, const char *text);
/* Of all of one line of C. */
uint64_t digest_line(const char *line);

#endif
