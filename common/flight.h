/* The flight recorder: a file that a process under `cldiag run` keeps mapped and up to date, so
 * that its last state can be read after any death, with no signal handler. */
#ifndef CLDIAG_FLIGHT_H
#define CLDIAG_FLIGHT_H

#include "common/catalogue.h"

#include <stdatomic.h>

/* Changes with the layout and with the list of functions. */
#define FLIGHT_MAGIC (UINT64_C(0x636c646961670000) + sizeof(struct flight) * 512 + API_COUNT)

enum { FLIGHT_THREADS = 256, FLIGHT_LAUNCHES = 8, FLIGHT_ARGUMENTS = 32, FLIGHT_QUERIES = 4 };

/* Any field may be half written, and a string may lack its terminator. */
struct flight_thread {
    _Alignas(64) _Atomic uint32_t function; /* The call it is in, or API_NONE. */
    uint32_t number;                        /* As in findings; 0 for a free slot. */
    _Atomic uint64_t calls;                 /* Of all threads that have had this slot. */
    char suspicion[240];                    /* A finding about that call, awaiting its status. */
};

struct flight_launch {
    char kernel[64];
    uint32_t thread;
    uint32_t queue; /* The N of queue#N. */
    uint32_t work_dim;
    uint64_t global[3];
    uint64_t local[3]; /* Zeros where the driver chooses. */
};

enum flight_form {
    FLIGHT_UNSET,
    FLIGHT_BYTES, /* `value` holds them if they fit. */
    FLIGHT_SIGNED,
    FLIGHT_UNSIGNED,
    FLIGHT_REAL,
    FLIGHT_LOCAL,
    FLIGHT_POINTER,
    FLIGHT_OBJECT, /* `value` is its number. */
};

struct flight_argument {
    char name[40];
    char noun[20];
    uint32_t form;
    uint64_t size; /* Of the value, or of the memory that it stands for; 0 if unknown. */
    uint64_t value;
};

struct flight_arguments {
    uint64_t launch; /* From 1. */
    uint32_t count;  /* The kernel's; it may have more than are kept. */
    struct flight_argument items[FLIGHT_ARGUMENTS];
    uint8_t type_sizes[FLIGHT_ARGUMENTS]; /* Of values of built-in types; else 0. */
};

struct flight {
    uint64_t magic;
    int64_t pid;
    _Atomic uint64_t launch_count; /* Launch n, from 0, is launches[n % FLIGHT_LAUNCHES]. */
    struct flight_launch launches[FLIGHT_LAUNCHES];
    struct flight_thread threads[FLIGHT_THREADS];
    struct flight_arguments arguments; /* Of the last launch. */
    _Atomic uint64_t query_count;      /* Of those that failed; they are kept like the launches. */
    char queries[FLIGHT_QUERIES][320];
    int32_t exit_status; /* 0 unless the process has exited with another. */
};

#endif
