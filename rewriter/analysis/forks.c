#include "rewriter/analysis/forks.h"

#include "rewriter/analysis/built_ins.h"
#include "rewriter/analysis/uniformity.h"
#include "rewriter/input/positions.h"
#include "rewriter/plan.h"

struct forks forks;

/* PoCL copies all that follows a conditional barrier, so its compile time doubles with each. */
enum { MOST_FORKS = 8, MOST_SKIPPED_BARRIERS = 4 };

static bool gathers_group(const struct node *node)
{
    return node->rejoins_after || needs_whole_group(node) ||
           (node->callee && node->callee->has_barrier);
}

static bool gathers_from(const struct node *node, unsigned offset)
{
    if (node->end <= offset)
        return false;
    if (node->start >= offset && gathers_group(node))
        return true;
    EACH (part, node->children)
        if (gathers_from(*part, offset))
            return true;
    return false;
}

bool holds_barrier(const struct node *node)
{
    return gathers_from(node, node->start);
}

struct exits {
    const struct node *widest; /* The jump out of a statement that leaves the most. */
    bool are_mixed;
};

static void find_exits(const struct node *node, const struct node *statement, struct exits *exits)
{
    if (is_jump(node) && (node->kind == NODE_RETURN || !contains(statement, target_of(node)))) {
        const struct node *other = exits->widest;
        exits->are_mixed |=
            other && (other->kind != node->kind || target_of(other) != target_of(node));
        if (!other || (contains(target_of(node), target_of(other)) && other->kind != NODE_RETURN))
            exits->widest = node;
    }
    EACH (part, node->children)
        find_exits(*part, statement, exits);
}

static bool always_jumps(const struct node *node)
{
    while (node->kind == NODE_BLOCK && node->children.count)
        node = last_child(node);
    return is_jump(node);
}

/* The code in which the two sides are apart. */
struct region {
    struct node *node;
    unsigned start;
};

static struct region region_of(struct node *fork, const struct node *jump)
{
    if (!jump)
        return (struct region){fork, fork->start};
    struct region region = {target_of(jump), fork->start};
    for (const struct node *outer = fork; contains(region.node, outer); outer = outer->parent)
        if (outer->kind == NODE_LOOP && (outer != region.node || jump->kind != NODE_CONTINUE))
            region.start = outer->start;
    return region;
}

/* The vote must tell who jumps: one side always, and the other never. */
static bool can_be_voted_on(const struct node *fork, struct exits exits)
{
    if ((fork->kind != NODE_IF && fork->kind != NODE_LOOP) || fork->function->has_goto)
        return false;
    if (!exits.widest)
        return true;
    if (fork->kind == NODE_LOOP || exits.are_mixed ||
        (exits.widest->kind == NODE_CONTINUE && !target_of(exits.widest)->condition))
        return false;
    size_t jumping_sides = 0;
    for (size_t i = 0; i < fork->children.count; i++) {
        struct exits own = {0};
        find_exits(child(fork, i), fork, &own);
        if (own.widest && !always_jumps(child(fork, i)))
            return false;
        jumping_sides += own.widest != NULL;
    }
    return jumping_sides == 1;
}

/* Jumps from deep inside a statement can wait for its end, where the group is together again. */
static bool can_delay_jumps(const struct node *fork, struct exits exits)
{
    const struct node *jump = exits.widest;
    return jump && !exits.are_mixed && !jump->children.count && fork->kind > NODE_BLOCK &&
           !fork->function->has_goto && !holds_barrier(fork) &&
           (jump->kind != NODE_CONTINUE || target_of(jump)->condition);
}

const struct node *delaying_fork(const struct node *node)
{
    do
        node = node->parent;
    while (node && !node->delayed_jump);
    return node;
}

const struct node *deciding_condition(const struct node *fork)
{
    const struct node *outer = fork->delayed_jump ? fork->delayed_jump : fork;
    while (!outer->condition)
        outer = outer->parent;
    return outer->condition;
}

static void mark_split(struct node *node, unsigned offset)
{
    if (node->kind == NODE_CALL && node->start >= offset && !node->may_be_split) {
        node->may_be_split = true;
        if (node->callee && node->callee->has_barrier)
            mark_split(node->callee->body, 0);
    }
    EACH (part, node->children)
        mark_split(*part, offset);
}

static void give_up(const struct node *at, const char *why)
{
    plan_add_gap(
        TWIN_BARRIERS,
        formatted("%s (%s)", why, position_label(&at->function->unit->expansion, at->start)));
    EACH (node, program.nodes) {
        (*node)->rejoins_after = NULL;
        (*node)->delayed_jump = NULL;
        (*node)->may_be_split = false;
    }
    forks.all.count = 0;
}

static bool note_barriers(void)
{
    bool has_grown = false;
    EACH (node, program.nodes) {
        has_grown |= gathers_group(*node) && !(*node)->function->has_barrier;
        (*node)->function->has_barrier |= gathers_group(*node);
    }
    return has_grown;
}

/* The first barrier of some code, if all who enter it get there or to another. */
static const struct node *first_sure_barrier(const struct node *node)
{
    if (needs_whole_group(node))
        return node;
    if (node->callee && node->callee->has_barrier)
        return first_sure_barrier(node->callee->body);
    if (node->kind == NODE_IF)
        return node->children.count == 3 && first_sure_barrier(child(node, 2))
                   ? first_sure_barrier(child(node, 1))
                   : NULL;
    if (node->kind == NODE_CHOICE || node->kind > NODE_BLOCK || is_binary(node, "&& ||"))
        return NULL;
    EACH (part, node->children) {
        struct exits exits = {0};
        const struct node *barrier = first_sure_barrier(*part);
        find_exits(*part, *part, &exits);
        if (barrier || exits.widest)
            return barrier;
    }
    return NULL;
}

static const struct node *sure_barrier_after(const struct node *statement)
{
    for (const struct node *outer = statement->parent;
         outer && (outer->kind == NODE_BLOCK || outer->kind == NODE_IF);
         statement = outer, outer = outer->parent) {
        for (size_t i = 0; outer->kind == NODE_BLOCK && i < outer->children.count; i++) {
            struct exits exits = {0};
            if (child(outer, i)->start < statement->end)
                continue;
            const struct node *barrier = first_sure_barrier(child(outer, i));
            find_exits(child(outer, i), child(outer, i), &exits);
            if (barrier || exits.widest)
                return barrier;
        }
    }
    return NULL;
}

/* Where a split is a fault for certain, a CPU's group can end at the vote. That spares the twin
 * conditional barriers. */
static void find_sure_barriers(struct node *fork, bool has_exits)
{
    if (fork->delayed_jump) {
        fork->sure_barriers[0] = fork->later_barriers[0] = sure_barrier_after(fork);
        return;
    }
    for (size_t truth = 0; truth < 2; truth++) {
        const struct node *side = truth ? fork->body
                                  : fork->kind == NODE_IF && fork->children.count == 3
                                      ? child(fork, 2)
                                      : NULL;
        const struct node *inside = side ? first_sure_barrier(side) : NULL;
        bool goes_on = !side || (fork->kind == NODE_IF && !always_jumps(side));
        fork->later_barriers[truth] = inside || !goes_on ? inside : sure_barrier_after(fork);
        fork->sure_barriers[truth] = has_exits ? fork->later_barriers[truth] : inside;
    }
}

/* Returns false after giving up. */
static bool consider(struct node *node)
{
    struct exits exits = {0};
    find_exits(node, node, &exits);
    struct region region = region_of(node, exits.widest);
    bool may_jump_anywhere = node->function->has_goto;
    /* All evaluate the condition of an if, even one that calls work_group_any. */
    unsigned start = !exits.widest && node->kind != NODE_LOOP ? child(node, 0)->end : region.start;
    if (!may_jump_anywhere && !gathers_from(region.node, start))
        return true;
    bool delays = !can_be_voted_on(node, exits);
    if (delays && !can_delay_jumps(node, exits)) {
        give_up(node, "work-items may part before a barrier in a way that the twin can't follow");
        return false;
    }
    if (forks.all.count == MOST_FORKS) {
        give_up(node, "too many conditions could part work-items before a barrier");
        return false;
    }
    node->rejoins_after = region.node;
    node->delayed_jump = delays ? exits.widest : NULL;
    node->rejoins_each_turn = exits.widest && exits.widest->kind == NODE_CONTINUE;
    if (wants(TWIN_ON_CPU) && node->function == program.kernel)
        find_sure_barriers(node, exits.widest);
    forks.are_all_final &=
        region.node == program.kernel->body || node->sure_barriers[0] || node->sure_barriers[1];
    LIST_ADD(forks.all, node);
    mark_split(region.node, start);
    return true;
}

/* Unless it can end the group at a split, a twin puts each later barrier behind a condition. */
static void limit_skipped_barriers(void)
{
    const struct node *survived = NULL;
    EACH (fork, forks.all)
        if (!(*fork)->sure_barriers[0] && !(*fork)->sure_barriers[1])
            survived = *fork;
    size_t skipped = 0;
    EACH (node, program.nodes)
        if ((*node)->may_be_split && needs_whole_group(*node))
            skipped += (*node)->function == program.kernel ? !forks.are_all_final
                                                           : (*node)->function->caller_count;
    if (survived && skipped > MOST_SKIPPED_BARRIERS)
        give_up(survived, "too many barriers follow a condition that could part work-items");
}

void find_forks(void)
{
    while (note_barriers())
        continue;
    if (!wants(TWIN_BARRIERS) || !program.kernel->has_barrier)
        return;
    find_varying();
    forks.are_all_final = true;
    /* A new vote can make another condition a fork. */
    for (size_t known = SIZE_MAX; known != forks.all.count;) {
        known = forks.all.count;
        EACH (node, program.nodes)
            if ((*node)->function->has_barrier && !(*node)->rejoins_after &&
                has_varying_condition(*node) && !delaying_fork(*node) && !consider(*node))
                return;
    }
    if (wants(TWIN_FOR_OLDER_POCL))
        limit_skipped_barriers();
}
