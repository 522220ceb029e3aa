/* The command's own messages, its exit statuses, and what it does without memory. */
#ifndef CLDIAG_CLI_CONSOLE_H
#define CLDIAG_CLI_CONSOLE_H

#include "common/catalogue.h"

#include <stdio.h>

enum { EXIT_PROBLEM = 1, EXIT_USAGE = 2, EXIT_NO_CALLS = 87 };

/* Out of memory there is no verdict to trust, so these three exit with EXIT_USAGE. */
void *must_have(void *allocation) __attribute__((returns_nonnull));
const char *whole_string(const struct text *text);
char *new_string(const char *format, ...) PRINTF_LIKE(1);

/* Adds formatted text with its control characters made visible. */
void add_plain(struct text *text, const char *format, ...) PRINTF_LIKE(2);
/* The same, and a newline. */
void add_line(struct text *text, const char *format, ...) PRINTF_LIKE(2);
/* Starts at the current column, breaks lines at blanks, and ends with a newline. */
void add_wrapped(struct text *text, const char *words, size_t indent);
/* Adds `indent` after each newline in `lines`. */
void add_indented(struct text *text, const char *lines, const char *indent);

/* Both empty the text. The second keeps CI runners from taking any of it for a command. */
void flush_text(struct text *text, FILE *stream);
void flush_log_text(struct text *text, FILE *stream);
/* Closes the stream, and says so if anything written to it was lost. */
bool close_output(FILE *stream, const char *name);

/* One line on stderr. */
void say(enum level level, const char *format, ...) PRINTF_LIKE(2);
/* Says each line as an error, and frees the text. True if there were none. */
bool say_complaints(struct text *complaints);

#endif
