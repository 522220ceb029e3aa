/* A finding as plain data, with its text and JSON forms. It owns none of its strings. */
#ifndef CLDIAG_FINDING_H
#define CLDIAG_FINDING_H

#include "common/catalogue.h"

enum { JSON_FORMAT = 1 };

/* Here and in a finding, NULL or 0 means unknown or not applicable. */
struct frame {
    const char *module;
    const char *build_id;
    const char *function;
    const char *file;
    uint64_t offset;          /* In the module's ELF addresses, as addr2line takes them. */
    uint64_t function_offset; /* Only where there is a function and no file. */
    unsigned line;
    unsigned column; /* Not recorded. */
    bool is_python;  /* `module` is then the interpreter. */
    bool is_library; /* Not the user's; see library_frames.h. */
};

struct frames {
    const struct frame *items; /* Innermost first. */
    size_t count;
};

struct kernel_frame {
    const char *function;
    const char *file;
    const char *text; /* That line of the source, as the user wrote it. */
    unsigned line, column;
    uint64_t statement; /* Its digest (statements.h). Not recorded. */
};

/* Where in a running kernel something happened. No frames and no work-item: not in a kernel. */
struct kernel_place {
    const struct kernel_frame *frames; /* Innermost first. */
    size_t count;
    bool has_work_item;
    uint64_t global[3], local[3], group[3];
    uint64_t more_work_items; /* That did the same. */
};

/* A label that starts with an object's name is printed under that object. */
struct related {
    const char *label;
    struct frames stack;
    struct kernel_place inside;
};

struct finding {
    const char *rule;
    enum level severity;
    const char *message;
    const char *call;
    const char *status; /* The name, or the number of an unknown code. */
    const char *help;
    const char *specification; /* Of `call`, if that breaks it: a URL. */
    const char *detail;
    const char *device;
    const char *kernel;
    const char *fingerprint, *site;
    const char *test;
    unsigned thread;
    struct frames stack;
    struct kernel_place inside; /* `stack` is then the launch's. */
    const char *launch;         /* "global 1024, local 64" */
    uint64_t launch_number;     /* For a capture. Not recorded. */
    /* The finding that a coarser rule makes of this mistake. What users stored for that one covers
     * this one too. */
    const char *replaced_rule, *replaced_fingerprint, *replaced_site;
    const char *const *objects; /* Each starts with the object's name and a blank. */
    size_t object_count;
    const struct related *related;
    size_t related_count;
};

/* Records of earlier versions have no site. */
static inline const char *finding_identity(const struct finding *finding)
{
    return finding->site ? finding->site : finding->fingerprint;
}

/* "cldiag: error: " */
void finding_add_prefix(struct text *text, enum level severity, bool color);
void finding_add_frame(struct text *text, const struct frame *frame);
/* "tap (blur.cl:7:12)" */
void finding_add_kernel_frame(struct text *text, const struct kernel_frame *frame,
                              bool with_column);
/* "work-item (1023, 0, 0) of group (15, 0, 0); 2 more work-items did so" */
void finding_add_work_item(struct text *text, const struct kernel_place *place);
void finding_add_text(struct text *text, const struct finding *finding, bool color);

/* Opens a record with the fields that all have. The caller adds ,"key":value pairs and "}\n". */
void record_begin(struct text *text, const char *type);
/* Adds ,"key":"value" unless the value is NULL or empty. */
void record_add_string(struct text *text, const char *key, const char *value);
/* One whole line. */
void finding_add_record(struct text *text, const struct finding *finding);

/* Adds line `number` of a source file, without its indentation. */
bool add_source_line(struct text *text, const char *path, unsigned number);

#endif
