#include "layer/twin/macro_probe.h"

#include "common/span.h"
#include "layer/base/driver.h"
#include "layer/base/options.h"
#include "layer/base/thread.h"
#include "layer/base/unchecked.h"
#include "os/clock.h"

#include <stdlib.h>

/* All of it is one string in constant memory, of which every device has this much. */
enum { ANSWER_BYTES = 64 << 10 };

static struct span next_name(const char **rest)
{
    *rest += strspn(*rest, " ");
    struct span name = {*rest, strcspn(*rest, " ")};
    *rest = span_end(name);
    return name;
}

/* These count as defined, but can't stand without an operand. */
static bool is_operator(struct span name)
{
    return span_starts(name, "__has_") || span_starts(name, "__is_") || span_is(name, "_Pragma") ||
           span_is(name, "__building_module");
}

/* Each name gives a line: "-", or its expansion in the parentheses that keep its commas whole. */
static void write_source(struct text *source, const char *names)
{
    text_add(source, "#define CLDIAG_QUOTE(x) #x\n"
                     "#define CLDIAG_EXPAND(x) CLDIAG_QUOTE(x)\n"
                     "__constant char cldiag_answers[] = \"\"\n");
    for (struct span name; (name = next_name(&names)).length;)
        text_format(source,
                    is_operator(name) ? "#ifdef %.*s\n\"(%.*s)\\n\"\n#else\n\"-\\n\"\n#endif\n"
                                      : "#ifdef %.*s\nCLDIAG_EXPAND((%.*s)) \"\\n\"\n"
                                        "#else\n\"-\\n\"\n#endif\n",
                    (int)name.length, name.start, (int)name.length, name.start);
    text_format(source,
                ";\n__kernel void cldiag_probe(__global char *cldiag_out) {\n"
                "  for (unsigned i = 0; i < sizeof cldiag_answers && i < %d; i++)\n"
                "    cldiag_out[i] = cldiag_answers[i];\n}\n",
                ANSWER_BYTES);
}

static bool await_within_limit(cl_event event)
{
    uint64_t limit = option_number(SETTING_REWRITE_TIMEOUT) * UINT64_C(1000000000);
    uint64_t start = os_monotonic_ns();
    /* The thread of a callback may be the one that the driver needs for the probe. */
    bool may_insist = !thread_self()->callback;
    while (!driver_await(event))
        if (!may_insist || (limit && os_monotonic_ns() - start > limit))
            return false;
    return true;
}

/* Returns what the kernel wrote, or NULL. */
static char *run_probe(struct target target, cl_program program)
{
    const size_t one = 1;
    char *lines = allocate(ANSWER_BYTES + 1);
    cl_kernel kernel = driver.clCreateKernel(program, "cldiag_probe", NULL);
    cl_mem buffer =
        driver.clCreateBuffer(target.context, CL_MEM_READ_WRITE, ANSWER_BYTES, NULL, NULL);
    cl_command_queue queue =
        driver.clCreateCommandQueue(target.context, HANDLE(target.device), 0, NULL);
    cl_event read = NULL;
    bool is_enqueued =
        lines && kernel && buffer && queue &&
        !driver.clSetKernelArg(kernel, 0, sizeof(void *), &buffer) &&
        !driver.clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL) &&
        !driver.clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, ANSWER_BYTES, lines, 0, NULL,
                                    &read);
    /* The driver may still write to the lines of a read that has not ended, so they stay. */
    if (is_enqueued && (driver.clFlush(queue) || !await_within_limit(read)))
        return NULL;
    if (!is_enqueued || driver_event_status(read) != CL_COMPLETE) {
        free(lines);
        lines = NULL;
    }
    if (read)
        driver.clReleaseEvent(read);
    if (queue)
        driver.clReleaseCommandQueue(queue);
    if (buffer)
        driver.clReleaseMemObject(buffer);
    if (kernel)
        driver.clReleaseKernel(kernel);
    return lines;
}

static bool add_answers(struct text *answers, const char *names, const char *lines)
{
    struct text answer = {0};
    struct span name;
    while ((name = next_name(&names)).length && strchr(lines, '\n')) {
        struct span line = take_line(&lines);
        bool is_defined = span_ends(line, ")") && span_take(&line, "(");
        if (!is_defined && !span_is(line, "-"))
            break;
        answer.length = 0;
        text_add_bytes(&answer, name.start, name.length);
        if (is_defined) {
            line = span_trim((struct span){line.start, line.length - 1});
            text_format(&answer, "=%.*s", (int)line.length, line.start);
        }
        twin_request_add(answers, is_defined ? "defined" : "undefined", text_string(&answer));
    }
    bool is_whole = !name.length && !answer.failed && !answers->failed;
    text_free(&answer);
    return is_whole;
}

bool probe_macros(struct target target, const char *options, const char *names,
                  struct text *answers, struct setback *setback)
{
    struct text source = {0}, log = {0};
    write_source(&source, names);
    cl_program program =
        source.failed ? NULL : device_build(target, text_string(&source), options, &log);
    char *lines = program ? run_probe(target, program) : NULL;
    bool is_answered = lines && add_answers(answers, names, lines);
    if (!program)
        blame_compiler(setback, "the question about its macros", &log);
    else if (!is_answered)
        setback_set(setback,
                    "launch the kernel once outside any callback, while the device is idle",
                    "the device did not run the kernel that tells its compiler's macros");
    if (program)
        driver.clReleaseProgram(program);
    free(lines);
    text_free(&log);
    text_free(&source);
    return is_answered;
}
