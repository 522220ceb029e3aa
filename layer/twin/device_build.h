/* Builds text of the layer's own with a device's compiler. The caller mutes the thread. */
#ifndef CLDIAG_TWIN_DEVICE_BUILD_H
#define CLDIAG_TWIN_DEVICE_BUILD_H

#include "common/twin/rewriter.h"
#include "layer/state/builds.h"

struct target {
    cl_context context;
    const struct device *device;
};

/* Adds a program's options without those that only its preprocessor needs, and without -Werror. */
void add_compiler_options(struct text *text, const char *options);

/* These return NULL on failure, and add the compiler's log to `log`. */
cl_program device_build(struct target target, const char *source, const char *options,
                        struct text *log);
cl_program device_build_plan(struct target target, const struct twin_plan *plan,
                             const struct recipe *recipe, struct text *log);

/* Blames the device's compiler for refusing `subject`, and quotes its first error. */
bool blame_compiler(struct setback *setback, const char *subject, const struct text *log);

#endif
