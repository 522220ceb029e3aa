/* The life-cycle, device and build logs: one line for each thing that happens. */
#ifndef CLDIAG_LOG_H
#define CLDIAG_LOG_H

#include "layer/report/report.h"

/* With a call, the line ends in the caller's place. */
void log_line(enum level level, const char *area, struct call *call, const char *message);
RARE void log_lifecycle(struct call *call, const char *format, ...) PRINTF_LIKE(2);
RARE void log_creation(struct call *call, const struct object *object);
/* `references` is the count after it. */
RARE void log_reference(struct call *call, const char *verb, const struct object *object,
                        int references);
void log_context_devices(const struct context *context);
void log_build(struct call *call, const struct program *program, uint64_t devices,
               const char *build_options, uint64_t ns);

static inline bool logs_lifecycle(void)
{
    return UNLIKELY(area_logs(AREA_LIFECYCLE, LEVEL_INFO));
}

#endif
