#include "layer/source/flow.h"

#include <stdlib.h>

struct flow_link {
    uint32_t to;
    uint32_t next; /* 1 + its index. */
    bool certain;
};

uint32_t flow_add_node(struct flow *flow)
{
    struct flow_node *nodes =
        work_extend(flow->work, flow->nodes, flow->node_count, &flow->node_capacity, sizeof *nodes);
    if (!nodes)
        return 0;
    flow->nodes = nodes;
    nodes[flow->node_count] = (struct flow_node){0};
    return (uint32_t)flow->node_count++;
}

void flow_note(struct flow *flow, uint32_t node, unsigned facts, bool certain)
{
    if (facts & FACT_STORED)
        facts |= FACT_MAY_STORE;
    flow->nodes[node].facts |= certain ? facts : facts & FACT_DOUBTS;
}

void flow_link(struct flow *flow, uint32_t from, uint32_t to, bool certain)
{
    struct flow_link *links =
        work_extend(flow->work, flow->links, flow->link_count, &flow->link_capacity, sizeof *links);
    if (!links)
        return;
    flow->links = links;
    links[flow->link_count++] = (struct flow_link){to, flow->nodes[from].first_link, certain};
    flow->nodes[from].first_link = (uint32_t)flow->link_count;
}

void flow_copy(struct flow *flow, uint32_t copy, uint32_t origin, bool certain)
{
    struct flow_node *node = &flow->nodes[copy];
    node->unexplained--;
    if (copy == origin)
        return;
    node->mixed |= node->origin && node->origin != origin;
    node->origin = origin;
    flow_link(flow, copy, origin, certain);
}

unsigned flow_facts(const struct flow *flow, uint32_t node)
{
    const struct flow_node *known = &flow->nodes[node];
    return known->mixed || known->unexplained ? known->facts & FACT_DOUBTS : known->facts;
}

/* A node waits again only when it gains a fact, so this takes linear time. */
void flow_solve(struct flow *flow)
{
    uint32_t first = 0;
    for (uint32_t i = 1; i < flow->node_count; i++) {
        flow->nodes[i].next_waiting = first;
        flow->nodes[i].waiting = true;
        first = i;
    }
    while (first) {
        struct flow_node *node = &flow->nodes[first];
        unsigned facts = flow_facts(flow, first);
        first = node->next_waiting;
        node->waiting = false;
        for (uint32_t i = node->first_link; i; i = flow->links[i - 1].next) {
            const struct flow_link *link = &flow->links[i - 1];
            struct flow_node *to = &flow->nodes[link->to];
            unsigned before = to->facts;
            flow_note(flow, link->to, facts, link->certain);
            if (to->facts != before && !to->waiting && link->to) {
                to->next_waiting = first;
                to->waiting = true;
                first = link->to;
            }
        }
    }
}

void flow_free(struct flow *flow)
{
    free(flow->nodes);
    free(flow->links);
}
