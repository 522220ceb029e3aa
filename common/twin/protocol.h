/* What the layer asks of the rewriter, and the plan that it gets back. A twin is a copy of one
 * kernel with checks added, which is launched in its place. */
#ifndef CLDIAG_TWIN_PROTOCOL_H
#define CLDIAG_TWIN_PROTOCOL_H

#include "text/text.h"

typedef uint32_t cld_u32;
typedef uint64_t cld_u64;
typedef int64_t cld_i64;
#include "common/twin/device.h"

/* A request is the rewriter's standard input: pairs of a key and a value, each ended by a NUL.
 *
 *   kernel, clang    the kernel's name; the program that preprocesses
 *   features         enum twin_feature, in decimal
 *   address_bits     32 or 64
 *   local_size       "16 16 1"; left out if unknown
 *   unit             the source of a translation unit. The keys below belong to the latest one.
 *   options          its build options
 *   folder           the working directory at its build
 *   built_at         nanoseconds since 1970. A header read from disk must not be newer.
 *   header, file     an embedded header's name, or an included file's absolute path; then `text`
 *   defined          NAME=EXPANSION, as the device's compiler has it without the program's -D
 *   undefined        NAME
 *
 * The plan is its standard output. */
static inline void twin_request_add(struct text *request, const char *key, const char *value)
{
    text_add_bytes(request, key, strlen(key) + 1);
    text_add_bytes(request, value, strlen(value) + 1);
}

void twin_request_add_number(struct text *request, const char *key, uint64_t number);
/* Steps over the pair at `*position`, which starts at 0. False if no whole one is left. */
bool twin_request_next(const struct text *request, size_t *position, const char **key,
                       const char **value);

/* Every twin keeps accesses inside their objects, and records CLD_BOUNDS. */
enum twin_feature {
    TWIN_ALIGNMENT = 1 << 0,
    TWIN_IMAGES = 1 << 1,
    TWIN_ARITHMETIC = 1 << 2,
    TWIN_RACES = 1 << 3, /* Needs cl_khr_int64_base_atomics. */
    TWIN_BARRIERS = 1 << 4,
    TWIN_UNINITIALIZED = 1 << 5,
    TWIN_ACCESS_FLAGS = 1 << 6, /* CLD_IS_READ_ONLY and CLD_IS_WRITE_ONLY */
    TWIN_FOOTPRINTS = 1 << 7,

    /* The fastest form, which goes with none of the above: sizes come as arguments, and a
     * work-item keeps its faults to itself until it ends. It leaves a clean report untouched. */
    TWIN_DEFERRED = 1 << 8,
    TWIN_ALIASED = 1 << 9,    /* Parameters may share bytes; all get the same shift and planes. */
    TWIN_UNALIGNED = 1 << 10, /* A pointer argument may be misaligned for its type. */
    TWIN_LOCAL_SHADOW_IN_GLOBAL = 1 << 11,
    TWIN_ON_CPU = 1 << 12,
    TWIN_BUFFERS_ARE_WRITTEN = 1 << 13, /* Only local and private memory can be unwritten. */
    TWIN_FOR_POCL_7 = 1 << 14,
    TWIN_FOR_OLDER_POCL = 1 << 15,
};

enum twin_status {
    TWIN_READY,
    TWIN_NEEDS_MACROS, /* Ask again, with an answer for each unit and each name in `macros`. */
    TWIN_REFUSED,      /* See `reason` and `remedy`. */
};

/* An offset into the plan's strings. 0 is the empty string. */
typedef uint32_t twin_string;

enum twin_space { SPACE_PRIVATE, SPACE_GLOBAL, SPACE_CONSTANT, SPACE_LOCAL, SPACE_GENERIC };
enum twin_object_kind { TWIN_POINTER, TWIN_IMAGE, TWIN_SAMPLER, TWIN_VARIABLE };

enum twin_object_flag {
    TWIN_MAY_READ = 1 << 0,
    TWIN_MAY_WRITE = 1 << 1,
    /* It goes to a function whose accesses the twin can't see, so its footprint is incomplete and
     * all its bytes must count as written. */
    TWIN_IS_OPAQUE = 1 << 2,
    /* Each work-item keeps to element get_global_id(0). Unless it shares bytes with another
     * parameter, it needs no cells in a launch whose other global sizes are 1. */
    TWIN_OWN_ELEMENTS = 1 << 3,
    TWIN_TRACKS_WRITTEN = 1 << 4, /* A local parameter needs room for its written bytes. */
};

/* What a pointer can come from. Object 0 is none; those of the kernel's parameters follow. */
struct twin_object {
    twin_string name;
    twin_string element; /* "float4"; for arrays the innermost */
    uint32_t kind, space, flags;
    uint32_t parameter; /* Its index, unless it is a variable. */
    uint32_t element_size;
    uint32_t size;          /* Of a variable. */
    uint32_t row;           /* The elements in the last dimension of an array that has several. */
    uint32_t shift, planes; /* See cld_binding. No planes: it can't race. */
    uint32_t declared;      /* The site of a variable's declaration, or 0. */
};

enum twin_site_kind {
    SITE_READ,
    SITE_WRITE,
    SITE_UPDATE, /* +=, ++ */
    SITE_ATOMIC,
    SITE_CALL, /* `expression` is the function that is called. */
    SITE_BARRIER,
    SITE_CONDITION,
    SITE_DIVISION, /* `expression` is the divisor. */
    SITE_ARITHMETIC,
    SITE_USE, /* Of a private variable. */
    SITE_DECLARATION,
};

/* A place in the user's source. Site 0 is none. */
struct twin_site {
    uint32_t kind;
    twin_string function;
    twin_string file; /* Empty in a source that was given as text. */
    uint32_t line, column;
    twin_string text;       /* The line as the user wrote it, without its indentation. */
    twin_string expression; /* After macros, and shortened if long. */
    twin_string built_in;   /* The function that makes the access, if one does. */
    uint32_t bytes;
};

/* The twin's parameters after the kernel's own. */
enum twin_argument_kind {
    ARGUMENT_REPORT,  /* A buffer with a cld_report. There may be two, for one buffer. */
    ARGUMENT_EXTENT,  /* TWIN_DEFERRED: a cl_ulong2, with `before` and `size` of `object`. */
    ARGUMENT_FLAGS,   /* TWIN_DEFERRED: a cl_uint, with the report's flags. */
    ARGUMENT_CELLS,   /* The cell buffer, or NULL if no binding and no group needs it. */
    ARGUMENT_LOCAL,   /* Local memory; see CLD_LOCAL_HEADER_WORDS. */
    ARGUMENT_WRITTEN, /* The buffer of the written bytes of `object`, or NULL if all are. */
};

struct twin_argument {
    uint32_t kind, object;
};

/* Something that the twin leaves unchecked. */
struct twin_gap {
    uint32_t feature;
    twin_string reason;
};

enum { TWIN_PLAN_VERSION = 1 };

/* The arrays follow in the order of their counts, and then the strings. */
struct twin_header {
    uint32_t version, status;
    twin_string reason, remedy;
    twin_string macros;       /* Separated by blanks. */
    uint32_t reads_disk;      /* It rests on files that the request doesn't hold: don't cache it. */
    uint32_t local_size[3];   /* If not 0, it is only right for groups no larger in each. */
    uint32_t parameter_count; /* The kernel's own. */
    uint32_t binding_count;   /* Object 0, and those of parameters. */
    uint32_t group_words;     /* Of a group's shadow, what local variables take at its start. */
    uint32_t site_bits;
    uint32_t object_count, site_count, argument_count, gap_count, unit_count, string_bytes;
};

/* A view of a plan's bytes. */
struct twin_plan {
    const struct twin_header *header;
    const struct twin_object *objects;
    const struct twin_site *sites;
    const struct twin_argument *arguments;
    const struct twin_gap *gaps;
    const twin_string *units; /* Their sources. Build them without -D, -U, -I and -Werror. */
    const char *strings;
};

/* False unless every count, index and string lies within the bytes, which are aligned. */
bool twin_plan_open(struct twin_plan *plan, const void *bytes, size_t size);

static inline const char *twin_text(const struct twin_plan *plan, twin_string string)
{
    return plan->strings + string;
}

#endif
