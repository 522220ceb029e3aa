/* How checks make findings. A report is gathered on its call, which may be done under a lock, and
 * written when the call is forwarded or ends.
 *
 * The functions that open one return NULL if the rule is off, or the finding is suppressed,
 * expected or a repeat. All the others take that NULL. */
#ifndef CLDIAG_REPORT_H
#define CLDIAG_REPORT_H

#include "layer/base/options.h"
#include "layer/report/sites.h"
#include "layer/report/stacks.h"
#include "layer/report/tests.h"
#include "layer/state/describe.h"

/* The specification has the driver answer `expected`. Only a call's first violation is reported,
 * since the later ones mostly follow from it. */
struct report *violation(struct call *call, enum rule rule, cl_int expected, const char *format,
                         ...) PRINTF_LIKE(4);
/* One that a driver or a kernel may not survive, so it is written before the call is forwarded. */
struct report *urgent_violation(struct call *call, enum rule rule, cl_int expected,
                                const char *format, ...) PRINTF_LIKE(4);
/* One that is certain to crash a driver, so the layer answers in its place. */
struct report *refusal(struct call *call, enum rule rule, cl_int expected, const char *format, ...)
    PRINTF_LIKE(4);
typedef struct report *violation_function(struct call *call, enum rule rule, cl_int expected,
                                          const char *format, ...);
/* A mistake that no status code tells of. */
struct report *hazard(struct call *call, enum rule rule, enum level severity, const char *format,
                      ...) PRINTF_LIKE(4);
/* Accounts for the status that the call has. */
struct report *explanation(struct call *call, enum rule rule, enum level severity,
                           const char *format, ...) PRINTF_LIKE(4);

/* A command that was enqueued earlier. */
struct origin {
    const struct stack *stack;
    const char *kernel; /* Interned, or NULL. */
    uint32_t thread;
    uint32_t test; /* See report/tests.h. */
};

/* Of the command that this call enqueues. */
static inline struct origin origin_of(struct call *call, const char *kernel)
{
    return (struct origin){call_stack(call), kernel, call->thread->number, LOAD(running_test)};
}

/* A hazard of that command, which comes to light during `call`. */
struct report *late_hazard(struct call *call, struct origin origin, uint64_t topic, enum rule rule,
                           enum level severity, const char *format, ...) PRINTF_LIKE(6);
/* A hazard inside the kernel that `origin` launched. `place` is copied. Each line of the kernel is
 * a finding of its own, and `topic` tells apart those on one line. */
struct report *kernel_hazard(struct call *call, struct origin origin,
                             const struct kernel_place *place, uint64_t topic, enum rule rule,
                             enum level severity, const char *format, ...) PRINTF_LIKE(7);
/* `text` is such as "global 1024, local 64". */
struct report *report_launch_shape(struct report *report, const char *text);
/* The sources that hold the kernel's lines, which a site is made of. */
void report_kernel_sources(struct report *report, const struct recipe *recipe);
/* Another place in the same launch, such as the other side of a race. " in ..." follows the label.
 */
struct report *report_kernel_related(struct report *report, const struct kernel_place *place,
                                     const char *label_format, ...) PRINTF_LIKE(3);
/* This finding takes the place of the one that `rule` makes about `subject` (see report_subject),
 * so baselines and suppressions of that one cover it. */
struct report *report_replaces(struct report *report, enum rule rule, const char *subject);
/* A launch runs with the kernel rules in force. */
void count_checked_launch(void);

/* "clEnqueueReadBuffer", "kernel 'scale'" */
struct long_label origin_label(struct origin origin);
#define COMMAND(origin) (origin_label(origin).text)

struct report *report_help(struct report *report, const char *format, ...) PRINTF_LIKE(2);
struct report *report_detail(struct report *report, const char *format, ...) PRINTF_LIKE(2);
/* Describes a shadow, with where it was created and released. Takes NULL. */
OUT_OF_LINE struct report *report_object(struct report *report, const void *shadow);
struct report *report_related(struct report *report, const struct stack *stack, const char *format,
                              ...) PRINTF_LIKE(3);
struct report *report_device(struct report *report, const struct device *device);
/* Tells this finding from others at the same place, in its fingerprint. */
struct report *report_subject(struct report *report, const char *subject);
/* The driver may not survive the call, so the report doesn't wait for its status. */
OUT_OF_LINE struct report *report_urgent(struct report *report);

/* Makes the call's findings be about one parameter of its kernel. */
static inline void call_about_parameter(struct call *call, cl_uint index)
{
    call->parameter = index + 1;
}

/* With no lock held. */
RARE void reports_write_before_forwarding(struct call *call);
RARE void reports_write(struct call *call);

/* For findings outside any call of the program. Pass it to reports_write. */
struct call call_of_nobody(void);

#endif
