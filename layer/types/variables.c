#include "layer/types/variables.h"

#include "layer/base/unchecked.h"

#ifdef CLDIAG_HAVE_LIBDW

#include "common/hash.h"
#include "layer/base/arena.h"
#include "layer/base/large_stack.h"
#include "layer/base/lock.h"
#include "layer/report/debug_info.h"
#include "layer/report/scopes.h"
#include "layer/types/locations.h"
#include "layer/types/statement.h"

#include <stdlib.h>

enum { MAX_SCOPES = 96 };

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
    struct variable_list *list;
    struct code_point point;
    const char *statement;
};

static void add_variable(const struct reader *reader, Dwarf_Die *entry)
{
    struct variable_list *list = reader->list;
    struct location location;
    if (!location_of(entry, &reader->point, &location))
        return;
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
    const char *name = intern(string_attribute(entry, DW_AT_name));
    list->items[list->count++] =
        (struct host_variable){name,
                               layout_of(entry),
                               location,
                               reader->statement,
                               dw.dwarf_tag(entry) == DW_TAG_formal_parameter,
                               statement_names(reader->statement, name)};
}

/* NOLINTBEGIN(misc-no-recursion): MAX_SCOPES bounds it. */
static void add_scope(const struct reader *reader, Dwarf_Die *scope, bool only_named, int depth)
{
    Dwarf_Die entry;
    for (int end = dw.dwarf_child(scope, &entry); !end; end = dw.dwarf_siblingof(&entry, &entry)) {
        int tag = dw.dwarf_tag(&entry);
        if ((tag == DW_TAG_namespace || tag == DW_TAG_GNU_formal_parameter_pack) &&
            depth < MAX_SCOPES)
            add_scope(reader, &entry, only_named, depth + 1);
        else if ((tag == DW_TAG_variable || tag == DW_TAG_formal_parameter) &&
                 (!only_named ||
                  statement_names(reader->statement, string_attribute(&entry, DW_AT_name))))
            add_variable(reader, &entry);
    }
}
/* NOLINTEND(misc-no-recursion) */

/* The T of setArg<T>(index, const T &value) in opencl.hpp, or of set_arg<T> in Boost.Compute. */
static const struct layout *template_argument(Dwarf_Die *function)
{
    const char *name = string_attribute(function, DW_AT_name);
    if (!name || (strncmp(name, "setArg<", 7) != 0 && strncmp(name, "set_arg<", 8) != 0))
        return NULL;
    const struct layout *last = NULL;
    Dwarf_Die entry;
    for (int end = dw.dwarf_child(function, &entry); !end; end = dw.dwarf_siblingof(&entry, &entry))
        if (dw.dwarf_tag(&entry) == DW_TAG_formal_parameter)
            last = layout_of(&entry);
    return last && last->is_reference && last->inner->uniform ? last->inner : NULL;
}

static void read_site(struct variable_list *list, struct module *module, Dwarf_Addr offset)
{
    struct reader reader = {.list = list};
    Dwarf_Die unit, scopes[MAX_SCOPES];
    if (!debug_info_unit(module, offset, &unit, &reader.point.address))
        return;
    size_t depth = find_scopes(&unit, reader.point.address, scopes, MAX_SCOPES);
    if (!depth || depth == MAX_SCOPES)
        return;
    reader.point.function = &scopes[depth - 1];
    reader.point.bias = module->bias + (uintptr_t)(offset - reader.point.address);

    struct frame frames[MAX_INLINED] = {{.offset = offset}};
    size_t frame_count = debug_info_describe(module, frames, &(bool){false}), frame = 0;
    reader.statement = statement_at(frames->file, frames->line);
    for (Dwarf_Die *scope = scopes; scope < scopes + depth; scope++) {
        Dwarf_Attribute attribute;
        Dwarf_Die origin = *scope;
        add_scope(&reader, scope, false, 0);
        /* A function's static variables are not repeated in its inlined copies. */
        if (dw.dwarf_formref_die(dw.dwarf_attr(scope, DW_AT_abstract_origin, &attribute), &origin))
            add_scope(&reader, &origin, true, 0);
        if (dw.dwarf_tag(scope) == DW_TAG_lexical_block)
            continue;
        if (!list->template_argument)
            list->template_argument = template_argument(&origin);
        add_scope(&reader, &unit, true, 0);
        if (++frame < frame_count)
            reader.statement = statement_at(frames[frame].file, frames[frame].line);
    }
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
    Dwfl_Module *handle = debug_info_module(module);
    if (!(request->memo = add_memo(module, 0)) || !handle)
        return;
    struct reader reader = {.list = &request->memo->list};
    Dwarf_Addr bias;
    for (Dwarf_Die *unit = NULL; (unit = dw.dwfl_module_nextcu(handle, unit, &bias));) {
        reader.point.bias = module->bias + (uintptr_t)bias;
        add_scope(&reader, unit, false, 0);
    }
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

#else

const struct stack_variables *variables_of_stack(const struct stack *stack)
{
    (void)stack;
    note_unchecked("arg.type in C and C++", "the layer was built without libdw");
    return NULL;
}

const struct host_variable *global_variable_at(uintptr_t address)
{
    (void)address;
    return NULL;
}

#endif
