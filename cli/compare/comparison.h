/* Compares two recordings, and says where they part. */
#ifndef CLDIAG_CLI_COMPARE_COMPARISON_H
#define CLDIAG_CLI_COMPARE_COMPARISON_H

#include "cli/stored/difference.h"

enum agreement { AGREE, DIFFER, AGREE_IN_PART, UNREADABLE };

/* Adds the report, or the reason for UNREADABLE. `picture` may be NULL. */
enum agreement compare_recordings(char *const paths[2], struct tolerance tolerance,
                                  const char *picture, struct text *report);

#endif
