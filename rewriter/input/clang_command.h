/* Runs the `clang` program, and keeps the files that it is to read. */
#ifndef CLDIAG_REWRITER_CLANG_COMMAND_H
#define CLDIAG_REWRITER_CLANG_COMMAND_H

#include "rewriter/input/request.h"

struct clang_result {
    bool succeeded;
    char *output;
    char *complaint; /* Its first error. */
};

/* Writes a private file that lasts until the next run has ended, and returns its path. */
const char *clang_input(const char *text);
struct clang_result clang_run(word_list arguments);

/* What preprocessing and parsing have in common. */
word_list clang_language_arguments(const struct unit_request *unit);

#endif
