/* One call of the program, on its way through the layer. */
#ifndef CLDIAG_CALL_H
#define CLDIAG_CALL_H

#include "layer/base/thread.h"

enum { MAX_CALL_OBJECTS = 4 };

struct call {
    struct thread *thread;
    const void *frame; /* The caller's stack pointer. NULL if the program made no call. */
    enum function function;
    int saved_errno;
    cl_int status;
    bool refused;     /* Answered by the layer; `status` is the answer. */
    bool skips_steps; /* A handle has no shadow, or a pointer is missing. */
    bool invalid;     /* It breaks the specification, whether or not that rule is on. */
    bool explained;   /* A finding accounts for its failure. */
    bool injected;
    bool has_stray;            /* See OBJECT_STRAY. */
    bool does_nothing;         /* It skips its steps, but has no effect to miss. */
    cl_uint parameter;         /* 1 + the index of the kernel parameter that findings are about. */
    cl_int expected;           /* The specification's code for what makes it invalid. */
    const struct stack *stack; /* Captured on demand. */
    struct report *reports;    /* Not yet written. */
    struct object *objects[MAX_CALL_OBJECTS]; /* The shadows of its handle parameters, in order. */
    uint64_t topic;   /* Tells apart findings with the same rule and stack. */
    uint64_t started; /* Only when calls are timed. */
};

#endif
