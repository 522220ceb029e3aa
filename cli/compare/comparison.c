#include "cli/compare/comparison.h"

#include "cli/compare/matching.h"
#include "cli/console.h"
#include "cli/stored/picture.h"
#include "cli/stored/progress.h"
#include "cli/stored/wording.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *const labels[] = {"in A", "in B"};

struct comparison {
    struct recording recordings[2];
    struct matching matching;
    struct loaded loaded[2];
    struct pair pair;
    const char *picture;
    struct text devices[2], report, advice;
    bool has_parted; /* From here on, a kernel may be given what an earlier difference made. */
    bool is_finished;
    uint64_t agreeing, rounded, harmless, incomplete;
    uint64_t lost[2];
    bool ended_early[2];
};

static void add_shell_word(struct text *text, const char *word)
{
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-=:,./@%";
    bool needs_quotes = !*word || word[strspn(word, plain)];
    struct text quoted = {0};
    for (; *word; word++)
        text_add_bytes(&quoted, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    add_plain(text, needs_quotes ? " '%s'" : " %s", whole_string(&quoted));
    text_free(&quoted);
}

static void advise_capture(struct comparison *comparison, size_t side)
{
    const struct stored_launch *launch = &comparison->loaded[side].launch;
    const json_t *command = json_object_get(comparison->recordings[side].start, "command");
    struct text *text = &comparison->advice;
    char *request = new_string("%s:%" PRIu64, launch->kernel, launch->nth);
    text->length = 0;
    text_format(
        text, "To capture that launch%s:\n  cldiag run --capture",
        comparison->matching.is_in_order ? "" : " (threads may give it another number next time)");
    add_shell_word(text, request);
    text_add(text, " --");
    for (size_t i = 0; i < json_array_size(command); i++)
        if (json_is_string(json_array_get(command, i)))
            add_shell_word(text, json_string_value(json_array_get(command, i)));
    text_add(text, json_array_size(command) ? "\n" : " PROGRAM\n");
    free(request);
}

static void begin_parting(struct comparison *comparison, size_t side)
{
    comparison->has_parted = true;
    advise_capture(comparison, side);
}

static void report_unmatched(struct comparison *comparison, size_t side)
{
    struct text *text = &comparison->report;
    const struct stored_launch *launch = &comparison->loaded[side].launch;
    if (comparison->has_parted)
        return;
    begin_parting(comparison, side);
    text_add(text, "The runs launched different things: ");
    add_launch_name(text, launch);
    text_format(text, " is only %s\n", labels[side]);
    add_launch_line(text, launch, labels[side]);
    if (comparison->ended_early[!side])
        text_format(text, "  the run %s crashed or was killed\n", labels[!side]);
}

static void report_mismatch(struct comparison *comparison)
{
    struct text *text = &comparison->report;
    const struct pair *pair = &comparison->pair;
    comparison->is_finished = comparison->matching.is_in_order;
    if (comparison->has_parted)
        return;
    begin_parting(comparison, 0);
    text_add(text, "The runs launched different things: A has ");
    add_launch_name(text, pair->sides[0]);
    if (strcmp(pair->sides[0]->kernel, pair->sides[1]->kernel) != 0) {
        text_add(text, " where B has ");
        add_launch_name(text, pair->sides[1]);
    } else {
        text_add(text, have_same_shape(pair->sides[0], pair->sides[1])
                           ? " with another range than B"
                           : " with other kinds or sizes of arguments than B");
    }
    text_add_char(text, '\n');
    add_launch_line(text, pair->sides[0], labels[0]);
    add_launch_line(text, pair->sides[1], labels[1]);
}

static void add_details(struct comparison *comparison, const struct difference *difference)
{
    const struct stored_launch *const *sides = comparison->pair.sides;
    bool has_other_groups = memcmp(sides[0]->local, sides[1]->local, sizeof sides[0]->local) != 0;
    add_difference(&comparison->report, &comparison->pair, difference, labels);
    add_launch_line(&comparison->report, sides[0], has_other_groups ? labels[0] : "");
    if (has_other_groups)
        add_launch_line(&comparison->report, sides[1], labels[1]);
    if (comparison->picture)
        picture_write(comparison->picture, sides[0], difference, &comparison->report);
}

static void report_host(struct comparison *comparison, const struct difference *input)
{
    struct text *text = &comparison->report;
    const struct stored_argument *argument = input->argument;
    if (comparison->has_parted)
        return;
    begin_parting(comparison, 0);
    text_add(text, "The host gave different inputs to ");
    add_launch_name(text, comparison->pair.sides[0]);
    text_add(text, ", in ");
    add_parameter(text, comparison->pair.sides[0], input);
    text_add_char(text, '\n');
    add_details(comparison, input);
    if (argument && argument->kind == STORED_MEMORY && !argument->is_input)
        text_add(
            text,
            "  note: if the kernel only overwrites this, the difference arises in the kernel\n");
}

static void report_kernel(struct comparison *comparison, const struct difference *output)
{
    struct text *text = &comparison->report;
    struct pair exact = {{comparison->pair.sides[0], comparison->pair.sides[1]}, {true, 0}};
    struct difference leftover = {0}, rounding = {0};
    text_add(text, comparison->has_parted ? "Later, " : "First difference: ");
    begin_parting(comparison, 0);
    comparison->is_finished = true;
    add_launch_name(text, exact.sides[0]);
    text_add(text, " has equal inputs and different outputs, in ");
    add_parameter(text, exact.sides[0], output);
    text_add_char(text, '\n');
    add_details(comparison, output);
    if (find_difference(&comparison->pair, SCOPE_ALL_INPUTS, &leftover)) {
        text_add(text, "  note: ");
        add_parameter(text, exact.sides[0], &leftover);
        text_add(text, " began with different bytes that nothing had written; that matters only if "
                       "the kernel reads them\n");
    } else if (find_difference(&exact, SCOPE_ALL_INPUTS, &rounding)) {
        text_add(text, "  note: ");
        add_parameter(text, exact.sides[0], &rounding);
        text_add(text, " went in equal only within the tolerance, which the kernel may magnify\n");
    }
}

static bool have_same_range(const struct stored_launch *a, const struct stored_launch *b)
{
    return !strcmp(a->kernel, b->kernel) && a->dimensions == b->dimensions &&
           !memcmp(a->global, b->global, sizeof a->global) &&
           !memcmp(a->offset, b->offset, sizeof a->offset);
}

static bool have_same_digests(const struct stored_launch *a, const struct stored_launch *b)
{
    for (size_t i = 0; i < a->memory_count; i++)
        if (strcmp(a->memories[i].before.digest.text, b->memories[i].before.digest.text) != 0 ||
            strcmp(a->memories[i].after.digest.text, b->memories[i].after.digest.text) != 0)
            return false;
    return true;
}

static bool differs(const struct pair *pair, enum scope scope)
{
    return find_difference(pair, scope, &(struct difference){0});
}

static void judge_contents(struct comparison *comparison)
{
    const struct pair *pair = &comparison->pair;
    struct difference value = {0}, input = {.wants_marks = comparison->picture}, output = input;
    bool values_differ = find_difference(pair, SCOPE_VALUES, &value);
    bool inputs_differ = find_difference(pair, SCOPE_HOST_INPUTS, &input);
    bool outputs_differ = find_difference(pair, SCOPE_OUTPUTS, &output);
    /* Memory, and a value of unknown layout, may hold bytes that the host never meant. */
    if (values_differ && (outputs_differ || value.argument->element != plain_bytes())) {
        report_host(comparison, &value);
    } else if (inputs_differ && outputs_differ) {
        report_host(comparison, &input);
    } else if (outputs_differ) {
        if (!comparison->has_parted || !differs(pair, SCOPE_ALL_INPUTS))
            report_kernel(comparison, &output);
    } else if (!comparison->has_parted) {
        comparison->agreeing++;
        comparison->harmless += values_differ || inputs_differ;
        comparison->rounded +=
            differs(&(struct pair){{pair->sides[0], pair->sides[1]}, {true, 0}}, SCOPE_OUTPUTS);
    }
    free(input.marks);
    free(output.marks);
}

static void judge(struct comparison *comparison)
{
    const struct stored_launch *a = comparison->pair.sides[0], *b = comparison->pair.sides[1];
    bool is_incomplete = a->obstacle || b->obstacle;
    if (!have_same_range(a, b) || (!is_incomplete && !have_same_shape(a, b))) {
        report_mismatch(comparison);
    } else if (is_incomplete) {
        comparison->incomplete++;
    } else if (have_same_digests(a, b) ||
               (recording_load_contents(&comparison->recordings[0], &comparison->loaded[0]) &&
                recording_load_contents(&comparison->recordings[1], &comparison->loaded[1]))) {
        judge_contents(comparison);
    }
}

static bool is_readable(const struct comparison *comparison)
{
    return !comparison->recordings[0].why.length && !comparison->recordings[1].why.length;
}

static void note_device(struct comparison *comparison, size_t side)
{
    if (!comparison->devices[side].length)
        add_device(&comparison->devices[side], &comparison->loaded[side].launch);
}

static void walk(struct comparison *comparison)
{
    struct recording *first = &comparison->recordings[0], *second = &comparison->recordings[1];
    struct place place, match;
    uint64_t done = 0;
    recording_rewind(first);
    while (!comparison->is_finished && is_readable(comparison) &&
           recording_next(first, &comparison->loaded[0], &place)) {
        progress_show("comparing launch", ++done, comparison->matching.counts[0]);
        note_device(comparison, 0);
        if (!matching_take(&comparison->matching, comparison->pair.sides[0], place.process,
                           &match)) {
            report_unmatched(comparison, 0);
        } else if (recording_read_at(second, match, &comparison->loaded[1])) {
            note_device(comparison, 1);
            judge(comparison);
        }
    }
    if (!comparison->has_parted && is_readable(comparison) &&
        matching_find_leftover(&comparison->matching, &match) &&
        recording_read_at(second, match, &comparison->loaded[1]))
        report_unmatched(comparison, 1);
}

static void add_launch_count(struct text *text, uint64_t count)
{
    text_format(text, "%" PRIu64 " launch%s", count, count == 1 ? "" : "es");
}

static void add_note(struct text *text, uint64_t count, const char *words)
{
    if (!count)
        return;
    text_add(text, "  ");
    add_launch_count(text, count);
    text_format(text, " %s\n", words);
}

static enum agreement conclude(const struct comparison *comparison, struct text *report)
{
    uint64_t missed = comparison->incomplete + comparison->lost[0] + comparison->lost[1];
    for (size_t side = 0; side < 2; side++) {
        add_plain(report, "%c: %s, ", "AB"[side], comparison -> recordings[side].path);
        add_launch_count(report, comparison->matching.counts[side]);
        text_format(report, "%s%s%s\n", comparison->devices[side].length ? " on " : "",
                    whole_string(&comparison->devices[side]),
                    comparison->ended_early[side] ? ", cut short" : "");
    }
    if (comparison->has_parted)
        text_add(report, whole_string(&comparison->report));
    else if (!comparison->agreeing && !missed)
        text_add(report, "Nothing was compared: neither has a launch.\n");
    else
        text_format(report, "The recordings agree%s.\n",
                    missed ? " as far as they can be compared" : "");
    add_note(report, comparison->agreeing,
             comparison->has_parted ? "agreed before the runs parted" : "agreed");
    add_note(report, comparison->rounded, "had outputs that were equal only within the tolerance");
    add_note(report, comparison->harmless,
             "had bytes from the host that differed, without effect on the outputs");
    add_note(report, missed, "could not be compared, for lack of a record or of contents");
    text_add(report, whole_string(&comparison->advice));
    return comparison->has_parted            ? DIFFER
           : missed || !comparison->agreeing ? AGREE_IN_PART
                                             : AGREE;
}

enum agreement compare_recordings(char *const paths[2], struct tolerance tolerance,
                                  const char *picture, struct text *report)
{
    struct comparison comparison = {.picture = picture};
    struct recording *recordings = comparison.recordings;
    comparison.pair =
        (struct pair){{&comparison.loaded[0].launch, &comparison.loaded[1].launch}, tolerance};
    for (size_t side = 0; side < 2; side++)
        recording_open(&recordings[side], paths[side]);
    if (is_readable(&comparison) && matching_prepare(&comparison.matching, recordings)) {
        for (size_t side = 0; side < 2; side++) {
            comparison.lost[side] = recordings[side].lost_launches;
            comparison.ended_early[side] =
                recordings[side].ended_count < recordings[side].process_count;
        }
        walk(&comparison);
    }
    progress_end();
    enum agreement agreement =
        is_readable(&comparison) ? conclude(&comparison, report) : UNREADABLE;
    for (size_t side = 0; side < 2; side++) {
        if (recordings[side].why.length)
            add_line(report, "%s", whole_string(&recordings[side].why));
        loaded_free(&comparison.loaded[side]);
        recording_close(&recordings[side]);
        text_free(&comparison.devices[side]);
    }
    matching_free(&comparison.matching);
    text_free(&comparison.report);
    text_free(&comparison.advice);
    return agreement;
}
