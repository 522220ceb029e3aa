/* One launch as a capture or a recording holds it: see docs/capture-format.md and
 * docs/recording-format.md. It owns nothing that it points to. */
#ifndef CLDIAG_CAPTURE_STORED_H
#define CLDIAG_CAPTURE_STORED_H

#include "common/capture/digest.h"
#include "common/capture/words.h"
#include "common/finding.h"

#define CAPTURE_FORMAT "cldiag-capture"
#define CAPTURE_FILE "launch.json"
#define RECORDING_FORMAT "cldiag-recording"
#define RECORDING_FILE "launches-%u.jsonl" /* One for each process, from 1. */
#define RECORDING_DATA "data"
#define MOST_MEMORY_BYTES (UINT64_C(16) << 30)

enum { CAPTURE_VERSION = 1, RECORDING_VERSION = 1 };
enum { MOST_MEMORIES = 1024, MOST_UNSET_RANGES = 256, MOST_CAPTURED_RULES = 8 };

enum memory_kind { MEMORY_BUFFER, MEMORY_IMAGE, MEMORY_SVM, MEMORY_USM, MEMORY_KIND_COUNT };
enum stored_kind {
    STORED_VALUE,
    STORED_MEMORY,
    STORED_NULL,
    STORED_LOCAL,
    STORED_SAMPLER,
    STORED_UNKNOWN, /* Only in a launch that has an `obstacle`. */
    STORED_KIND_COUNT
};
enum code_kind { CODE_SOURCE, CODE_LINKED, CODE_BINARY, CODE_IL, CODE_KIND_COUNT };

extern const char *const memory_kind_names[MEMORY_KIND_COUNT];
extern const char *const stored_kind_names[STORED_KIND_COUNT];
extern const char *const code_kind_names[CODE_KIND_COUNT];

struct contents {
    const unsigned char *bytes; /* NULL while they are not at hand. */
    const char *file;           /* In a capture. */
    struct digest digest;       /* In a recording, with the next two. */
    struct digest partial;      /* Before: of what the host wrote. After: of what changed. */
    bool is_stored;
};

struct stored_image {
    const struct word *type, *order, *channel_type;
    size_t extent[3]; /* As the `region` of a read. */
};

/* An image, an allocation, or the part of a buffer that overlapping arguments cover. */
struct stored_memory {
    enum memory_kind kind;
    size_t size;
    const struct word *access;
    uint64_t address; /* Of an allocation. */
    struct stored_image image;
    struct byte_range *unset; /* What the host had not written; ascending. */
    size_t unset_count;
    bool is_fresh;  /* Nor had any kernel. */
    bool has_after; /* If not, the kernel can't write it, or the launch never ended. */
    struct contents before, after;
};

struct stored_argument {
    const char *name, *type; /* These three may be NULL. */
    const struct element *element;
    enum stored_kind kind;
    size_t size; /* Of the value, the local memory, or its part of `memory`. */
    const unsigned char *bytes;
    size_t memory, offset;
    bool is_input; /* Declared or known to be only read. */
    bool is_normalized;
    const struct word *addressing, *filter;
};

struct stored_header {
    const char *name, *file;
};

struct stored_unit {
    const char *file, *options;
    size_t size;          /* Of a binary or IL; only for repro.c. */
    const char **folders; /* For -I. */
    size_t folder_count;
    struct stored_header *headers; /* For clCompileProgram. */
    size_t header_count;
};

/* The unit that defines the kernel comes first. A binary or IL is a unit too. */
struct stored_code {
    enum code_kind kind;
    struct stored_unit *units;
    size_t unit_count;
    const char *link_options;
};

struct stored_launch {
    const char *kernel, *device, *driver_version;
    const char *obstacle; /* Why its arguments or memory are missing, or NULL. */
    uint64_t number,
        nth; /* From 1: among the process's launches, and those of its kernel's name. */
    uint64_t queue, thread;
    struct frame host;
    unsigned dimensions;
    bool has_local;
    size_t offset[3], global[3], local[3];
    struct stored_argument *arguments;
    size_t argument_count;
    struct stored_memory *memories;
    size_t memory_count;

    /* The rest only in a capture. */
    struct stored_code code;
    bool has_ended;
    const char *rules[MOST_CAPTURED_RULES]; /* Of its findings. */
    size_t rule_count;
};

static inline bool memory_has_address(const struct stored_memory *memory)
{
    return memory->kind == MEMORY_SVM || memory->kind == MEMORY_USM;
}

struct vector_type image_pixel(const struct stored_image *image);
/* An array's layers count as one. */
size_t image_dimensions(const struct stored_image *image);
size_t image_pixel_size(const struct stored_image *image);
/* The argument that stands for a memory, preferring one that may be written. NULL if none does. */
const struct stored_argument *argument_of_memory(const struct stored_launch *launch, size_t memory);
/* The allocation that `address` points into or just past; else `memory_count`. */
size_t memory_at_address(const struct stored_launch *launch, uint64_t address);
/* Letters, digits and underscores only, and not too many. Takes NULL. */
void text_add_identifier(struct text *text, const char *name);

/* The text of launch.json, or a line of a recording. */
void capture_add_json(struct text *text, const struct stored_launch *launch);
void recording_add_json(struct text *text, const struct stored_launch *launch);
/* The text of repro.c. */
void capture_add_repro(struct text *text, const struct stored_launch *launch);

#endif
