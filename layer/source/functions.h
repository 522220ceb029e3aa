/* Reads the file scope: its typedefs, structs and enums, and the heads of its functions. */
#ifndef CLDIAG_FUNCTIONS_H
#define CLDIAG_FUNCTIONS_H

#include "layer/source/declarations.h"

struct parameter {
    struct symbol *name;
    struct type type;
    size_t start; /* Its tokens. */
    size_t end;
    uint32_t node;    /* Of a pointer or an image, once the function is reached. */
    bool is_computed; /* Of a value: the function does more than store it. */
    bool is_count;    /* A loop or a test of the position ends at it. */
};

struct function {
    const struct symbol *name;
    size_t body; /* The opening brace. */
    uint16_t region;
    bool is_kernel;
    bool ambiguous; /* It has several definitions, or a head that depends on the device. */
    uint32_t node;  /* 0 until a kernel is found to reach it. */
    struct function *next;
    struct function *next_unread;
    size_t parameter_count;
    struct parameter parameters[];
};

/* Returns the list of definitions. */
struct function *read_file_scope(struct syntax *syntax);

#endif
