/* The flat tables that the layer and the command share: rules, status codes, API functions. */
#ifndef CLDIAG_CATALOGUE_H
#define CLDIAG_CATALOGUE_H

#include "text/text.h"

/* A finding's severity, and the threshold of an area of the log. */
enum level { LEVEL_OFF, LEVEL_ERROR, LEVEL_WARNING, LEVEL_INFO, LEVEL_DEBUG, LEVEL_COUNT };
extern const char *const level_names[LEVEL_COUNT];

enum area {
    AREA_API,
    AREA_QUERY,
    AREA_BUILD,
    AREA_ARG,
    AREA_LAUNCH,
    AREA_OBJECT,
    AREA_MEMORY,
    AREA_EVENT,
    AREA_SYNC,
    AREA_GUARD,
    AREA_KERNEL,
    AREA_PORTABILITY,
    AREA_LIFECYCLE,
    AREA_DEVICE,
    AREA_CALL,
    AREA_COUNT
};
extern const char *const area_names[AREA_COUNT];

enum rule {
#define RULE(id, area, name, severity, standard, summary) RULE_##id,
#include "common/rules.def"
#undef RULE
    RULE_COUNT
};

struct rule_entry {
    const char *name;
    const char *summary;
    enum area area;
    enum level severity;
    bool standard;
};
extern const struct rule_entry rules[RULE_COUNT];
/* RULE_COUNT if there is none. */
enum rule rule_named(const char *name);

struct status_entry {
    int code;
    const char *name;
    const char *meaning;
};
extern const struct status_entry statuses[];
extern const size_t status_count;
const struct status_entry *status_with_code(int code);
/* Takes a number, or a name in any case and with or without CL_. */
const struct status_entry *status_named(const char *name);
/* "CL_INVALID_VALUE (-30)", or the bare number of an unknown code. */
void text_add_status(struct text *text, int code);

enum function {
    API_NONE,
#define FUNCTION(name, version, has_status, page) API_##name,
#include "common/generated/functions.def"
#undef FUNCTION
    API_COUNT
};

struct function_entry {
    const char *name;
    const char *specification; /* A URL, or NULL. */
    uint8_t name_length;
    uint8_t version; /* 12 for OpenCL 1.2; 0 for an extension's. */
    bool has_status;
};
extern const struct function_entry functions[API_COUNT];
/* API_NONE if there is none. */
enum function function_named(const char *name);

#endif
