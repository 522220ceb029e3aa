/* What the layer knows about each type of object. Opaque pointers belong to the part named. */
#ifndef CLDIAG_SHADOWS_H
#define CLDIAG_SHADOWS_H

#include "common/profile.h"
#include "layer/base/region.h"
#include "layer/state/object.h"

#define HANDLE(shadow) LOAD((shadow)->object.handle)

struct platform {
    struct object object;
    unsigned version;                    /* 12 for OpenCL 1.2; 0 if it won't say. */
    void *_Atomic *_Atomic entry_points; /* api/extensions.c */
};

/* Ways in which drivers are known to stray; docs/drivers.md has the versions. */
enum quirk {
    QUIRK_MISPLACES_SUB_BUFFERS = 1 << 0,     /* Images and rectangle copies ignore their origin. */
    QUIRK_DOUBLES_LOCAL_SIZE = 1 << 1,        /* It counts a kernel's local arrays twice. */
    QUIRK_BINARIES_NEED_ARG_INFO = 1 << 2,    /* A binary built with options hides what it has. */
    QUIRK_ARG_INFO_NEEDS_PARAMETERS = 1 << 3, /* The option breaks a kernel that has none. */
    QUIRK_FINISH_SKIPS_FLUSHED = 1 << 4,      /* clFinish waits only if a command is unflushed. */
    QUIRK_REPORTS_BAD_ACCESSES = 1 << 5,      /* A simulator, which knows each buffer's bounds. */
    QUIRK_DIES_OF_BAD_RECORDING = 1 << 6,     /* Of a launch that it should refuse. */
    QUIRK_DIES_OF_FREED_ARGUMENT = 1 << 7,    /* Even of one that the kernel never uses. */
    QUIRK_MISPLACES_IMAGE_SOURCE = 1 << 8,    /* A copy to an image ignores the origin. */
    QUIRK_MISCOMPILES_BARRIERS = 1 << 9,      /* Behind conditions; it has a sound way too. */
    QUIRK_COPIES_CODE_BEHIND_BARRIERS = 1 << 10,
};

/* A feature that the driver won't answer for counts as present, and a limit as absent. */
struct device_facts {
    struct profile profile;
    struct platform *platform;
    cl_device_type type;
    cl_uint dimensions;
    cl_uint address_bits;
    bool has_compiler;
    bool shares_host_memory;
    unsigned quirks;
};

struct device {
    struct object object;
    struct device_facts facts;
    _Atomic uint8_t bare_arg_info[3]; /* instrument/arg_info.c */
    int64_t clock_offset;             /* trace/timeline.c */
};

struct context {
    struct object object;
    struct device **devices; /* Held; at least one. */
    size_t device_count;
    unsigned features; /* Of any device. */
    uint64_t largest_allocation;
    _Atomic unsigned queues_made;
    struct staging *staging; /* instrument/staging.c */
};

struct queue {
    struct object object;
    struct device *device;
    _Atomic cl_command_queue_properties properties; /* As the program believes them. */
    bool has_hidden_profiling;
    cl_queue_properties *list; /* As given, where the layer changed it. */
    size_t list_size;
    struct chain *chain; /* analysis/order.c, with the two clocks */
    struct clock *inherited, *everything;
    _Atomic uint32_t commands_begun, commands_under_way; /* twin/launch.c */
    struct tracks *tracks;                               /* trace/timeline.c */
};

struct image_shape {
    cl_mem_object_type type;
    cl_image_format format;
    size_t pixel_size; /* 0 where the layout is unknown, as with mipmaps. */
    size_t extent[3];  /* In the coordinates of `origin` and `region`. */
    size_t row_pitch;
};

/* What keeps a memory object from the short ways. */
enum { TRAIT_NO_BUFFER = 1, TRAIT_WRITE_ONLY = 2, TRAIT_LOOK_AT_LAUNCH = 4 };

/* A buffer, an image, a pipe, or an SVM or USM allocation. */
struct memory {
    struct object object;
    struct memory *root; /* Owns the bytes: itself, or its furthest parent. */
    size_t origin;       /* In the root. */
    size_t size;
    cl_mem_flags flags; /* With those inherited. */
    char *host;         /* The memory behind CL_MEM_USE_HOST_PTR, or the allocation. */
    uint8_t traits;
    bool is_indexed;           /* By `host`, in state/ranges.c. */
    _Atomic bool is_untracked; /* Its contents change in ways that the layer can't see. */
    struct storage *storage;   /* analysis/storage.h; of a root */
    struct padding *padding;   /* instrument/padding.h */
    struct image_shape image;
    struct alias *alias; /* state/ranges.c */
};

struct sampler {
    struct object object;
};

enum program_origin { FROM_SOURCE, FROM_BINARY, FROM_IL, FROM_BUILT_INS, FROM_LINK };

struct program {
    struct object object;
    enum program_origin origin;
    char *source;
    size_t binary_size;      /* Of the first, as it was loaded. */
    struct recipe *ancestry; /* How a binary was made, if the layer saw it being saved. */
    /* A bit for each of the context's devices. */
    uint64_t devices;
    _Atomic uint64_t executable; /* Built, or being built. */
    _Atomic uint64_t compiled;
    _Atomic int builds_under_way;
    _Atomic unsigned build_count;
    struct build *_Atomic build; /* The latest. */
};

struct argument {
    uint32_t proven_size;   /* An arg_size that has passed all checks; else 0. */
    uint8_t kind;           /* The parameter's. */
    uint8_t suspect_traits; /* Of a memory object, which call for a closer look. */
    uint8_t use;            /* What the kernel does with a memory object; of enum use. */
    bool is_set;
    bool is_plain;   /* Set to a value or a global buffer, and with no displaced thread. */
    bool is_pointer; /* Set as SVM or USM. */
    uint32_t setter; /* Thread numbers. */
    uint32_t displaced_thread; /* Its value was replaced before it launched. */
    uint32_t launches;         /* The kernel's count when it was set. */
    uint64_t value;            /* The bytes or their hash; a local size; a pointer. */
    struct reference object;
    const struct stack *replaced;
    struct kernel *kernel;
};

struct kernel {
    struct object object;
    struct signature *signature; /* Goes with the program; the two names last. */
    const char *name;
    const char *declaration;
    struct argument *arguments;
    cl_uint argument_count;
    bool reaches_beyond_arguments;
    _Atomic uint32_t launches;
    struct kept_arguments *kept; /* state/kept_arguments.h */
};

struct event {
    struct object object; /* Its parent is the queue, or the context if no command made it. */
    bool is_user;
    uint16_t wait_count;
    _Atomic cl_int user_status; /* CL_SUBMITTED until it is set. */
    const struct stack *set_at;
    const char *kernel;
    struct reference *waits; /* The start of its command's wait list. */
    struct chain *chain;     /* analysis/order.c, with the position and the clock */
    uint64_t position;
    struct clock *clock;
    struct timed_command *timed; /* trace/device_times.c */
};

struct command_buffer {
    struct object object; /* Its parent is its first queue. */
    bool finalized;
    struct recording *recording; /* state/recordings.h */
};

struct semaphore {
    struct object object;
    _Atomic bool is_shared; /* Another API may signal it or wait for it. */
    int64_t signals;        /* Less the waits; analysis/indirect_order.c, with the clock */
    struct clock *signalled_after;
};

static inline struct queue *event_queue(const struct event *event)
{
    return event->object.parent->type == OBJECT_QUEUE ? (struct queue *)event->object.parent : NULL;
}

static inline struct queue *command_buffer_queue(const struct command_buffer *buffer)
{
    return buffer ? (struct queue *)buffer->object.parent : NULL;
}

static inline struct program *kernel_program(const struct kernel *kernel)
{
    return (struct program *)kernel->object.parent;
}

static inline bool queue_is_out_of_order(const struct queue *queue)
{
    return LOAD(queue->properties) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
}

static inline bool memory_is_allocation(const struct memory *memory)
{
    return memory->object.type == OBJECT_ALLOCATION;
}

#endif
