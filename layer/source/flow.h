/* Carries facts back from a pointer to those it was copied from, and from a function to its
 * callers. A node is a pointer variable or a function; node 0 stands for anything else. */
#ifndef CLDIAG_FLOW_H
#define CLDIAG_FLOW_H

#include "layer/source/workspace.h"

enum fact {
    /* Evidence, which only crosses links that are certain. */
    FACT_STORED = 1 << 0,
    FACT_LOADED = 1 << 1,
    FACT_GLOBAL_ID = 1 << 2, /* Shifted by the dimension. */
    /* Doubts, which cross every link. */
    FACT_MAY_STORE = 1 << 5,
    FACT_ASKS_SIZE = 1 << 6, /* Shifted by the dimension. */
    FACT_ASKS_ANY_SIZE = 7 * FACT_ASKS_SIZE,
    FACT_MAY_MEAN_NAN = 1 << 9, /* It names NaN, or makes floats from other bits. */
    /* Work-items that differ only in this dimension may act differently. Shifted by it. */
    FACT_MAY_DIFFER = 1 << 10,
    FACT_MAY_DIFFER_ANYHOW = 7 * FACT_MAY_DIFFER,
    FACT_MAY_FOLLOW_POINTERS = 1 << 13, /* Ones that it finds in memory or makes from numbers. */
    /* How numbers are used. These cross every link too. */
    FACT_COMPUTED = 1 << 20,      /* An element enters arithmetic. */
    FACT_COPIED = 1 << 21,        /* One is loaded for anything else. */
    FACT_STRIDED = 1 << 22,       /* A work-item may take other elements than one of its own. */
    FACT_REINTERPRETED = 1 << 23, /* Of a pointer or a function: bits may change their type. */
    FACT_BIT_OPERATIONS = 1 << 24,
    FACT_STORED_FIRST = 1 << 25, /* What it loads may be what it has stored itself. */
    FACT_NUMBER_USES = FACT_STORED_FIRST | FACT_COMPUTED | FACT_COPIED | FACT_STRIDED |
                       FACT_REINTERPRETED | FACT_BIT_OPERATIONS,
    FACT_DOUBTS = FACT_NUMBER_USES | FACT_MAY_FOLLOW_POINTERS | FACT_MAY_STORE |
                  FACT_MAY_DIFFER_ANYHOW | FACT_ASKS_ANY_SIZE | FACT_MAY_MEAN_NAN,
};

struct flow_node {
    uint32_t first_link;
    uint32_t next_waiting;
    uint32_t origin;     /* The node that it was first copied from; a parameter's is itself. */
    int32_t unexplained; /* Assignments, less those known to copy from `origin` or itself. */
    uint32_t facts;
    bool mixed; /* It may point somewhere else than its origin does. */
    bool waiting;
};

struct flow {
    struct workspace *work;
    struct flow_node *nodes;
    size_t node_count;
    size_t node_capacity;
    struct flow_link *links;
    size_t link_count;
    size_t link_capacity;
};

/* 0 if the workspace failed. */
uint32_t flow_add_node(struct flow *flow);
void flow_note(struct flow *flow, uint32_t node, unsigned facts, bool certain);
/* What is true of `from` is true of `to`. */
void flow_link(struct flow *flow, uint32_t from, uint32_t to, bool certain);
/* `copy = origin`, where the assignment is counted as unexplained elsewhere. */
void flow_copy(struct flow *flow, uint32_t copy, uint32_t origin, bool certain);
void flow_solve(struct flow *flow);
unsigned flow_facts(const struct flow *flow, uint32_t node);
void flow_free(struct flow *flow);

#endif
