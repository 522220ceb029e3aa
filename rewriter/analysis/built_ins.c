#include "rewriter/analysis/built_ins.h"

#include <stdlib.h>

bool is_value_used(const struct node *node)
{
    node = wrapped(node);
    const struct node *parent = node->parent;
    if (parent->kind == NODE_CAST && parent->type->kind == TYPE_VOID)
        return false;
    if (is_binary(parent, ","))
        return node == child(parent, 1) && is_value_used(parent);
    /* The last statement of ({ ... }) is its value. */
    if (parent->kind == NODE_BLOCK)
        return parent->parent && parent->parent->kind == NODE_OTHER && node == last_child(parent);
    return parent->kind < NODE_BLOCK || parent->kind == NODE_RETURN || node == parent->condition;
}

static const struct type *pointee_of(const struct node *pointer)
{
    return pointer->type->element;
}

/* vloadN, vload_halfN, vloada_halfN, and the same for stores, which may end in a rounding mode */
static struct built_in vector_transfer(const struct node *call, enum built_in_kind kind)
{
    size_t count = call->children.count;
    struct node *pointer = last_child(call);
    const char *rest = call->name + strlen(kind == BUILT_IN_LOAD ? "vload" : "vstore");
    size_t lanes = strtoul(rest + strcspn(rest, "0123456789"), NULL, 10);
    size_t element = pointee_of(pointer)->size;
    lanes = lanes ? lanes : 1;
    size_t stride = *rest == 'a' && lanes == 3 ? 4 : lanes;
    return (struct built_in){.kind = kind,
                             .pointer = pointer,
                             .offset = child(call, count - 2),
                             .stride = stride,
                             .bytes = lanes * element,
                             .alignment = *rest == 'a' ? stride * element : element,
                             .converts = strstr(rest, "half")};
}

static bool names_order(const struct node *call, const char *orders)
{
    EACH (argument, call->children)
        if (is_one_of(text_of(unwrapped(*argument)), orders))
            return true;
    return false;
}

enum { AS_INDEX = 1, AS_TICKET = 2 };

/* How an integer is used, looking through arithmetic. */
static unsigned role_of(const struct node *node, const struct variable **kept_in)
{
    const struct node *parent = node->parent;
    for (; parent->kind == NODE_PARENTHESES || parent->kind == NODE_CAST ||
           is_binary(parent, "+ - * / % & << >>");
         parent = parent->parent)
        if (parent->type->kind == TYPE_POINTER)
            return AS_INDEX;
    if (parent->kind == NODE_DECLARATION || parent->kind == NODE_ASSIGNMENT)
        *kept_in = (parent->kind == NODE_DECLARATION ? parent : child(parent, 0))->variable;
    if (parent->kind == NODE_SUBSCRIPT)
        return AS_INDEX;
    bool is_tested = is_binary(parent, "== != && ||") || parent->kind == NODE_UNARY ||
                     contains(parent->condition, node);
    return is_tested ? AS_TICKET : 0;
}

static unsigned roles_within(const struct node *node, const struct variable *variable)
{
    const struct variable *ignored;
    unsigned roles =
        node->kind == NODE_VARIABLE && node->variable == variable ? role_of(node, &ignored) : 0;
    EACH (part, node->children)
        roles |= roles_within(*part, variable);
    return roles;
}

/* As in list[atomic_inc(count)] = x, which waits for nobody, unlike the last ticket of a count. */
static bool only_takes_slot(const struct node *call)
{
    const struct variable *kept_in = NULL;
    unsigned roles = role_of(call, &kept_in);
    return (kept_in ? roles_within(call->function->body, kept_in) : roles) == AS_INDEX;
}

static struct built_in atomic(const struct node *call)
{
    const char *name = strchr(call->name, '_') + 1;
    struct node *pointer = child(call, 0);
    bool only_writes =
        starts_with(name, "store") || starts_with(name, "init") || starts_with(name, "flag_clear");
    bool is_legacy = is_one_of(name, "add sub inc dec xchg cmpxchg min max and or xor");
    bool is_seen = !only_writes && is_value_used(call);
    bool is_lock = is_one_of(name, "xchg cmpxchg or and");
    bool adds = is_one_of(name, "add sub inc dec") || starts_with(name, "fetch_add") ||
                starts_with(name, "fetch_sub");
    bool is_relaxed =
        names_order(call, "memory_order_relaxed memory_order_release") &&
        !names_order(call, "memory_order_acquire memory_order_acq_rel memory_order_seq_cst");
    return (struct built_in){
        .kind = BUILT_IN_ATOMIC,
        .pointer = pointer,
        .bytes = pointee_of(pointer)->size,
        .alignment = pointee_of(pointer)->size,
        .reads = !only_writes &&
                 (is_seen || !(strstr(name, "xchg") == name || starts_with(name, "exchange"))),
        .writes = !starts_with(name, "load"),
        .adds = adds,
        /* OpenCL 1.x promises no order, but its programs build locks all the same. */
        .acquires = is_seen && (is_legacy ? is_lock : !is_relaxed),
        .acquires_with_fence = is_seen && !(adds && only_takes_slot(call))};
}

static struct built_in with_pointer(const struct node *call)
{
    const char *name = call->name;
    size_t count = call->children.count;
    struct node *first = child(call, 0), *last = last_child(call);
    bool ends_in_pointer = is_pointer_like(last) && pointee_of(last)->size;
    if (starts_with(name, "vload") && count == 2 && ends_in_pointer)
        return vector_transfer(call, BUILT_IN_LOAD);
    if (starts_with(name, "vstore") && count == 3 && ends_in_pointer)
        return vector_transfer(call, BUILT_IN_STORE);
    if (is_one_of(name, "fract frexp lgamma_r modf remquo sincos") && ends_in_pointer)
        return (struct built_in){.kind = BUILT_IN_SECOND_RESULT,
                                 .pointer = last,
                                 .bytes = pointee_of(last)->size,
                                 .alignment = pointee_of(last)->alignment};
    if (!is_pointer_like(first) || !pointee_of(first)->size)
        return (struct built_in){.kind = BUILT_IN_OTHER};
    if (starts_with(name, "atomic_") || starts_with(name, "atom_"))
        return atomic(call);
    if (is_one_of(name, "async_work_group_copy async_work_group_strided_copy") && count >= 4 &&
        is_pointer_like(child(call, 1)))
        return (struct built_in){.kind = BUILT_IN_ASYNC_COPY,
                                 .bytes = pointee_of(first)->size,
                                 .alignment = pointee_of(first)->alignment};
    return (struct built_in){.kind = BUILT_IN_OTHER};
}

bool converts_lane_by_lane(const struct node *call)
{
    return call->kind == NODE_CALL && !call->callee && call->children.count == 1 &&
           (starts_with(call->name, "as_") || starts_with(call->name, "convert_")) &&
           call->type->count == child(call, 0)->type->count;
}

struct built_in built_in_of(const struct node *call)
{
    const char *name = call->name;
    enum built_in_kind kind = BUILT_IN_OTHER;
    if (call->kind != NODE_CALL || call->callee)
        kind = BUILT_IN_NONE;
    else if (is_one_of(name, "barrier work_group_barrier") && call->children.count)
        kind = BUILT_IN_BARRIER;
    else if (starts_with(name, "work_group_") || !strcmp(name, "wait_group_events"))
        kind = BUILT_IN_GROUP_FUNCTION;
    else if (starts_with(name, "sub_group_"))
        kind = BUILT_IN_SUB_GROUP_FUNCTION;
    else if (is_one_of(name, "mem_fence read_mem_fence write_mem_fence atomic_work_item_fence"))
        kind = BUILT_IN_FENCE;
    else if (is_one_of(name, "to_global to_local to_private") && call->children.count == 1)
        kind = BUILT_IN_RETYPE;
    else if (is_one_of(name, "printf prefetch get_fence shuffle shuffle2") ||
             starts_with(name, "as_") || starts_with(name, "convert_"))
        kind = BUILT_IN_INERT;
    else if (starts_with(name, "read_image") && call->children.count >= 2)
        kind = BUILT_IN_READ_IMAGE;
    else if (starts_with(name, "write_image") && call->children.count >= 3)
        kind = BUILT_IN_WRITE_IMAGE;
    else if (call->children.count)
        return with_pointer(call);
    return (struct built_in){.kind = kind};
}
