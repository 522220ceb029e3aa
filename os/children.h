/* Starts other processes and waits for them. */
#ifndef CLDIAG_OS_CHILDREN_H
#define CLDIAG_OS_CHILDREN_H

#include "text/text.h"

struct outcome {
    long pid;
    int start_error;  /* The errno, if the command never ran. */
    int signal;       /* That ended it, or 0. */
    int status;       /* As a shell gives it. */
    bool interrupted; /* SIGINT ended it, and came to us too. */
};

/* Passes signals on until the command ends. They stay blocked afterwards, so that a second ^C does
 * not cost the report. */
struct outcome child_run(char **command);
/* A shell stops its script only if its child dies of the signal. Returns if `outcome` had none. */
void child_repeat_interrupt(const struct outcome *outcome);

enum { CAPTURE_SECONDS = 60 };
/* Runs `work` in a process of its own, which may crash or hang, and adds its standard output.
 * Returns 0 if `work` returned true, else 1, or the negated signal. */
int child_capture(bool (*work)(const void *context), const void *context, struct text *output);
bool child_capture_timed_out(int ending);

/* Its output and its errors go to files that exist. Returns 0, or the errno if it never ran. */
int child_run_into_files(char **command, const char *output, const char *errors, bool *succeeded);

/* "SIGSEGV (Segmentation fault)" */
void add_signal(struct text *text, int signal);

#endif
