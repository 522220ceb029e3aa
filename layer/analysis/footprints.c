#include "layer/analysis/footprints.h"

#include "layer/base/unchecked.h"

#include <stdlib.h>

/* More than are ever pending, so that only settled ones have to go. */
enum { MOST_LISTED = 8192 };

static struct footprints *newest, *oldest;
static size_t listed_count;

struct footprints *footprints_create(size_t most)
{
    return allocate(sizeof(struct footprints) + most * sizeof(struct footprint));
}

static void unlist(struct footprints *footprints)
{
    *(footprints->newer ? &footprints->newer->older : &newest) = footprints->older;
    *(footprints->older ? &footprints->older->newer : &oldest) = footprints->newer;
    listed_count--;
    chain_release(footprints->mark.chain);
    free(footprints);
}

static bool may_go(const struct footprints *footprints)
{
    return footprints->is_settled && mark_is_done(&footprints->mark);
}

static void prune(void)
{
    for (struct footprints *at = oldest, *newer; at && (may_go(at) || listed_count > MOST_LISTED);
         at = newer) {
        newer = at->newer;
        if (at->is_settled)
            unlist(at);
    }
}

void footprints_place(struct footprints *footprints, struct mark mark)
{
    prune();
    chain_share(mark.chain);
    footprints->mark = mark;
    footprints->is_listed = true;
    footprints->older = newest;
    *(newest ? &newest->newer : &oldest) = footprints;
    newest = footprints;
    listed_count++;
}

struct footprints *footprints_at(const struct mark *mark)
{
    struct footprints *at = newest;
    while (at && (at->mark.chain != mark->chain || at->mark.position != mark->position))
        at = at->older;
    return at;
}

static void copy_footprint(struct party *party, const struct storage *storage)
{
    const struct footprints *footprints = party->footprints;
    party->footprints = NULL;
    for (size_t i = 0; i < footprints->count; i++) {
        const struct footprint *item = &footprints->items[i];
        if (item->storage != storage || item->parameter != party->parameter)
            continue;
        party->is_measured = true;
        party->read = span_hull(party->read, item->read);
        party->written = span_hull(party->written, item->written);
    }
}

static struct region region_of(const struct party *party, unsigned use)
{
    struct byte_span span = use == USE_WRITE ? party->written : party->read;
    if (party->is_measured)
        return region_range(span.start, span.end - span.start);
    return use == USE_READ || (party->use & USE_WRITE) ? party->region : region_range(0, 0);
}

static bool narrow(struct party parties[2])
{
    static const unsigned pairs[][2] = {
        {USE_WRITE, USE_WRITE}, {USE_WRITE, USE_READ}, {USE_READ, USE_WRITE}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct region regions[2] = {region_of(&parties[0], pairs[i][0]),
                                    region_of(&parties[1], pairs[i][1])};
        if (regions[0].start == regions[0].end || regions[1].start == regions[1].end ||
            !regions_overlap(&regions[0], &regions[1]))
            continue;
        for (size_t side = 0; side < 2; side++) {
            parties[side].use = pairs[i][side];
            parties[side].region = regions[side];
        }
        return true;
    }
    return false;
}

static void judge_if_ready(struct call *call, struct suspicion *suspicion)
{
    if (suspicion->parties[0].footprints || suspicion->parties[1].footprints)
        return;
    if (narrow(suspicion->parties))
        suspicion->confirm(call, suspicion);
    free(suspicion);
}

/* A footprint is copied as soon as it is there, since it may be gone before the other one comes. */
void suspicion_raise(struct call *call, struct suspicion *suspicion)
{
    for (struct party *party = suspicion->parties; party < suspicion->parties + 2; party++) {
        party->suspicion = suspicion;
        if (party->footprints && party->footprints->is_settled) {
            copy_footprint(party, suspicion->storage);
        } else if (party->footprints) {
            party->next_waiting = party->footprints->waiting;
            party->footprints->waiting = party;
        }
    }
    judge_if_ready(call, suspicion);
}

static void release_waiting(struct call *call, struct footprints *footprints)
{
    for (struct party *party; (party = footprints->waiting);) {
        struct suspicion *suspicion = party->suspicion;
        footprints->waiting = party->next_waiting;
        copy_footprint(party, suspicion->storage);
        judge_if_ready(call, suspicion);
    }
}

void footprints_settle(struct call *call, struct footprints *footprints)
{
    footprints->is_settled = true;
    release_waiting(call, footprints);
    if (!footprints->is_listed)
        free(footprints);
    else if (may_go(footprints))
        unlist(footprints);
}

void footprints_give_up(struct call *call)
{
    for (struct footprints *at = oldest; at; at = at->newer)
        release_waiting(call, at);
}

void footprints_after_fork(void)
{
    newest = oldest = NULL;
    listed_count = 0;
}
