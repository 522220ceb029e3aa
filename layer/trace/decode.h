/* Writes a call with its arguments as text. */
#ifndef CLDIAG_DECODE_H
#define CLDIAG_DECODE_H

#include "layer/base/call.h"
#include "layer/base/constants.h"

enum shape {
    SHAPE_VALUE,
    SHAPE_POINTED_AT,
    SHAPE_TRIPLE,
    SHAPE_ARRAY,
    SHAPE_OPAQUE,
};

struct logged_parameter {
    const char *label; /* "name=" */
    uint8_t label_length;
    uint8_t form;
    uint8_t shape;
    uint8_t element_size;
    uint8_t count_index; /* The parameter that gives an array's length. */
    int8_t object_slot;  /* In call->objects, or -1. */
    bool is_output;
};

struct logged_function {
    const struct logged_parameter *parameters;
    uint8_t count;
    uint8_t result_form;
};

extern const struct logged_function logged_functions[API_COUNT];

/* `words` has each parameter's bits, and then the result's. Without `is_verbose`, nothing is
 * written that differs between two runs of the same program. */
void decode_call(struct text *text, const struct call *call, const uint64_t *words,
                 bool is_verbose);

/* The parts of it that decode_values.c provides. */
struct decoder {
    struct text *text;
    bool is_verbose;
};
uint64_t read_word(const void *address, size_t size);
void decode_word(struct decoder decoder, enum form form, uint64_t word);
void decode_array(struct decoder decoder, enum form form, const void *items, size_t element_size,
                  size_t count);
void decode_string(struct decoder decoder, const char *string, size_t most);
void decode_properties(struct decoder decoder, const void *list, size_t element_size);
void decode_bytes(struct decoder decoder, const void *bytes, size_t size);
/* By an OpenCL C type's name. False if that is not a built-in one of this size. */
bool decode_typed(struct decoder decoder, const char *type, const void *value, size_t size);

#endif
