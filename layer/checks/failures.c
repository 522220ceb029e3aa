#include "layer/checks/failures.h"

/* Correct programs look for devices that may not be there. */
static bool is_probing(const struct call *call)
{
    bool looks_for_device =
        call->function == API_clGetDeviceIDs || call->function == API_clCreateContextFromType;
    return call->status == STATUS_PLATFORM_NOT_FOUND ||
           call->function == API_clGetGLContextInfoKHR ||
           (looks_for_device &&
            (call->status == CL_DEVICE_NOT_FOUND || call->status == CL_DEVICE_NOT_AVAILABLE));
}

struct report *report_failure_unexplained(struct call *call)
{
    const struct status_entry *status = status_with_code(call->status);
    const char *function = functions[call->function].name;
    enum level severity = is_probing(call) ? LEVEL_INFO : LEVEL_ERROR;
    struct report *report;
    call->topic = hash_word(call->topic, (uint64_t)call->status);
    if (status)
        report = explanation(call, RULE_API_FAILED, severity, "%s failed with %s (%d): %s",
                             function, status->name, status->code, status->meaning);
    else if (call->status == STATUS_RETURNED_NULL)
        report = explanation(call, RULE_API_FAILED, severity, "%s returned NULL", function);
    else
        report =
            explanation(call, RULE_API_FAILED, severity,
                        "%s failed with %d, a code of the driver's own", function, call->status);
    for (size_t i = 0; i < MAX_CALL_OBJECTS; i++)
        report_object(report, call->objects[i]);
    if (status)
        report_help(report_subject(report, status->name),
                    "`cldiag explain %s` lists the usual causes", status->name);
    return report;
}

void report_driver_message(struct call *call, const char *message)
{
    /* Numbers in a message are mostly addresses, which would make each one new. */
    call->topic = HASH_START;
    for (const char *c = message; *c; c++)
        if (!strchr("0123456789abcdefABCDEF", *c))
            call->topic = hash_bytes(call->topic, c, 1);
    hazard(call, RULE_API_MESSAGE, LEVEL_WARNING, "the driver says: %s", message);
}
