/* What type the program gave to the bytes behind a pointer that it passes to OpenCL. */
#ifndef CLDIAG_HOST_NUMBER_H
#define CLDIAG_HOST_NUMBER_H

#include "layer/base/call.h"

/* The number that the pointer points to. Bytes, halves and mixed unions are none. */
struct host_number {
    uint8_t size;
    bool is_real;
    bool is_unsigned;
    /* The evidence can't be a reused stack slot or a stale pointer. Without this, believe it only
     * where the value bears it out. */
    bool is_certain;
    /* The program means this one number, and not an array or a struct that starts with it. */
    bool stands_alone;
    size_t extent;        /* How many bytes from here on hold numbers like it. */
    const char *type;     /* Interned, like the next two. */
    const char *variable; /* These may be NULL. */
    const char *member;
};

/* These take no lock with them, and answer false for anything in doubt. */

/* From the debug information of the frames of `call`, which is under way. */
bool find_variable_type(struct call *call, const void *pointer, size_t size,
                        struct host_number *number);
/* From the Python object that has lent its bytes to the code that makes `call`. */
bool find_python_type(struct call *call, const void *pointer, size_t size,
                      struct host_number *number);

#endif
