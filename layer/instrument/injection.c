#include "layer/instrument/injection.h"

#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/report/sinks.h"
#include "layer/trace/log.h"

#include <inttypes.h>

static _Atomic uint64_t calls_seen[MAX_INJECTIONS];

static void announce(struct call *call, const struct injection *injection)
{
    struct text text = {0};
    text_format(&text, "injected a failure: call %" PRIu64 " of %s gives ", injection->nth,
                functions[call->function].name);
    text_add_status(&text, injection->status);
    if (!options_are_silent())
        log_line(LEVEL_INFO, "inject", call, text_string(&text));
    text_free(&text);

    const struct status_entry *status = status_with_code(injection->status);
    record_begin(&text, "injection");
    record_add_string(&text, "call", functions[call->function].name);
    record_add_string(&text, "status", status ? status->name : NULL);
    text_format(&text, ",\"code\":%d,\"nth\":%" PRIu64 "}\n", injection->status, injection->nth);
    sink_record(&text);
    text_free(&text);
}

void injection_consider(struct call *call)
{
    for (size_t i = 0; i < options.settings.injection_count; i++) {
        const struct injection *injection = &options.settings.injections[i];
        if (injection->function == call->function && ++calls_seen[i] == injection->nth) {
            call->injected = call->refused = true;
            call->status = injection->status;
            announce(call, injection);
        }
    }
}

void injection_note_unused(void)
{
    for (size_t i = 0; i < options.settings.injection_count; i++) {
        const struct injection *injection = &options.settings.injections[i];
        if (calls_seen[i] < injection->nth)
            note_unchecked("inject", "call %" PRIu64 " of %s never came", injection->nth,
                           functions[injection->function].name);
    }
}
