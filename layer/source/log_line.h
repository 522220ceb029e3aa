/* One line of a build log, in any of the vendors' formats. */
#ifndef CLDIAG_LOG_LINE_H
#define CLDIAG_LOG_LINE_H

#include "common/span.h"

enum log_severity { LOG_CHATTER, LOG_NOTE, LOG_WARNING, LOG_ERROR };

struct log_line {
    enum log_severity severity;
    struct span file;
    unsigned line; /* 0 if it cites none. */
    unsigned column;
    struct span message;
};

struct log_line log_line_parse(struct span text);

#endif
