#include "layer/types/variables.h"

#include "common/hash.h"
#include "layer/base/arena.h"
#include "layer/base/lock.h"
#include "layer/base/unchecked.h"
#include "layer/report/debug_info.h"
#include "layer/types/statement.h"
#include "os/debug_info.h"
#include "os/large_stack.h"

#include <stdlib.h>

/* What has been read about a stack, a return address or a module. Under LOCK_SYMBOLS. */
struct memo {
    struct table_entry entry;
    const void *owner;
    uintptr_t address;
    union {
        struct stack_variables stack;
        struct variable_list list;
    };
};
static struct table memos;

static struct memo *find_memo(const void *owner, uintptr_t address)
{
    struct memo *memo = table_chain(&memos, hash_word((uintptr_t)owner, address));
    while (memo && (memo->owner != owner || memo->address != address))
        memo = (struct memo *)memo->entry.next;
    return memo;
}

static struct memo *add_memo(const void *owner, uintptr_t address)
{
    struct memo *memo = allocate_for_good(sizeof *memo);
    if (!memo || !table_add(&memos, &memo->entry, hash_word((uintptr_t)owner, address)))
        return NULL;
    memo->owner = owner;
    memo->address = address;
    return memo;
}

struct reader {
    struct variable_visitor visitor; /* First, so that its address is the reader's. */
    struct variable_list *list;
    const char *statement;
    struct symbols *symbols;
    uint64_t offset;
    struct code_place places[MAX_INLINED];
    size_t place_count;
};

static void add_variable(struct variable_visitor *visitor, const struct debug_variable *variable)
{
    const struct reader *reader = (struct reader *)visitor;
    struct variable_list *list = reader->list;
    if (list->count == list->capacity) {
        size_t capacity = 2 * list->capacity + 8;
        struct host_variable *items = realloc(list->items, capacity * sizeof *items);
        if (!items) {
            note_out_of_memory();
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = (struct host_variable){
        variable->name,         variable->layout,
        variable->location,     reader->statement,
        variable->is_parameter, statement_names(reader->statement, variable->name)};
}

static void enter_place(struct variable_visitor *visitor, size_t number)
{
    struct reader *reader = (struct reader *)visitor;
    if (!number)
        reader->place_count =
            debug_describe(reader->symbols, reader->offset, reader->places, &(bool){false});
    if (number < reader->place_count)
        reader->statement = statement_at(reader->places[number].file, reader->places[number].line);
}

static bool is_named_by_statement(struct variable_visitor *visitor, const char *name)
{
    return statement_names(((struct reader *)visitor)->statement, name);
}

/* setArg<T>(index, const T &value) in opencl.hpp, or set_arg<T> in Boost.Compute. */
static bool is_first_wrapper(struct variable_visitor *visitor, const char *name)
{
    return !((struct reader *)visitor)->list->template_argument &&
           (!strncmp(name, "setArg<", 7) || !strncmp(name, "set_arg<", 8));
}

static void note_template_argument(struct variable_visitor *visitor, const struct layout *value)
{
    if (value->is_reference && value->inner->uniform)
        ((struct reader *)visitor)->list->template_argument = value->inner;
}

static void read_site(struct variable_list *list, struct module *module, uint64_t offset)
{
    struct reader reader = {.visitor = {.visit = add_variable,
                                        .enter_place = enter_place,
                                        .wants_variable = is_named_by_statement,
                                        .wants_function = is_first_wrapper,
                                        .visit_last_parameter = note_template_argument},
                            .list = list,
                            .symbols = debug_info_of(module),
                            .offset = offset};
    if (reader.symbols)
        debug_visit_scopes(reader.symbols, module->bias, offset, &reader.visitor);
}

struct request {
    const void *subject;
    struct memo *memo;
};

static void read_stack(void *state)
{
    struct request *request = state;
    const struct stack *stack = request->subject;
    if (!(request->memo = add_memo(stack, 0)))
        return;
    struct stack_variables *variables = &request->memo->stack;
    for (size_t i = 0; i < stack->count && i < FRAMES_SEARCHED; i++) {
        struct module *module = stack->sites[i].module;
        if (!module || module->is_plumbing || module->is_this_layer || module->is_libc)
            continue;
        struct memo *site = find_memo(module, stack->sites[i].address);
        /* One byte back is inside the call instruction. */
        if (!site && (site = add_memo(module, stack->sites[i].address)))
            read_site(&site->list, module, stack->sites[i].address - 1 - module->bias);
        if (site && (site->list.count || site->list.template_argument)) {
            variables->sites[i] = &site->list;
            variables->count = i + 1;
        }
    }
}

static int compare_addresses(const void *first, const void *second)
{
    const struct host_variable *a = first, *b = second;
    return (a->location.offset > b->location.offset) - (a->location.offset < b->location.offset);
}

static void read_globals(void *state)
{
    struct request *request = state;
    struct module *module = (struct module *)request->subject;
    struct symbols *symbols = debug_info_of(module);
    if (!(request->memo = add_memo(module, 0)) || !symbols)
        return;
    struct reader reader = {.visitor.visit = add_variable, .list = &request->memo->list};
    debug_visit_globals(symbols, module->bias, &reader.visitor);
    if (reader.list->count)
        qsort(reader.list->items, reader.list->count, sizeof *reader.list->items,
              compare_addresses);
}

static const struct memo *read_once(const void *subject, void (*read)(void *request))
{
    debug_info_load();
    lock_take(LOCK_SYMBOLS);
    struct request request = {subject, find_memo(subject, 0)};
    if (!request.memo && !run_with_large_stack(read, &request))
        note_out_of_memory();
    lock_drop(LOCK_SYMBOLS);
    return request.memo;
}

const struct stack_variables *variables_of_stack(const struct stack *stack)
{
    if (debug_why_left_out()) {
        note_unchecked("arg.type in C and C++", "%s", debug_why_left_out());
        return NULL;
    }
    const struct memo *memo = read_once(stack, read_stack);
    return memo ? &memo->stack : NULL;
}

const struct host_variable *global_variable_at(uintptr_t address)
{
    lock_take(LOCK_STACKS);
    const struct module *module = module_at(address);
    lock_drop(LOCK_STACKS);
    const struct memo *memo = module && !module->is_libc ? read_once(module, read_globals) : NULL;
    size_t after = 0;
    for (size_t end = memo ? memo->list.count : 0; after < end;) {
        size_t middle = after + (end - after) / 2;
        if (memo->list.items[middle].location.offset <= address)
            after = middle + 1;
        else
            end = middle;
    }
    const struct host_variable *last = after ? &memo->list.items[after - 1] : NULL;
    return last && address - last->location.offset < last->layout->size ? last : NULL;
}
