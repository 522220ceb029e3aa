#include "layer/source/preprocessor.h"

#include "layer/source/constant.h"
#include "layer/source/includes.h"
#include "os/strings.h"

#include <stdlib.h>

struct open_file {
    struct lexer lexer;
    struct included_file *file; /* NULL for the main source. */
};

/* An #if group. */
struct condition {
    uint16_t outer_region;
    bool outer_skipping;
    bool outer_muted;
    bool settled;   /* An earlier branch is taken if it is reached. */
    bool undecided; /* An earlier branch may be taken. */
    int balance;    /* Of brackets, at the #if. */
};

struct preprocessor {
    struct workspace *work;
    struct preprocessed result;
    struct expander expander;
    struct includes includes;
    struct tokens line;
    size_t bytes;
    bool lost; /* An #include was not found, and it could change everything after it. */

    struct open_file files[MAX_INCLUDE_DEPTH];
    size_t file_count;
    struct condition conditions[MAX_CONDITION_DEPTH];
    size_t condition_count;

    uint16_t region;
    bool skipping;
    bool muted; /* Directives count, but the text becomes a T_GAP. */
    int balance;
};

static void count_bytes(struct preprocessor *state, size_t length)
{
    state->bytes += length;
    state->work->steps += STEPS_PER_BYTE * length;
    state->work->failed |= state->bytes > MAX_SOURCE_BYTES;
}

static void open_file(struct preprocessor *state, const char *text, struct included_file *file)
{
    count_bytes(state, file ? file->length : string_length_up_to(text, MAX_SOURCE_BYTES + 1));
    state->work->failed |= state->file_count == MAX_INCLUDE_DEPTH;
    if (!state->work->failed)
        state->files[state->file_count++] =
            (struct open_file){lexer_start(state->work, text), file};
}

static enum truth test(struct preprocessor *state, struct lexer *lexer, struct span directive)
{
    if (span_ends(directive, "def")) {
        struct token name = lexer_next(lexer, true);
        enum truth defined = TRUTH_UNKNOWN;
        if (is_word(&name))
            defined = macro_is_defined(state->work, name.symbol, state->region);
        if (defined == TRUTH_UNKNOWN || !span_ends(directive, "ndef"))
            return defined;
        return defined == TRUTH_YES ? TRUTH_NO : TRUTH_YES;
    }
    expander_read_line(&state->expander, lexer, state->region, true, &state->line);
    struct constant value =
        constant_of_condition(state->work, state->line.items, state->line.count);
    return !value.known ? TRUTH_UNKNOWN : value.value ? TRUTH_YES : TRUTH_NO;
}

static void leave_branch(struct preprocessor *state, const struct condition *condition)
{
    if (state->region != condition->outer_region)
        region_close(state->work, state->region);
    state->region = condition->outer_region;
    state->skipping = condition->outer_skipping;
    state->muted = condition->outer_muted;
}

static void enter_branch(struct preprocessor *state, struct lexer *lexer, struct span directive)
{
    struct condition *condition = &state->conditions[state->condition_count - 1];
    leave_branch(state, condition);
    enum truth truth = TRUTH_NO;
    if (!state->skipping && !condition->settled)
        truth = span_is(directive, "else") ? TRUTH_YES : test(state, lexer, directive);
    state->skipping = truth == TRUTH_NO;
    condition->settled |= truth == TRUTH_YES;
    condition->undecided |= truth == TRUTH_UNKNOWN;
    if (!state->skipping && condition->undecided) {
        state->region = region_open(state->work);
        /* Where each branch opens the same block in its own way, only the first may count. */
        state->muted |= state->balance != condition->balance;
    }
}

static bool follow_condition(struct preprocessor *state, struct lexer *lexer, struct span name)
{
    bool opens = span_is(name, "if") || span_is(name, "ifdef") || span_is(name, "ifndef");
    if (!opens && !span_starts(name, "elif") && !span_is(name, "else") && !span_is(name, "endif"))
        return false;
    if (state->condition_count == (opens ? MAX_CONDITION_DEPTH : 0)) {
        state->work->failed = true;
        return true;
    }
    if (opens)
        state->conditions[state->condition_count++] = (struct condition){
            state->region, state->skipping, state->muted, .balance = state->balance};
    if (span_is(name, "endif"))
        leave_branch(state, &state->conditions[--state->condition_count]);
    else
        enter_branch(state, lexer, name);
    return true;
}

static bool read_header_name(struct preprocessor *state, struct lexer *lexer, struct span *name,
                             bool *quoted)
{
    if (lexer_take_header_name(lexer, name, quoted))
        return true;
    expander_read_line(&state->expander, lexer, state->region, false, &state->line);
    const struct token *string = state->line.items;
    if (state->line.count != 1 || string->code != T_STRING || string->flags & TOKEN_OPAQUE)
        return false;
    struct lexer inside = {.work = state->work, .at = string->text};
    return lexer_take_header_name(&inside, name, quoted);
}

static void include(struct preprocessor *state, struct lexer *lexer)
{
    struct span name;
    bool quoted;
    struct included_file *file = NULL;
    if (read_header_name(state, lexer, &name, &quoted))
        file = includes_find(&state->includes, name,
                             quoted ? state->files[state->file_count - 1].file : NULL);
    if (!file)
        state->lost = true;
    else if (!file->once || !region_contains(state->work, file->once_region, state->region))
        open_file(state, file->text, file);
}

static void follow_pragma(struct preprocessor *state, struct lexer *lexer, uint32_t line)
{
    struct token words[5];
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        words[i] = lexer_next(lexer, true);
    struct included_file *file =
        state->file_count ? state->files[state->file_count - 1].file : NULL;
    if (is_named(&words[0], "once") && file) {
        file->once = true;
        file->once_region = state->region;
    } else if (is_named(&words[0], "pack") || is_named(&words[0], "options") ||
               is_named(&words[0], "align") || is_named(&words[1], "attribute")) {
        state->result.changes_layout = true;
    } else if (is_named(&words[0], "pop_macro") && words[2].code == T_STRING) {
        struct lexer inside = {.work = state->work, .at = words[2].text + 1};
        struct token name = lexer_next(&inside, true);
        if (is_word(&name))
            macro_obscure(state->work, name.symbol);
    } else if (is_named(&words[0], "OPENCL") && is_named(&words[1], "EXTENSION") &&
               is_word(&words[2]) && is_named(&words[4], "enable") && !state->region) {
        words[2].line = line;
        tokens_add(state->work, &state->result.extensions, words[2]);
    }
}

static void follow_directive(struct preprocessor *state, struct lexer *lexer)
{
    struct token token = lexer_next(lexer, true);
    struct span name = is_word(&token) ? token_text(&token) : span_of("");
    if (follow_condition(state, lexer, name) || state->skipping) {
        /* Nothing else counts in a branch that is not taken. */
    } else if (span_is(name, "define")) {
        macro_define(&state->expander, lexer, state->region);
    } else if (span_is(name, "undef")) {
        token = lexer_next(lexer, true);
        if (is_word(&token) &&
            macro_is_defined(state->work, token.symbol, state->region) != TRUTH_NO)
            macro_undefine(token.symbol, state->region);
    } else if (span_is(name, "include")) {
        include(state, lexer);
    } else if (span_is(name, "pragma")) {
        follow_pragma(state, lexer, state->files[0].lexer.line);
    } else if (span_is(name, "include_next") || span_is(name, "import")) {
        state->lost = true;
    } else if (span_is(name, "error") && !state->region) {
        /* Either the build fails, or its compiler sees macros that we don't. */
        state->work->failed = true;
    }
    while (lexer_next(lexer, true).code != T_END)
        continue;
}

static struct token read_source(void *context)
{
    struct preprocessor *state = context;
    while (state->file_count && !state->lost && !state->work->failed) {
        struct lexer *lexer = &state->files[state->file_count - 1].lexer;
        if (state->skipping)
            lexer_skip_to_directive(lexer);
        struct token token = lexer_next(lexer, false);
        if (token.code == T_END) {
            state->file_count--;
        } else if (token.code == '#' && token.flags & TOKEN_STARTS_LINE) {
            follow_directive(state, lexer);
        } else if (!state->skipping) {
            token.line = state->files[0].lexer.line;
            token.region = state->region;
            if (state->muted)
                token.code = T_GAP;
            state->balance += is_opener(token.code) - is_closer(token.code);
            return token;
        }
    }
    return (struct token){0};
}

/* _Pragma("...") is a directive that a macro can make. */
static void follow_pragma_operator(struct preprocessor *state, struct token keyword)
{
    struct token open = expander_next(&state->expander), string = expander_next(&state->expander);
    if (open.code != '(' || string.code != T_STRING ||
        expander_next(&state->expander).code != ')') {
        state->work->failed = true;
        return;
    }
    struct span text = token_text(&string);
    span_skip(&text, 1);
    text.length -= span_ends(text, "\"");
    const char *copy = work_spend(state->work, text.length) ? work_copy(state->work, text) : NULL;
    struct lexer lexer = {.work = state->work, .at = copy ? copy : ""};
    follow_pragma(state, &lexer, keyword.line);
}

struct preprocessed preprocess(struct workspace *work, const struct source_unit *unit)
{
    struct preprocessor *state = work_allocate(work, sizeof *state);
    const struct symbol *pragma = symbol_intern(work, span_of("_Pragma"));
    if (!state)
        return (struct preprocessed){0};
    state->work = work;
    state->expander = (struct expander){work, read_source, .context = state};

    const char *given = unit->options ? unit->options : "";
    count_bytes(state, strlen(given));
    struct source_options options = options_apply(&state->expander, given);
    state->result.changes_layout = options.changes_layout;
    state->includes = (struct includes){work, unit, .folders = options.folders};
    open_file(state, unit->text, NULL);

    tokens_add(work, &state->result.tokens, (struct token){.text = ";", .code = ';'});
    for (struct token token; (token = expander_next(&state->expander)).code != T_END;) {
        if (token.code == T_NAME && token.symbol == pragma)
            follow_pragma_operator(state, token);
        else
            tokens_add(work, &state->result.tokens, token);
    }
    work->failed |= state->condition_count && !state->lost;
    expander_free(&state->expander);
    free(state->line.items);
    return state->result;
}
