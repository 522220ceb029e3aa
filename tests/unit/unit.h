/* cmocka, and what the unit tests share. */
#ifndef CLDIAG_TESTS_UNIT_H
#define CLDIAG_TESTS_UNIT_H

#include "common/lines.h"

#include <setjmp.h>
#include <stdlib.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)
/* Runs the test in an empty working directory of its own. */
#define IN_FOLDER(name) cmocka_unit_test_setup_teardown(name, enter_folder, leave_folder)

int enter_folder(void **state);
int leave_folder(void **state);
/* Makes its folder too. */
void write_file(const char *path, const char *contents);
struct lines lines_of(const char *contents);
void add_repeated(struct text *text, const char *piece, size_t count);

void assert_contains(const char *whole, const char *part);
/* These free the text. */
void assert_text(struct text *text, const char *expected);
void assert_text_contains(struct text *text, const char *part);

/* The ways in which people and editors save the same lines. */
enum saving {
    SAVED_PLAIN,
    SAVED_CRLF,
    SAVED_CR,
    SAVED_BOM,
    SAVED_UTF16_LE,
    SAVED_UTF16_BE,
    SAVED_NO_LAST_NEWLINE,
    SAVED_TABS,
    SAVED_NO_BREAK_SPACES,
    SAVED_PADDED,
    SAVING_COUNT
};

/* `contents` is ASCII and ends with a newline. */
struct lines lines_saved(const char *contents, enum saving saving);

#endif
