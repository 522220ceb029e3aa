/* This process: who it is, its environment, and the turns of its life. */
#ifndef CLDIAG_OS_PROCESS_H
#define CLDIAG_OS_PROCESS_H

#include "text/text.h"

long os_process_id(void);
const char *os_host_name(void);
const char *os_program_path(void);
/* Adds the process's arguments, each with its terminator, cut off after `limit` bytes. */
void os_add_command_line(struct text *text, size_t limit);
/* Another one. */
bool os_process_is_running(int64_t id);

/* Each is "NAME=value", and the last is NULL. NULL if the program has cleared them. */
char **os_variables(void);
/* As getenv, but NULL in a program that has more privileges than its user. */
const char *os_trusted_variable(const char *name);
bool os_set_variable(const char *name, const char *value);

/* Where a process can be copied, these run around that. */
void os_on_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void));
/* Called by a destructor, it makes `handler` run after all other destructors and exit handlers. */
bool os_at_very_end(void (*handler)(int exit_status));
/* For that handler. Streams are still flushed. */
_Noreturn void os_change_exit_status(int status);
/* Without a debugger it ends the process. */
void os_stop_in_debugger(void);

#endif
