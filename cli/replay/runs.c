#include "cli/replay/runs.h"

#include "cli/console.h"
#include "cli/stored/picture.h"
#include "cli/stored/progress.h"
#include "cli/stored/wording.h"

#include <stdlib.h>

struct runs {
    struct rerun *rerun;
    struct tolerance tolerance;
    const char *picture;
    struct stored_launch first; /* With a copy of the first run's results. */
    size_t differing, inexact, varying, varying_much;
    struct text difference, variation; /* The first of each. */
};

static const struct tolerance exactly = {true, 0};

static void compare_with_capture(struct runs *runs)
{
    struct pair pair = {{runs->rerun->captured, &runs->rerun->now}, runs->tolerance};
    struct difference difference = {.wants_marks = runs->picture && !runs->differing};
    if (!find_difference(&pair, SCOPE_OUTPUTS, &difference)) {
        pair.tolerance = exactly;
        runs->inexact += find_difference(&pair, SCOPE_OUTPUTS, &(struct difference){0});
    } else if (!runs->differing++) {
        add_difference(&runs->difference, &pair, &difference,
                       (const char *[]){"in the capture", "here"});
        if (runs->picture)
            picture_write(runs->picture, pair.sides[0], &difference, &runs->difference);
    }
    free(difference.marks);
}

static void keep_first(struct runs *runs)
{
    const struct stored_launch *now = &runs->rerun->now;
    runs->first = *now;
    runs->first.memories = must_have(calloc(now->memory_count + 1, sizeof *now->memories));
    for (size_t i = 0; i < now->memory_count; i++) {
        const struct stored_memory *memory = &now->memories[i];
        runs->first.memories[i] = *memory;
        runs->first.memories[i].after.bytes =
            memcpy(must_have(malloc(memory->size)), memory->after.bytes, memory->size);
    }
}

static void compare_with_first(struct runs *runs, size_t run)
{
    struct pair pair = {{&runs->first, &runs->rerun->now}, exactly};
    struct difference difference = {0};
    if (!find_difference(&pair, SCOPE_OUTPUTS, &difference))
        return;
    char label[32];
    snprintf(label, sizeof label, "in run %zu", run + 1);
    if (!runs->varying++)
        add_difference(&runs->variation, &pair, &difference, (const char *[]){"in run 1", label});
    pair.tolerance = runs->tolerance;
    runs->varying_much += find_difference(&pair, SCOPE_OUTPUTS, &(struct difference){0});
}

static int by_size(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void add_times(struct text *report, uint64_t *times, size_t count)
{
    qsort(times, count, sizeof *times, by_size);
    uint64_t median = times[count / 2];
    text_format(report, "Kernel time: %.3f ms", (double)median / 1e6);
    if (count > 1)
        text_format(report, " (median of %zu; %.3f to %.3f ms)", count, (double)times[0] / 1e6,
                    (double)times[count - 1] / 1e6);
    text_add_char(report, '\n');
}

static void add_verdict(struct text *report, const struct runs *runs, size_t count)
{
    if (!runs->rerun->captured->has_ended)
        text_add(report,
                 "The captured launch never ended, so there is no result to compare with.\n");
    else if (!runs->differing)
        text_format(report, "The result is the same as in the capture%s.\n",
                    runs->inexact ? ", within the tolerance" : "");
    else if (count == 1)
        text_add(report, "The result differs from the capture:\n");
    else
        text_format(report, "The result differs from the capture in %zu of %zu runs:\n",
                    runs->differing, count);
    text_add(report, whole_string(&runs->difference));
    if (runs->varying)
        text_format(
            report,
            "The result varies from run to run%s: %zu of %zu runs differ from the first.\n%s",
            runs->varying_much ? "" : ", within the tolerance", runs->varying, count,
            whole_string(&runs->variation));
    else if (count > 1)
        text_format(report, "All %zu runs gave one result.\n", count);
}

bool run_and_compare(struct rerun *rerun, size_t count, struct tolerance tolerance,
                     const char *picture, struct text *report)
{
    struct runs runs = {rerun, tolerance, .picture = picture};
    uint64_t *times = must_have(calloc(count, sizeof *times));
    size_t done = 0;
    for (; done < count && rerun_launch(rerun, &times[done]); done++) {
        progress_show("run", done + 1, count);
        if (rerun->captured->has_ended)
            compare_with_capture(&runs);
        if (done)
            compare_with_first(&runs, done);
        else if (count > 1)
            keep_first(&runs);
    }
    progress_end();
    if (done) {
        add_verdict(report, &runs, done);
        add_times(report, times, done);
    }
    for (size_t i = 0; i < runs.first.memory_count; i++)
        free((void *)runs.first.memories[i].after.bytes);
    free(runs.first.memories);
    free(times);
    text_free(&runs.difference);
    text_free(&runs.variation);
    return done == count && !runs.differing && !runs.varying_much;
}
