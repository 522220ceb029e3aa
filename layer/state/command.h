/* A command on its way to a queue. The checks fill in what it touches; the analyses read that. */
#ifndef CLDIAG_COMMAND_H
#define CLDIAG_COMMAND_H

#include "layer/base/call.h"
#include "layer/state/signatures.h"

enum use {
    USE_READ = 1 << 0,
    USE_WRITE = 1 << 1,
    USE_MAYBE_WRITE = 1 << 2, /* A kernel could, but its source shows no store. */
    USE_SHARED = 1 << 3,      /* Others may use the bytes at the same time. */
    USE_MAP = 1 << 4,
    USE_UNMAP = 1 << 5,
    /* These three are for a launch that is checked inside. */
    USE_CHECKED = 1 << 6,       /* Its twin sees every access through this parameter. */
    USE_MARKS_WRITTEN = 1 << 7, /* And enters its stores in the storage's `kernel_map`. */
    USE_MEASURED = 1 << 8,      /* And will tell their extent; see analysis/footprints.h. */
    USE_ANY_WRITE = USE_WRITE | USE_MAYBE_WRITE,
};

struct access {
    struct memory *memory;
    const struct parameter *parameter; /* For a kernel, which may touch any part of `region`. */
    unsigned use;
    struct region region; /* In the root's bytes. */
};

/* Plain host memory that the command reads or writes. */
struct host_access {
    const char *parameter;
    unsigned use;
    struct region region; /* In addresses. */
};

struct range {
    cl_uint dimensions;
    const size_t *offset, *global, *local;
};

/* A launch that runs as a twin. The rest of it is private to layer/twin. */
struct checked {
    struct footprints *footprints; /* May be NULL. */
};

enum fence { FENCE_NONE, FENCE_MARKER, FENCE_BARRIER };
enum { INLINE_ACCESSES = 8 };

struct command {
    struct call *call;
    struct queue *queue;
    const cl_event *wait_list; /* These three are what the driver gets. */
    cl_event *event;
    cl_uint wait_count;
    cl_uint program_wait_count;
    const cl_event *program_wait_list;
    cl_event *program_event;

    enum fence fence;
    bool is_blocking;
    bool is_map;
    bool is_recorded;       /* Into a command buffer. */
    bool is_copy;           /* From its first access to its second. */
    bool reaches_anywhere;  /* It may touch memory that is not among its accesses. */
    bool awaits_user_event; /* It waits for a user event that is not set. */
    bool frees;             /* The allocations that it accesses. */
    bool writes_backing;    /* analysis/backing.c */
    struct kernel *kernel;
    const struct range *range;
    struct chain *chain; /* Its place in the ordering model, once it has one. */
    uint64_t position;
    struct clock *clock;
    struct inspection *inspection;
    struct checked *checked;
    struct access *accesses;
    uint32_t access_count;
    uint32_t host_count;

    /* Not cleared at the start. */
    cl_event own_event;
    struct snapshot_of_launch *snapshot; /* capture/capture.c, with the next two */
    cl_event *longer_waits;
    uint64_t launch_number;
    struct host_access host[2];
    struct access inline_accesses[INLINE_ACCESSES];
};

/* Before the first access of a command that may have more than INLINE_ACCESSES. */
OUT_OF_LINE bool command_reserve(struct command *command, size_t count);

static inline void command_access(struct command *command, struct memory *memory, unsigned use,
                                  struct region region, const struct parameter *parameter)
{
    command->accesses[command->access_count++] = (struct access){memory, parameter, use, region};
}

/* The same for the whole of a root, in half the stores. */
static inline void command_access_root(struct command *command, struct memory *root, unsigned use,
                                       const struct parameter *parameter)
{
    struct access *access = &command->accesses[command->access_count++];
    access->memory = root;
    access->parameter = parameter;
    access->use = use;
    access->region.start = access->region.rows = 0;
    access->region.end = root->size;
}

static inline void command_host_access(struct command *command, const char *parameter, unsigned use,
                                       struct region region)
{
    command->host[command->host_count++] = (struct host_access){parameter, use, region};
}

/* The layer needs the command's event, whether or not the program asks for it. */
static inline void command_want_event(struct command *command)
{
    command->event = &command->own_event;
}

#endif
