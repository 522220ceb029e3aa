/* How a program was built, and what its source says. */
#ifndef CLDIAG_BUILDS_H
#define CLDIAG_BUILDS_H

#include "layer/source/outline.h"
#include "layer/state/objects.h"

/* All the text that went into a build, enough to repeat it. Never changed once it is shared. */
struct recipe {
    _Atomic unsigned references;
    bool is_separate;   /* Compiled and linked in steps. */
    bool lacks_a_part;  /* An input came without its source. */
    char *link_options; /* May be NULL. */
    size_t unit_count;
    struct source_unit units[];
};

struct type_size {
    const char *type; /* Interned. */
    size_t unit;
    size_t size;
};

struct build {
    struct build *older;    /* Kept, since some drivers let kernels outlive a rebuild. */
    struct recipe *recipe;  /* NULL without source. */
    char *options;          /* The program's own, or NULL. */
    uint64_t other_devices; /* Those that keep an earlier build, made from other text. */
    bool added_arg_info;
    bool needs_uniform_groups; /* By its options. */
    /* These two under LOCK_PROGRAMS: a program's ThreadSanitizer would not see an atomic. */
    struct outline **outlines; /* One for each unit, read on demand. */
    struct signature *signatures;
    _Atomic int side_compile; /* instrument/argument_sizes.c, with the sizes */
    struct type_size *sizes;
    size_t size_count;
};

struct recipe *recipe_from_source(const char *source, const char *options, cl_uint header_count,
                                  const cl_program *headers, const char **header_names);
struct recipe *recipe_from_inputs(cl_uint count, const cl_program *inputs,
                                  const char *link_options);
/* With room for so many units, and none in it. */
struct recipe *recipe_allocate(size_t unit_count);
/* These take NULL. */
struct recipe *recipe_share(struct recipe *recipe);
void recipe_release(struct recipe *recipe);
struct recipe *program_recipe(const struct program *program);

/* Makes it the program's latest build, and takes over the recipe. */
struct build *build_create(struct program *program, struct recipe *recipe, const char *options);
/* The driver refused the call, so the earlier build stands. */
void build_withdraw(struct program *program, struct build *build);
const struct outline *build_outline(struct build *build, size_t unit);
/* Its signatures must be gone. */
void build_free(struct build *build);

/* Whether `option` stands in `options` as a word, or starts one if it ends in '='. */
const char *find_option(const char *options, const char *option);

#endif
