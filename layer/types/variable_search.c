/* Finds every variable of the calling frames that holds an address or points to it. They must all
 * agree on what is there: a second view of the bytes means that the program reinterprets them. */
#include "layer/base/host_memory.h"
#include "layer/base/unchecked.h"
#include "layer/types/host_number.h"
#include "layer/types/statement.h"
#include "layer/types/variables.h"
#include "os/debug_info.h"
#include "os/layouts.h"
#include "os/probes.h"
#include "os/sanitizers.h"
#include "os/unwind.h"

/* Each read beyond the frames is a system call. */
enum { MOST_READS = 64, MOST_ELEMENTS = 16 };

struct search {
    uintptr_t address;
    unsigned reads_left;
    bool is_under_valgrind;
    const struct host_variable *variable; /* Being looked through. */
    bool has_untyped_pointer;             /* In the frame being looked through. */
    bool is_disputed;
    bool has_template_argument;
    const struct layout *kind; /* Of the best evidence so far. */
    struct host_number best;
    bool is_best_by_pointer;
    bool is_best_passed_on; /* It is a parameter, for which a caller may have a better name. */
};

/* How the search got from the variable to an object. */
struct path {
    const char *member; /* The outermost. */
    bool is_in_frame;
    bool is_by_pointer;
    bool is_repeated; /* More objects like it may follow. */
};

/* Whether the way to the object is one that the program is using now. */
static bool is_in_use(const struct host_variable *variable, const char *member, struct path path)
{
    if (variable->is_named || (variable->location.base == BASE_NONE && !path.is_by_pointer))
        return true;
    if (variable->name && !strcmp(variable->name, "this"))
        return statement_names(variable->statement, path.member ? path.member : member);
    return variable->is_parameter && !path.member;
}

static const struct member *member_at(const struct layout *record, size_t offset)
{
    for (size_t i = 0; i < record->member_count; i++)
        if (offset - record->members[i].offset < record->members[i].layout->size)
            return &record->members[i];
    return NULL;
}

/* The address is `offset` bytes into an object. */
static void note_evidence(struct search *search, const struct layout *layout, size_t offset,
                          struct path path)
{
    const struct host_variable *variable = search->variable;
    struct host_number number = {.variable = variable->name, .member = path.member};
    bool is_element = path.is_repeated;
    number.extent = path.is_repeated && layout->uniform ? SIZE_MAX : 0;
    const char *outermost = NULL, *innermost = NULL;
    while (layout) {
        if (!number.extent && layout->uniform)
            number.extent = layout->size - offset;
        if (layout->kind == LAYOUT_ARRAY) {
            layout = layout->inner;
            offset %= layout->size;
            is_element = true;
        } else if (layout->kind == LAYOUT_RECORD) {
            const struct member *member = member_at(layout, offset);
            layout = member ? member->layout : NULL;
            offset -= member ? member->offset : 0;
            innermost = member ? member->name : NULL;
            outermost = outermost ? outermost : innermost;
            is_element = false;
        } else {
            break;
        }
    }
    number.is_certain = is_in_use(variable, outermost, path);
    /* A temporary shares its slot with variables that are not yet in use. */
    if (search->has_template_argument && !number.is_certain)
        return;
    if (!layout || layout->kind != LAYOUT_NUMBER || offset ||
        (search->kind && !is_same_number(search->kind, layout))) {
        search->is_disputed = true;
        return;
    }
    number.size = (uint8_t)layout->size;
    number.is_real = layout->is_real;
    number.is_unsigned = layout->is_unsigned;
    number.type = layout->name;
    number.stands_alone =
        !is_element && (!outermost || statement_names(variable->statement, innermost));
    number.member = path.member ? path.member : innermost;
    if (!statement_names(variable->statement, number.member))
        number.member = NULL;
    /* The object knows more than a pointer to it. */
    bool is_better =
        number.is_certain != search->best.is_certain
            ? number.is_certain
            : search->is_best_passed_on ||
                  (search->is_best_by_pointer && !path.is_by_pointer && !search->best.member);
    if (!search->kind || is_better) {
        search->best = number;
        search->is_best_by_pointer = path.is_by_pointer;
        search->is_best_passed_on = variable->is_parameter && path.is_by_pointer && !number.member;
    }
    search->kind = layout;
}

__attribute__((no_sanitize("address", "thread", "undefined"), noinline)) static bool
read_word(struct search *search, uintptr_t address, struct path path, uintptr_t *word)
{
    /* A frame's variables may have no value yet. */
    if (path.is_in_frame && search->is_under_valgrind)
        return os_copy_memory(word, address, sizeof *word);
    if (path.is_in_frame) {
        *word = *(const uintptr_t *)host_address(address);
        return true;
    }
    if (!search->reads_left)
        return false;
    search->reads_left--;
    return os_copy_memory(word, address, sizeof *word);
}

/* NOLINTBEGIN(misc-no-recursion): layouts are trees of a bounded depth. */
static void search_pointers(struct search *search, const struct layout *layout, uintptr_t address,
                            struct path path);

/* `end` is 0 unless it is known where the elements end. */
static void search_target(struct search *search, const struct layout *pointer, uintptr_t start,
                          uintptr_t end, struct path path)
{
    const struct layout *target = pointer->inner;
    bool is_argument = search->variable->is_parameter && pointer == search->variable->layout;
    size_t offset = search->address - start;
    path.is_in_frame = false;
    path.is_by_pointer = true;
    path.is_repeated = !pointer->is_reference;
    if (!start)
        return;
    if (target->kind == LAYOUT_BYTES || !target->size)
        search->has_untyped_pointer |= !offset && !is_argument;
    else if (offset < (end > start ? end - start : target->size))
        note_evidence(search, target, offset % target->size, path);
    else
        search_pointers(search, target, start, path);
}

/* The first two members of a std::vector, in libstdc++ and in libc++. */
static bool starts_range(const struct member *member)
{
    return member->name && member->layout->kind == LAYOUT_POINTER &&
           (!strcmp(member->name, "_M_start") || !strcmp(member->name, "__begin_"));
}

static void search_pointers(struct search *search, const struct layout *layout, uintptr_t address,
                            struct path path)
{
    uintptr_t start, end;
    if (!layout->has_pointers)
        return;
    if (layout->kind == LAYOUT_POINTER) {
        if (layout->inner->kind != LAYOUT_OTHER && read_word(search, address, path, &start))
            search_target(search, layout, start, 0, path);
    } else if (layout->kind == LAYOUT_ARRAY) {
        for (size_t i = 0; i < MOST_ELEMENTS && i < layout->size / layout->inner->size; i++)
            search_pointers(search, layout->inner, address + i * layout->inner->size, path);
    } else if (layout->member_count > 1 && starts_range(layout->members)) {
        if (read_word(search, address + layout->members[0].offset, path, &start) &&
            read_word(search, address + layout->members[1].offset, path, &end))
            search_target(search, layout->members->layout, start, end, path);
    } else {
        for (size_t i = 0; i < layout->member_count; i++) {
            const struct member *member = &layout->members[i];
            struct path deeper = path;
            deeper.member = path.member ? path.member : member->name;
            search_pointers(search, member->layout, address + member->offset, deeper);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

static void search_variable(struct search *search, const struct host_variable *variable,
                            const struct frame_registers *frame)
{
    struct location location = variable->location;
    uintptr_t at = 0;
    if (location.base == BASE_CALLERS_STACK)
        at = frame->callers_stack_pointer;
    else if (location.base != BASE_NONE && !frame_register(frame, location.base, &at))
        return;
    at += location.offset;
    search->variable = variable;
    const struct layout *layout = variable->layout;
    if (location.is_value) {
        while (layout->kind == LAYOUT_RECORD && member_at(layout, 0))
            layout = member_at(layout, 0)->layout;
        if (layout->kind == LAYOUT_POINTER)
            search_target(search, layout, at, 0, (struct path){0});
    } else if (search->address - at < layout->size) {
        note_evidence(search, layout, search->address - at, (struct path){0});
    } else {
        bool is_in_frame = at >= frame->stack_pointer && at < frame->callers_stack_pointer &&
                           layout->size <= frame->callers_stack_pointer - at;
        search_pointers(search, layout, at, (struct path){.is_in_frame = is_in_frame});
    }
}

static void search_frame(struct search *search, const struct variable_list *list,
                         const struct frame_registers *frame)
{
    struct search before = *search;
    search->has_untyped_pointer = false;
    /* The variables that the call names get the reads first. */
    for (int named = 1; named >= 0; named--)
        for (size_t i = 0; i < list->count; i++)
            if (list->items[i].is_named == named)
                search_variable(search, &list->items[i], frame);
    /* The typed pointer may be left from a freed block, whose address the untyped one now has. */
    if (search->has_untyped_pointer && search->is_best_by_pointer)
        search->best.is_certain &= before.best.is_certain;
}

static bool take_template_argument(const struct stack_variables *variables, size_t size,
                                   struct host_number *number)
{
    for (size_t i = 0; i < variables->count; i++) {
        const struct layout *type =
            variables->sites[i] ? variables->sites[i]->template_argument : NULL;
        if (!type)
            continue;
        *number = (struct host_number){.size = (uint8_t)type->uniform->size,
                                       .is_real = type->uniform->is_real,
                                       .is_unsigned = type->uniform->is_unsigned,
                                       .is_certain = true,
                                       .extent = type->size,
                                       .type = type->uniform->name};
        return type->size == size;
    }
    return false;
}

bool find_variable_type(struct call *call, const void *pointer, size_t size,
                        struct host_number *number)
{
    const struct stack *stack = call_stack(call);
    const struct stack_variables *variables = variables_of_stack(stack);
    if (!variables || !variables->count) {
        if (!stack->python)
            note_unchecked("arg.type in C and C++", "some calls come from code built without -g");
        return false;
    }
    struct frame_registers frames[FRAMES_SEARCHED];
    size_t count = unwind_registers(call->frame, frames, variables->count);
    struct search search = {.address = (uintptr_t)pointer,
                            .reads_left = MOST_READS,
                            .is_under_valgrind = runs_under_valgrind()};
    search.has_template_argument = take_template_argument(variables, size, number);
    for (size_t i = 0; i < count && frames[i].return_address == stack->sites[i].address; i++)
        if (variables->sites[i])
            search_frame(&search, variables->sites[i], &frames[i]);
    if (!search.best.is_certain && (search.variable = global_variable_at(search.address)))
        note_evidence(&search, search.variable->layout,
                      search.address - search.variable->location.offset, (struct path){0});
    if (search.is_disputed)
        return false;
    if (!search.kind)
        return search.has_template_argument;
    /* They differ where the linker has folded two instances of the wrapper into one. */
    if (search.has_template_argument && number->is_real != search.best.is_real)
        return false;
    if (!search.has_template_argument) {
        *number = search.best;
    } else if (!search.is_best_passed_on) {
        number->variable = search.best.variable;
        number->member = search.best.member;
    }
    return true;
}
