/* Runs the stages, and copies what they found out of the workspace. */
#include "layer/source/outline.h"

#include "layer/source/body_walk.h"
#include "layer/source/lexer.h"
#include "layer/source/members.h"
#include "layer/source/needs.h"
#include "layer/source/preprocessor.h"
#include "text/text.h"

#include <stdlib.h>

struct outline {
    _Atomic unsigned sharers;
    struct arena arena;
    struct outline_kernel *kernels; /* Sorted by name. */
    size_t kernel_count;
    struct outline_need *needs;
    size_t need_count;
};

struct keeper {
    struct outline *outline;
    const struct syntax *syntax;
    const struct flow *flow;
};

static void *keep_array(const struct keeper *keeper, size_t count, size_t size)
{
    void *array = arena_allocate(&keeper->outline->arena, count * size);
    keeper->syntax->work->failed |= !array;
    return array;
}

static const char *keep_string(const struct keeper *keeper, const char *string)
{
    struct span text = span_of(string);
    const char *copy = work_spend(keeper->syntax->work, text.length / 8)
                           ? arena_copy(&keeper->outline->arena, text)
                           : NULL;
    keeper->syntax->work->failed |= !copy;
    return copy;
}

static const char *keep_declaration(const struct keeper *keeper, const struct parameter *parameter)
{
    const struct syntax *syntax = keeper->syntax;
    char buffer[128];
    struct text text = TEXT_IN(buffer);
    bool after_word = false;
    for (size_t at = parameter->start; at < parameter->end; at++) {
        const struct token *token = &syntax->tokens[at];
        if (token->code == T_ATTRIBUTE) {
            at = syntax_after_call(syntax, at) - 1;
            continue;
        }
        struct span spelling = token_text(token);
        if (!work_spend(syntax->work, 1 + spelling.length / 8))
            break;
        if (after_word && (is_word(token) || token->code == '*' || token->code == '('))
            text_add_char(&text, ' ');
        text_add_bytes(&text, spelling.start, spelling.length);
        after_word = is_word(token);
    }
    syntax->work->failed |= text.failed;
    const char *declaration = keep_string(keeper, text_string(&text));
    text_free(&text);
    return declaration;
}

static struct outline_parameter keep_parameter(const struct keeper *keeper,
                                               const struct function *kernel,
                                               const struct parameter *parameter)
{
    unsigned kernel_facts = flow_facts(keeper->flow, kernel->node);
    const struct type *type = &parameter->type;
    bool is_pointer = type->kind == TYPE_POINTER;
    unsigned facts = parameter->node ? flow_facts(keeper->flow, parameter->node) : FACT_MAY_STORE;
    unsigned loads = facts & FACT_STORED_FIRST ? 0 : facts;
    return (struct outline_parameter){
        .name = keep_string(keeper, parameter->name->name),
        .declaration = keep_declaration(keeper, parameter),
        .size = type->size,
        .element_size = is_pointer ? type->real_size : 0,
        .padded_element = is_pointer ? !type->dense : type->kind == TYPE_UNKNOWN,
        .element = members_keep(&keeper->outline->arena, type),
        .stored = facts & FACT_STORED,
        .loaded = facts & FACT_LOADED,
        .only_loaded = !(facts & FACT_MAY_STORE) ||
                       (is_pointer && type->is_constant && !(facts & FACT_STORED)),
        .real_size = type->kind == TYPE_NUMBER ? type->real_size : 0,
        .computed = parameter->is_computed || (loads & FACT_COMPUTED),
        .copied = loads & FACT_COPIED,
        .strided = facts & FACT_STRIDED,
        .reinterpreted = ((facts | kernel_facts) & FACT_REINTERPRETED) || keeper->syntax->has_union,
        .beside_bit_operations = kernel_facts & FACT_BIT_OPERATIONS,
        .is_count = parameter->is_count,
    };
}

static unsigned dimensions_needed(unsigned facts)
{
    for (unsigned count = 3; count && !(facts & FACT_ASKS_ANY_SIZE); count--)
        if (facts & (unsigned)FACT_GLOBAL_ID << (count - 1))
            return count;
    return 0;
}

static unsigned dimensions_ignored(unsigned facts)
{
    return facts & 7 * FACT_GLOBAL_ID ? ~(facts / FACT_MAY_DIFFER | facts / FACT_ASKS_SIZE) & 7 : 0;
}

static int compare_kernels(const void *a, const void *b)
{
    return strcmp(((const struct outline_kernel *)a)->name,
                  ((const struct outline_kernel *)b)->name);
}

static void keep_kernels(const struct keeper *keeper, const struct function *functions)
{
    struct outline *outline = keeper->outline;
    const struct workspace *work = keeper->syntax->work;
    size_t count = 0;
    for (const struct function *function = functions; function; function = function->next)
        count += function->is_kernel && !function->ambiguous;
    outline->kernels = keep_array(keeper, count, sizeof *outline->kernels);

    for (const struct function *kernel = functions; kernel && !work->failed;
         kernel = kernel->next) {
        if (!kernel->is_kernel || kernel->ambiguous)
            continue;
        struct outline_parameter *parameters =
            keep_array(keeper, kernel->parameter_count, sizeof *parameters);
        for (size_t i = 0; parameters && i < kernel->parameter_count; i++)
            parameters[i] = keep_parameter(keeper, kernel, &kernel->parameters[i]);
        outline->kernels[outline->kernel_count++] = (struct outline_kernel){
            keep_string(keeper, kernel->name->name),
            parameters,
            kernel->parameter_count,
            dimensions_needed(flow_facts(keeper->flow, kernel->node)),
            dimensions_ignored(flow_facts(keeper->flow, kernel->node)),
            .may_mean_nan = flow_facts(keeper->flow, kernel->node) & FACT_MAY_MEAN_NAN,
            .may_follow_pointers =
                flow_facts(keeper->flow, kernel->node) & FACT_MAY_FOLLOW_POINTERS};
    }
    if (!work->failed)
        qsort(outline->kernels, outline->kernel_count, sizeof *outline->kernels, compare_kernels);
}

static void keep_needs(const struct keeper *keeper, const struct tokens *enabled_extensions)
{
    struct outline *outline = keeper->outline;
    struct outline_need needs[MAX_NEEDS];
    outline->need_count = find_needs(keeper->syntax, enabled_extensions, needs);
    outline->needs = keep_array(keeper, outline->need_count, sizeof *needs);
    for (size_t i = 0; outline->needs && i < outline->need_count; i++)
        outline->needs[i] =
            (struct outline_need){keep_string(keeper, needs[i].extension),
                                  keep_string(keeper, needs[i].token), needs[i].line};
}

static void destroy(struct outline *outline)
{
    arena_free(&outline->arena);
    free(outline);
}

static struct outline *read_unit(const struct source_unit *unit, uint64_t *files_digest)
{
    struct outline *outline = unit && unit->text ? calloc(1, sizeof *outline) : NULL;
    if (!outline)
        return NULL;
    struct workspace work = {.steps = BASE_STEPS};
    struct preprocessed text = preprocess(&work, unit);
    struct syntax syntax = syntax_pair(&work, &text.tokens);
    syntax.changes_layout = text.changes_layout;
    /* The stages from here on take a few steps for each token. */
    work.steps += STEPS_PER_TOKEN * syntax.count;
    struct function *functions = read_file_scope(&syntax);
    struct flow flow = {.work = &work};
    read_bodies(&syntax, &flow, functions);
    if (!work.failed) {
        struct keeper keeper = {outline, &syntax, &flow};
        keep_kernels(&keeper, functions);
        keep_needs(&keeper, &text.extensions);
    }

    if (work.failed) {
        destroy(outline);
        outline = NULL;
    }
    flow_free(&flow);
    free(syntax.partners);
    free(text.tokens.items);
    free(text.extensions.items);
    *files_digest = work.files_digest;
    work_free(&work);
    return outline;
}

void outlines_keep_elements(void)
{
    members_start_listing();
}

struct outline *outline_read(const struct source_unit *unit)
{
    uint64_t files_digest;
    return read_unit(unit, &files_digest);
}

struct outline *outline_share(struct outline *outline)
{
    if (outline)
        outline->sharers++;
    return outline;
}

void outline_free(struct outline *outline)
{
    if (outline && outline->sharers-- == 0)
        destroy(outline);
}

void source_unit_read_now(struct source_unit *unit)
{
    unit->was_read = strstr(unit->text, "include") != NULL;
    if (unit->was_read)
        unit->outline = read_unit(unit, &unit->files_digest);
}

bool source_unit_has_changed(const struct source_unit *unit)
{
    uint64_t now = 0;
    if (unit->was_read)
        outline_free(read_unit(unit, &now));
    return now != unit->files_digest;
}

const struct outline_kernel *outline_kernel(const struct outline *outline, const char *name)
{
    struct outline_kernel key = {.name = name};
    if (!outline || !name)
        return NULL;
    return bsearch(&key, outline->kernels, outline->kernel_count, sizeof key, compare_kernels);
}

const struct outline_need *outline_needs(const struct outline *outline, size_t *count)
{
    *count = outline ? outline->need_count : 0;
    return outline ? outline->needs : NULL;
}
