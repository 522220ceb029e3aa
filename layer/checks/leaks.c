#include "layer/checks/leaks.h"

#include "layer/base/unchecked.h"
#include "layer/report/report.h"

#include <stdlib.h>

struct leak {
    struct table_entry entry;
    const struct stack *created;
    uint32_t test;
    struct reference first; /* The oldest. */
    size_t count, bytes;
};

/* The interpreter reaches one Python line by several native stacks. */
static const void *place_of(const struct stack *stack)
{
    return stack && stack->python ? (const void *)stack->python : stack;
}

/* Another thread may be filling the shadow in. Nothing is reported then. */
__attribute__((no_sanitize("thread"))) static void add_leak(struct object *object, void *state)
{
    struct table *leaks = state;
    uint32_t test = test_that_made(object->name);
    uint64_t hash = hash_word(test, (uintptr_t)place_of(object->created));
    struct leak *leak = table_chain(leaks, hash);
    while (leak && !(leak->test == test && place_of(leak->created) == place_of(object->created) &&
                     stack_function(leak->created) == stack_function(object->created)))
        leak = (struct leak *)leak->entry.next;
    if (!leak && (!(leak = allocate(sizeof *leak)) || !table_add(leaks, &leak->entry, hash))) {
        free(leak);
        return;
    }
    if (!leak->count++ || object->name < leak->first.name) {
        leak->created = object->created;
        leak->test = test;
        leak->first = reference_to(object);
    }
    const struct memory *memory = (const struct memory *)object;
    if ((object->type == OBJECT_MEMORY || object->type == OBJECT_ALLOCATION) &&
        memory->root == memory)
        leak->bytes += memory->size;
}

/* The order of the table depends on addresses; that of the report must not. */
static int by_first_object(const void *first, const void *second)
{
    object_name a = ((const struct leak *)first)->first.name,
                b = ((const struct leak *)second)->first.name;
    if (name_noun(a) != name_noun(b))
        return name_noun(a) < name_noun(b) ? -1 : 1;
    return (a > b) - (a < b);
}

static void report_leak(const struct leak *leak)
{
    const struct noun_entry *noun = &nouns[name_noun(leak->first.name)];
    const struct object *first = reference_target(leak->first);
    const char *kernel = first && first->type == OBJECT_KERNEL && leak->count == 1
                             ? ((const struct kernel *)first)->name
                             : NULL;
    struct call call = call_of_nobody();
    struct text bytes = {0};
    if (leak->bytes)
        text_format(&bytes, " of %zu bytes%s", leak->bytes, leak->count > 1 ? " in all" : "");
    struct report *report = late_hazard(
        &call, (struct origin){leak->created, kernel, call.thread->number, leak->test}, 0,
        RULE_OBJECT_LEAK, LEVEL_WARNING, "%zu %s%s%s%s from %s %s never released", leak->count,
        noun->word, noun->type == OBJECT_ALLOCATION ? " allocation" : "", plural(leak->count),
        text_string(&bytes), stack_function(leak->created), leak->count == 1 ? "was" : "were");
    report_help(report_object(report, first),
                "call %s once for the creation and once for each retain", noun->release);
    if (noun->type == OBJECT_EVENT && strncmp(stack_function(leak->created), "clEnqueue", 9) == 0)
        report_help(report, "or pass NULL for event where it is not needed");
    reports_write(&call);
    text_free(&bytes);
}

void report_leaks(void)
{
    struct table leaks = {0};
    if (rule_is_on(RULE_OBJECT_LEAK))
        objects_visit_unreleased(add_leak, &leaks);
    struct leak *sorted = allocate(leaks.count * sizeof *sorted);
    size_t count = 0;
    for (struct leak *leak = table_next(&leaks, NULL), *next; leak; leak = next) {
        next = table_next(&leaks, &leak->entry);
        if (sorted)
            sorted[count++] = *leak;
        free(leak);
    }
    /* They may be about to release what they hold. */
    if (count && other_threads_are_busy()) {
        note_unchecked_with_remedy("object.leak", "join them before the program ends",
                                   "other threads were still making calls at exit");
        count = 0;
    }
    if (sorted)
        qsort(sorted, count, sizeof *sorted, by_first_object);
    for (size_t i = 0; i < count; i++)
        report_leak(&sorted[i]);
    free(sorted);
    free(leaks.buckets);
}
