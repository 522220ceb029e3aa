/* cldiag explain: what an error code or a rule means. */
#include "cli/console.h"
#include "cli/explain/explanations.h"
#include "cli/options.h"
#include "common/spelling.h"
#include "os/strings.h"

#include <inttypes.h>
#include <stdlib.h>

static bool relates(const struct status_entry *status, const char *rule)
{
    const struct status_explanation *more = status_explanation(status);
    size_t length = strlen(rule);
    for (const char *at = more ? more->rules : ""; (at = strstr(at, rule)); at += length)
        if (!at[length] || at[length] == ' ')
            return true;
    return false;
}

static void add_rule_line(struct text *page, enum rule rule)
{
    text_format(page, "  %s", rules[rule].name);
    add_wrapped(page, rules[rule].summary, 24);
}

static void add_status(struct text *page, const struct status_entry *status)
{
    const struct status_explanation *more = status_explanation(status);
    text_format(page, "%s (%d)\n", status->name, status->code);
    add_wrapped(page, status->meaning, 2);
    if (!more)
        return;
    text_add(page, "\nReturned by\n");
    add_wrapped(page, more->calls, 2);
    text_add(page, "\nUsual causes\n");
    char *causes = new_string("%s", more->causes);
    for (char *rest = causes; rest;) {
        text_add(page, "  -");
        add_wrapped(page, string_cut(&rest, "\n"), 4);
    }
    free(causes);
    text_add(page, "\nRelated rules\n");
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (relates(status, rules[rule].name))
            add_rule_line(page, rule);
}

static void add_example(struct text *page, const char *heading, const char *code)
{
    text_format(page, "\n%s\n    ", heading);
    add_indented(page, code, "    ");
    text_add_char(page, '\n');
}

static void add_rule(struct text *page, enum rule rule)
{
    const struct rule_entry *entry = &rules[rule];
    const struct rule_explanation *more = &rule_explanations[rule];
    text_format(page, "%s (%s", entry->name, level_names[entry->severity]);
    if (!entry->standard)
        text_format(page, "; turn it on with --checks +%s", entry->name);
    text_add(page, ")\n");
    add_wrapped(page, entry->summary, 2);
    text_add(page, "\nWhy it matters\n");
    add_wrapped(page, more->why, 2);
    add_example(page, "Wrong", more->wrong);
    add_example(page, "Right", more->right);

    struct text codes = {0};
    for (size_t i = 0; rule != RULE_API_FAILED && i < status_count; i++) {
        if (statuses[i].code && relates(&statuses[i], entry->name)) {
            text_separate(&codes, ", ");
            text_add(&codes, statuses[i].name);
        }
    }
    if (codes.length) {
        text_add(page, "\nRelated error codes\n");
        add_wrapped(page, whole_string(&codes), 2);
    }
    text_free(&codes);
}

static void add_list(struct text *page)
{
    text_add(page, "Error codes\n");
    for (size_t i = 0; i < status_count; i++)
        text_format(page, "  %5d  %s\n", statuses[i].code, statuses[i].name);
    text_add(page, "\nRules\n");
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        add_rule_line(page, rule);
}

/* Programs print codes unsigned, in hexadecimal, or without their sign. */
static bool read_code(const char *word, int *code)
{
    char *end;
    long long number = strtoll(word, &end, strpbrk(word, "xX") ? 16 : 10);
    if (end == word || *end || number < INT32_MIN || number > UINT32_MAX)
        return false;
    *code = (int)(number > INT32_MAX ? number - (1LL << 32) : number > 0 ? -number : number);
    return true;
}

static bool add_code(struct text *page, int code)
{
    const char *separator = "";
    for (size_t i = 0; i < status_count; i++) {
        if (statuses[i].code == code) {
            text_add(page, separator);
            add_status(page, &statuses[i]);
            separator = "\n";
        }
    }
    if (!*separator)
        say(LEVEL_ERROR,
            "%d is no code of OpenCL or of a registered extension; a driver or a library may have "
            "its own",
            code);
    return *separator;
}

static bool add_topic(struct text *page, const char *word)
{
    int code;
    if (read_code(word, &code))
        return add_code(page, code);
    if (status_named(word)) {
        add_status(page, status_named(word));
        return true;
    }
    if (rule_named(word) != RULE_COUNT) {
        add_rule(page, rule_named(word));
        return true;
    }
    struct spelling spelling = {.typed = word};
    for (size_t i = 0; i < status_count; i++)
        spelling_offer(&spelling, statuses[i].name);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        spelling_offer(&spelling, rules[rule].name);
    say(LEVEL_ERROR, "'%.80s' is not an error code or a rule; did you mean '%s'?", word,
        spelling.nearest);
    return false;
}

/* As pasted from a finding: "[arg.size]", "(-51)". */
static char *without_brackets(char *word)
{
    word = trim(word);
    word += strspn(word, "[(");
    word[strcspn(word, "])")] = '\0';
    return word;
}

static int explain_main(struct arguments *arguments)
{
    if (!arguments->operands[0] && !arguments->options[OPTION_LIST])
        return usage_error(&explain_command, "name an error code or a rule, or pass --list");
    struct text page = {0};
    bool known = true;
    if (arguments->options[OPTION_LIST])
        add_list(&page);
    for (char **word = arguments->operands; *word; word++) {
        text_separate(&page, "\n");
        known &= add_topic(&page, without_brackets(*word));
    }
    flush_text(&page, stdout);
    text_free(&page);
    return close_output(stdout, "standard output") && known ? EXIT_SUCCESS : EXIT_USAGE;
}

const struct command explain_command = {
    .name = "explain",
    .synopsis = "CODE|NAME|RULE...",
    .summary = "Explains an error code or a rule: what it means, usual causes, examples.",
    .details = "Examples:\n"
               "  cldiag explain -52\n"
               "  cldiag explain CL_INVALID_KERNEL_ARGS\n"
               "  cldiag explain arg.size\n\n"
               "Exit status: 0, or 2 for an unknown code or rule.\n",
    .main = explain_main,
};
