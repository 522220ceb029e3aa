#include "layer/api/annotations.h"

#include "include/cldiag.h"
#include "layer/base/unchecked.h"
#include "layer/instrument/guards.h"
#include "layer/report/sightings.h"
#include "layer/report/tests.h"
#include "layer/state/given_names.h"
#include "layer/state/memory.h"
#include "layer/trace/timeline.h"
#include "layer/twin/reports.h"
#include "os/clock.h"
#include "os/strings.h"

#include <errno.h>
#include <stdlib.h>

struct open_range {
    struct open_range *outer;
    uint64_t began;
    char name[];
};

static _Thread_local struct open_range *innermost_range __attribute__((tls_model("initial-exec")));
static _Atomic bool has_started;

void annotations_start(void)
{
    has_started = true;
}

static void name_object(const void *handle, const char *name)
{
    if (!has_started || !handle)
        return;
    int saved_errno = errno;
    struct object *object = object_find(handle);
    /* An allocation may lie where a destroyed object was. */
    if (!object || object->holds <= 0)
        object = (struct object *)ranges_find_allocation(handle, 1);
    if (object)
        given_name_set(object, name ? name : "");
    errno = saved_errno;
}

static void begin_range(const char *name)
{
    enum { LONGEST_NAME = 1000 };
    int saved_errno = errno;
    size_t length = name ? string_length_up_to(name, LONGEST_NAME) : 0;
    struct open_range *range = allocate(sizeof *range + length + 1);
    if (range) {
        range->outer = innermost_range;
        range->began = os_monotonic_ns();
        memcpy(range->name, name ? name : "", length);
        innermost_range = range;
    }
    errno = saved_errno;
}

static void end_range(void)
{
    int saved_errno = errno;
    struct open_range *range = innermost_range;
    if (range) {
        innermost_range = range->outer;
        timeline_add_range("range", range->name, range->began);
        free(range);
    }
    errno = saved_errno;
}

static void begin_test(const char *name)
{
    int saved_errno = errno;
    test_begin(name);
    errno = saved_errno;
}

/* A test need not wait for its launches, but their faults are its own. */
static void judge_launches(void)
{
    struct call call = call_of_nobody();
    bool may_wait = !call.thread->callback;
    if (options.checks_kernels)
        twin_harvest(&call, may_wait ? HARVEST_ALL : HARVEST_SEEN);
    if (options.guards)
        guards_harvest(&call, may_wait ? HARVEST_ALL : HARVEST_READY);
    reports_write(&call);
}

static size_t check_test(cldiag_failure_handler *handler, void *context)
{
    int saved_errno = errno;
    size_t count = 0;
    if (has_started)
        judge_launches();
    for (struct failure *failure = test_take_failures(has_started), *next; failure;
         failure = next, count++) {
        struct cldiag_failure told = {
            .version = CLDIAG_INTERFACE_VERSION,
            .kind = failure->is_missing ? CLDIAG_FAILURE_MISSING : CLDIAG_FAILURE_FINDING,
            .rule = failure->rule,
            .text = failure->text,
            .file = failure->file,
            .line = failure->line,
        };
        if (handler)
            handler(context, &told);
        next = failure->next;
        free(failure);
    }
    errno = saved_errno;
    return count;
}

static size_t end_test(cldiag_failure_handler *handler, void *context)
{
    int saved_errno = errno;
    size_t count = check_test(handler, context);
    uint64_t began;
    const char *name = test_end(&began);
    if (name)
        timeline_add_range("test", name, began);
    errno = saved_errno;
    return count;
}

static void expect_rule(const char *glob)
{
    int saved_errno = errno;
    test_expect(glob);
    errno = saved_errno;
}

static size_t count_findings(const char *glob)
{
    int saved_errno = errno;
    struct tally tally = sightings_tally();
    uint64_t count = 0;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (!glob || wildcards_match(glob, rules[rule].name))
            count += tally.times_by_rule[rule] + tests_expected_count(rule);
    errno = saved_errno;
    return (size_t)count;
}

const struct cldiag_interface annotations = {
    .version = CLDIAG_INTERFACE_VERSION,
    .name = name_object,
    .range_begin = begin_range,
    .range_end = end_range,
    .test_begin = begin_test,
    .test_check = check_test,
    .test_end = end_test,
    .expect = expect_rule,
    .count = count_findings,
};
