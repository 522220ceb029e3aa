/* Writes the statistics, as text and as JSON from one pass, and the advice that follows from them.
 */
#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/report/sinks.h"
#include "layer/trace/figures.h"
#include "layer/trace/stats.h"

#include <inttypes.h>
#include <stdlib.h>

struct tables {
    struct text text, advice_text, advice_json;
    struct text *json;
};

static int by_time(const void *first, const void *second)
{
    const struct series *a = first, *b = second;
    return a->ns != b->ns ? (a->ns < b->ns ? 1 : -1) : strcmp(a->name, b->name);
}

static void add_milliseconds(struct text *text, uint64_t ns)
{
    text_format(text, " %9" PRIu64 ".%03" PRIu64, ns / 1000000, ns / 1000 % 1000);
}

/* Takes the rows. */
static void add_table(struct tables *out, const char *key, const char *heading, struct series *rows,
                      size_t count, bool has_longest)
{
    if (count) {
        qsort(rows, count, sizeof *rows, by_time);
        text_format(&out->text, "  %10s %13s %13s %13s  %s\n", "count", "total ms", "mean ms",
                    has_longest ? "longest ms" : "", heading);
    }
    text_format(out->json, "\"%s\":[", key);
    for (const struct series *row = rows; count && row < rows + count; row++) {
        uint64_t mean = row->timed ? row->ns / row->timed : 0;
        text_format(&out->text, "  %10" PRIu64, row->count);
        add_milliseconds(&out->text, row->ns);
        add_milliseconds(&out->text, mean);
        if (has_longest)
            add_milliseconds(&out->text, row->longest);
        text_format(&out->text, "%*s", has_longest ? 2 : 16, "");
        text_add_printable(&out->text, row->name);
        text_add_char(&out->text, '\n');

        text_add(out->json, row == rows ? "{\"name\":" : ",{\"name\":");
        text_add_json(out->json, row->name);
        text_format(out->json,
                    ",\"count\":%" PRIu64 ",\"total_ns\":%" PRIu64 ",\"mean_ns\":%" PRIu64,
                    row->count, row->ns, mean);
        text_format(out->json, has_longest ? ",\"longest_ns\":%" PRIu64 "}" : "}", row->longest);
    }
    text_add(out->json, "],");
    free(rows);
}

static void add_calls(struct tables *out)
{
    struct series *rows = allocate(API_COUNT * sizeof *rows);
    size_t count = 0;
    for (enum function function = 1; rows && function < API_COUNT; function++) {
        struct series row = {.name = functions[function].name};
        for (struct thread *thread = threads_first(); thread; thread = thread->next) {
            struct call_totals *totals = thread->totals;
            row.timed = row.count += totals ? LOAD(totals->count[function]) : 0;
            row.ns += totals ? LOAD(totals->ns[function]) : 0;
        }
        if (row.count)
            rows[count++] = row;
    }
    add_table(out, "calls", "call, on the host", rows, count, false);
}

PRINTF_LIKE(2) static void advise(struct tables *out, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    finding_add_prefix(&out->advice_text, LEVEL_INFO, sinks_use_color());
    text_add_printable(&out->advice_text, text_string(&message));
    text_add(&out->advice_text, " [advice]\n");
    text_separate(&out->advice_json, ",");
    text_add_json(&out->advice_json, text_string(&message));
    text_free(&message);
}

static void advise_on_kernel(struct tables *out, const struct series *kernel)
{
    if (kernel->creations >= 10 && kernel->count >= 10 && 2 * kernel->creations > kernel->count)
        advise(out,
               "kernel '%s' was created %" PRIu64 " times for %" PRIu64
               " launches; create it once and keep it",
               kernel->name, kernel->creations, kernel->count);
}

static void advise_on_build(struct tables *out, const struct series *build)
{
    if (build->count >= 3)
        advise(out,
               "the source of %s was built %" PRIu64 " times with the same options, in %" PRIu64
               " ms; build it once, or cache its binary",
               build->name, build->count, build->ns / 1000000);
}

static void add_series(struct tables *out, const char *key, const char *heading,
                       const struct table *table,
                       void (*advise_on)(struct tables *, const struct series *))
{
    struct series *rows = allocate(table->count * sizeof *rows);
    size_t count = 0;
    for (const struct series *series = NULL;
         rows && (series = table_next(table, series ? &series->entry : NULL));) {
        if (series->count)
            rows[count++] = *series;
        advise_on(out, series);
    }
    add_table(out, key, heading, rows, count, true);
}

static void add_transfers(struct tables *out)
{
    static const char *const keys[] = {"host_to_device", "device_to_host", "device_to_device",
                                       "mapped"};
    static const char *const words[] = {"host to device", "device to host", "device to device",
                                        "mapped"};
    text_format(&out->text, "  %10s %27s %13s  transfer\n", "count", "bytes", "");
    text_add(out->json, "\"transfers\":{");
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        text_format(&out->text, "  %10" PRIu64 " %27" PRIu64 " %13s  %s\n", figures.transfers[way],
                    figures.bytes[way], "", words[way]);
        text_format(out->json, "%s\"%s\":{\"count\":%" PRIu64 ",\"bytes\":%" PRIu64 "}",
                    way ? "," : "", keys[way], figures.transfers[way], figures.bytes[way]);
    }
    text_add(out->json, "},");
}

static void advise_on_waits(struct tables *out)
{
    enum { MANY_WAITS = 100, TINY_NS = 100000 };
    uint64_t mean = figures.timed_commands ? figures.command_ns / figures.timed_commands : TINY_NS;
    if (figures.waits >= MANY_WAITS && figures.commands >= MANY_WAITS &&
        3 * figures.waits >= 2 * figures.commands && mean < TINY_NS)
        advise(out,
               "the host waited %" PRIu64 " times for %" PRIu64 " commands that took %" PRIu64
               " ns on average; enqueue several and wait once",
               figures.waits, figures.commands, mean);
}

void stats_write(struct text *summary_fields)
{
    struct text json = {0};
    struct tables out = {.json = &json};
    text_add(&out.text, "cldiag: statistics:\n");
    add_calls(&out);
    lock_take(LOCK_TRACE);
    add_series(&out, "kernels", "kernel, on the device", &figures.kernels, advise_on_kernel);
    add_series(&out, "builds", "build, by source and options", &figures.builds, advise_on_build);
    add_transfers(&out);
    advise_on_waits(&out);
    text_format(&out.text, "  peak device memory: %" PRIu64 " bytes\n%s", figures.peak_memory,
                text_string(&out.advice_text));
    if (!json.failed && !out.advice_json.failed)
        text_format(summary_fields,
                    ",\"stats\":{%s\"peak_device_memory\":%" PRIu64 ",\"advice\":[%s]}",
                    text_string(&json), figures.peak_memory, text_string(&out.advice_json));
    lock_drop(LOCK_TRACE);
    sink_text(&out.text);
    text_free(&json);
    text_free(&out.text);
    text_free(&out.advice_text);
    text_free(&out.advice_json);
}
