/* One checked launch, from its preparation to its findings. Private to this folder. */
#ifndef CLDIAG_TWIN_CHECKED_H
#define CLDIAG_TWIN_CHECKED_H

#include "layer/analysis/footprints.h"
#include "layer/instrument/readbacks.h"
#include "layer/instrument/staging.h"
#include "layer/state/kept_arguments.h"
#include "layer/twin/shadow_memory.h"
#include "layer/twin/spares.h"

#define UNKNOWN_SIZE UINT64_MAX

/* What one parameter was given. */
struct operand {
    const char *name; /* Interned, or NULL. */
    bool is_integer;
    uint64_t number; /* An integer's value, a sampler's cld_sampler, or an SVM or USM address. */

    struct reference memory; /* These up to `start` are zeros without a memory object. */
    const struct stack *created;
    const struct storage *storage;
    cl_mem_flags flags;
    struct image_shape image;
    size_t origin;     /* In its root. */
    const void *owner; /* Two with the same owner share bytes if `start` and `size` say so. */
    size_t start;

    uint64_t before, size;     /* As in a cld_binding. Also of local memory. */
    struct origin last_writer; /* Of its root, before this launch. */
};

struct shape {
    cl_uint dimensions;
    bool has_local;
    size_t offset[3], global[3], local[3]; /* Filled up with 0, 1 and 1. */
};

/* What the launch holds for the twin that it tries. */
struct attempt {
    struct twin *twin;
    struct twin_kernel *kernel; /* Until it is enqueued. */
    struct report_buffer *report;
    struct stage *stage; /* The report on its way to the device, and then back. */
    struct shadow_buffer *cells;
    uint64_t cell_words;
};

struct launch {
    struct readback readback;
    _Atomic unsigned references;
    struct checked checked;
    struct origin origin;
    struct reference device;
    struct shape shape;
    struct kept_arguments *kept; /* Until it is enqueued. */
    unsigned features;           /* Of the attempt, or of the next one. */
    const char *obstacle;        /* Why the first twin would not do, or NULL. */
    struct attempt attempt;
    uint32_t commands_begun; /* The queue's count, with this one. */
    bool is_alone;           /* No other thread's command lies between it and its read. */
    bool is_spoilt;          /* Its report is not worth reading. */
    cl_uint operand_count;
    struct operand operands[];
};

static inline struct launch *launch_of(const struct command *command)
{
    return (struct launch *)((char *)command->checked - offsetof(struct launch, checked));
}

static inline const struct twin_plan *plan_of(const struct launch *launch)
{
    return &launch->attempt.twin->plan;
}

static inline struct cld_report *report_of(const struct launch *launch)
{
    return (struct cld_report *)launch->attempt.stage->bytes;
}

/* A twin that is TWIN_DEFERRED has none. */
static inline struct cld_binding *bindings_of(const struct launch *launch)
{
    return (struct cld_binding *)(report_of(launch) + 1);
}

/* NULL for object 0 and for variables. */
static inline const struct operand *operand_of(const struct launch *launch, uint32_t object)
{
    const struct twin_plan *plan = plan_of(launch);
    return object && object < plan->header->binding_count &&
                   plan->objects[object].kind != TWIN_VARIABLE
               ? &launch->operands[plan->objects[object].parameter]
               : NULL;
}

static inline size_t volume(const size_t sizes[3])
{
    return multiply_sizes(sizes[0], multiply_sizes(sizes[1], sizes[2]));
}

static inline uint64_t divide_up(uint64_t dividend, uint64_t divisor)
{
    return dividend / divisor + (dividend % divisor != 0);
}

/* operands.c. False if an argument can't be repeated. */
bool operands_describe(struct launch *launch, const struct command *command);
bool operands_overlap(const struct operand *a, const struct operand *b);
enum cld_channels image_channels(const struct image_shape *image);

/* choice.c */
unsigned features_wanted(const struct launch *launch, const struct command *command);
/* Gives the attempt a twin and a kernel object that fit, from `features` downwards. */
bool choose_twin(struct launch *launch, const struct command *command);
/* Moves `features` on to the next lighter twin. False if there is none. */
bool lighten(struct launch *launch, const char *obstacle);
void note_lighter_twin(const struct launch *launch, const struct kernel *kernel);

/* shadow_layout.c */
uint64_t group_shadow_words(const struct launch *launch);
/* Fills in the report's and the bindings' places, and takes the cell buffer. */
void lay_out_shadows(struct launch *launch, const struct command *command);

/* hidden_arguments.c */
void bind_objects(struct launch *launch, const struct command *command);
/* `maps` has a place for each operand. */
cl_int set_hidden_arguments(const struct launch *launch, const struct command *command,
                            struct shadow_buffer *const *maps);
size_t hidden_local_bytes(const struct launch *launch);

/* findings.c. With the report read back. */
void report_findings(struct call *call, const struct launch *launch);

#endif
