/* The first and the last that a process writes. */
#ifndef CLDIAG_SUMMARY_H
#define CLDIAG_SUMMARY_H

#include "text/text.h"

void summary_write_start(void);
/* `more_fields` is added to the record. Returns whether the findings meet fail_on. */
bool summary_write(const char *more_fields);
/* Adds the field "command", with the process's arguments. */
void record_add_command(struct text *record);

#endif
