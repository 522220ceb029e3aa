#include "layer/analysis/races.h"

#include "layer/analysis/footprints.h"
#include "layer/base/unchecked.h"

#include <stdlib.h>

enum { MAX_RECORDS = 1024 };
/* A measured launch may touch less than an older command that it seems to cover. The older record
 * goes all the same in a list this long, which can only hide findings. */
enum { MANY_RECORDS = 64 };

static bool comes_before(const struct mark *earlier, struct runnable *command)
{
    if (earlier->chain == command->mark.chain)
        return true;
    if (!command->clock)
        return false;
    if (!command->stamp) {
        command->stamp = fresh_stamp();
        EACH_MARK (mark, command->clock) {
            mark->chain->stamp = command->stamp;
            mark->chain->scratch = mark->position;
        }
    }
    const struct chain *chain = earlier->chain, *whole = chain->whole;
    return (chain->stamp == command->stamp && chain->scratch >= earlier->position) ||
           (whole->stamp == command->stamp && whole->scratch >= earlier->position);
}

struct race {
    struct suspicion suspicion; /* The later command is the first party. */
    struct origin origins[2];
    object_name queues[2];
    struct reference memory;
    size_t origin;
};

static void describe_side(struct text *text, const struct race *race, size_t side)
{
    const struct party *party = &race->suspicion.parties[side];
    text_format(text, "%s on %s %s", COMMAND(race->origins[side]), NAME_OF(race->queues[side]),
                party->use & USE_WRITE ? "writes" : "reads");
    if (party->parameter)
        text_format(text, " (as '%s')", party->parameter);
}

RARE static void report_race(struct call *call, const struct suspicion *suspicion)
{
    const struct race *race = (const struct race *)suspicion;
    const struct party *touch = &suspicion->parties[0], *record = &suspicion->parties[1];
    struct origin later = race->origins[0], earlier = race->origins[1];
    object_name queue = race->queues[0], other_queue = race->queues[1];
    const struct memory *memory = reference_target(race->memory);
    size_t origin = race->origin;
    size_t start = larger(touch->region.start, record->region.start),
           end = smaller(touch->region.end, record->region.end);
    struct text first = {0}, second = {0}, bytes = {0};
    describe_side(&first, race, 0);
    describe_side(&second, race, 1);
    /* Which bytes a kernel touches is unknown, unless it was measured. */
    if ((!(later.kernel && earlier.kernel) || (touch->is_measured && record->is_measured)) &&
        end - start > 1)
        text_format(&bytes, "%s%zu bytes at offset %zu of ",
                    touch->region.rows || record->region.rows ? "part of the " : "", end - start,
                    start - origin);
    struct report *report =
        late_hazard(call, later, hash_word((uintptr_t)earlier.stack, (uintptr_t)earlier.kernel),
                    RULE_SYNC_RACE, later.kernel || earlier.kernel ? LEVEL_WARNING : LEVEL_ERROR,
                    "%s %s%s, which %s, and nothing orders them", text_string(&first),
                    text_string(&bytes), NAME_OF(race->memory.name), text_string(&second));
    report_related(report, earlier.stack, "the other command, %s%s%s, enqueued",
                   stack_function(earlier.stack), earlier.kernel ? " of " : "",
                   earlier.kernel ? COMMAND(earlier) : "");
    report_subject(report_object(report, memory), COMMAND(earlier));
    report_help(report, "put the event of %s into the event_wait_list of %s", COMMAND(earlier),
                COMMAND(later));
    if (queue == other_queue)
        report_help(report,
                    "or put clEnqueueBarrierWithWaitList between them, since %s has "
                    "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE",
                    NAME_OF(queue));
    else
        report_help(report, "or call clFinish on %s first", NAME_OF(other_queue));
    text_free(&first);
    text_free(&second);
    text_free(&bytes);
}

static struct party party_of(const struct mark *mark, const char *parameter, unsigned use,
                             struct region region)
{
    return (struct party){.footprints = use & USE_MEASURED ? footprints_at(mark) : NULL,
                          .parameter = parameter,
                          .use = use,
                          .region = region};
}

RARE static void suspect_race(struct call *call, const struct runnable *command,
                              const struct touch *touch, const struct record *record)
{
    const struct memory *memory = reference_target(touch->memory);
    struct race race = {
        {touch->storage,
         {party_of(&command->mark, touch->parameter, touch->use, touch->region),
          party_of(&record->mark, record->parameter, record->use, record->region)},
         report_race},
        {{command->mark.stack, command->kernel, command->thread, LOAD(running_test)},
         {record->mark.stack, record->kernel, 0, TEST_RUNNING_NOW}},
        {command->mark.chain->whole->name, record->mark.chain->whole->name},
        touch->memory,
        memory ? memory->origin : 0};
    struct race *held = duplicate(&race, sizeof race);
    if (held)
        suspicion_raise(call, &held->suspicion);
}

static void keep(struct record_list *list, const struct record *record)
{
    list->only_chain =
        !list->count || list->only_chain == record->mark.chain ? record->mark.chain : NULL;
    list->items[list->count++] = *record;
}

/* A record can go when a later write covers it: whatever races with it races with that too. */
static void compare(struct call *call, struct record_list *list, struct runnable *command,
                    const struct touch *touch)
{
    size_t count = list->count;
    list->count = 0;
    for (size_t i = 0; i < count; i++) {
        struct record record = list->items[i];
        bool goes = mark_is_done(&record.mark);
        if (!goes && comes_before(&record.mark, command))
            goes = (touch->use & (USE_WRITE | USE_SHARED)) == USE_WRITE &&
                   (!(touch->use & USE_MEASURED) || count >= MANY_RECORDS) &&
                   region_covers(&touch->region, &record.region);
        else if (!goes && !(record.use & USE_SHARED) &&
                 regions_overlap(&touch->region, &record.region) && sees_everything())
            suspect_race(call, command, touch, &record);
        if (goes)
            record_release(&record);
        else
            keep(list, &record);
    }
}

static bool supersedes(unsigned use, const struct region *region, const struct record *older)
{
    return (!(use & USE_SHARED) || (older->use & USE_SHARED)) &&
           region_covers(region, &older->region);
}

/* Drops what is complete, and what the newest record of the same chain covers. */
static void compact(struct record_list *list, size_t most)
{
    uint64_t stamp = fresh_stamp();
    size_t count = list->count, kept = 0;
    for (size_t i = count; i--;) {
        struct record *record = &list->items[i];
        struct chain *chain = record->mark.chain;
        const struct record *newest = chain->stamp == stamp ? &list->items[chain->scratch] : NULL;
        bool goes = mark_is_done(&record->mark) ||
                    (newest && (!(newest->use & USE_MEASURED) || count >= MANY_RECORDS) &&
                     supersedes(newest->use, &newest->region, record));
        if (!goes && kept++ >= most) {
            goes = true;
            note_forgetting();
        }
        if (goes) {
            record_release(record);
            record->mark.chain = NULL;
        } else if (!newest) {
            chain->stamp = stamp;
            chain->scratch = i;
        }
    }
    list->count = 0;
    for (size_t i = 0; i < count; i++)
        if (list->items[i].mark.chain)
            keep(list, &list->items[i]);
}

RARE static bool make_room(struct record_list *list)
{
    if (list->items) {
        compact(list, MAX_RECORDS / 2);
        if (2 * list->count <= list->capacity)
            return true;
    }
    uint32_t capacity = list->capacity ? 2 * list->capacity : 2;
    struct record *items = realloc(list->items, capacity * sizeof *items);
    if (!items) {
        note_out_of_memory();
        return false;
    }
    list->items = items;
    list->capacity = capacity;
    return true;
}

static void enter(struct record_list *list, struct runnable *command, const struct touch *touch)
{
    struct record *last = list->items && list->count ? &list->items[list->count - 1] : NULL;
    struct record record = {command->mark,   (struct clock *)command->clock,
                            command->kernel, touch->parameter,
                            touch->use,      touch->region};
    if (last && last->mark.chain == command->mark.chain && !(touch->use & USE_MEASURED) &&
        supersedes(touch->use, &touch->region, last)) {
        clock_share(record.clock);
        clock_release(last->clock);
        *last = record;
        return;
    }
    if (!list->items || list->count == list->capacity) {
        command->stamp = 0;
        if (!make_room(list))
            return;
    }
    chain_share(command->mark.chain);
    clock_share(record.clock);
    keep(list, &record);
}

void races_check(struct call *call, struct runnable *command, const struct touch *touch)
{
    assert_locked(LOCK_ORDER);
    struct storage *storage = touch->storage;
    bool writes = counts_as_write(touch->use);
    /* One in-order queue never gets past these tests. */
    if (storage->writes.count && storage->writes.only_chain != command->mark.chain &&
        !(touch->use & USE_SHARED))
        compare(call, &storage->writes, command, touch);
    if (writes && storage->reads.count && storage->reads.only_chain != command->mark.chain &&
        !(touch->use & USE_SHARED))
        compare(call, &storage->reads, command, touch);
    enter(writes ? &storage->writes : &storage->reads, command, touch);
}

static bool has_unordered_writer(const struct record_list *list, struct runnable *command)
{
    for (size_t i = 0; list->only_chain != command->mark.chain && i < list->count; i++) {
        const struct record *record = &list->items[i];
        if ((record->use & USE_ANY_WRITE) && !mark_is_done(&record->mark) &&
            !comes_before(&record->mark, command))
            return true;
    }
    return false;
}

bool races_may_be_overwritten(const struct storage *storage, const struct command *command)
{
    assert_locked(LOCK_ORDER);
    struct runnable runnable = {.mark = {command->chain, command->position, NULL},
                                .clock = command->clock};
    return has_unordered_writer(&storage->writes, &runnable) ||
           has_unordered_writer(&storage->reads, &runnable);
}

static void withdraw(struct record_list *list, const struct chain *chain, uint64_t position)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].mark.chain == chain && list->items[i].mark.position == position)
            list->items[i].mark.position = 0;
}

void races_withdraw(struct storage *storage, const struct chain *chain, uint64_t position)
{
    assert_locked(LOCK_ORDER);
    withdraw(&storage->reads, chain, position);
    withdraw(&storage->writes, chain, position);
}

void check_not_in_use(struct call *call, const struct memory *block)
{
    if (!block || block->is_untracked || !sees_everything())
        return;
    lock_take(LOCK_ORDER);
    const struct record *record = storage_pending_use(block->storage);
    /* With atomics, a kernel can tell the host that it has finished with the memory. */
    enum level severity = block->flags & CL_MEM_SVM_ATOMICS ? LEVEL_WARNING : LEVEL_ERROR;
    struct report *report = NULL;
    if (record) {
        struct origin user = {record->mark.stack, record->kernel, 0, TEST_RUNNING_NOW};
        report = hazard(call, RULE_MEMORY_SVM, severity,
                        "%s frees %s at once, but %s on %s may still be using it",
                        functions[call->function].name, NAME(block), COMMAND(user),
                        NAME_OF(record->mark.chain->whole->name));
        report_related(report, user.stack, "the pending command, %s, enqueued",
                       stack_function(user.stack));
    } else if (block->storage && block->storage->deferred) {
        report = hazard(
            call, RULE_MEMORY_SVM, severity,
            "%s frees %s at once, but a command that waits for a user event has yet to use it",
            functions[call->function].name, NAME(block));
    }
    lock_drop(LOCK_ORDER);
    report_help(report_object(report, block), "call clFinish first, or free it with %s",
                object_noun(&block->object) == NOUN_SVM ? "clEnqueueSVMFree"
                                                        : "clMemBlockingFreeINTEL");
}
