#include "layer/state/builds.h"

#include "layer/base/unchecked.h"
#include "layer/source/included_files.h"

#include <stdlib.h>

const char *find_option(const char *options, const char *option)
{
    size_t length = strlen(option);
    for (const char *at = options; at && (at = strstr(at, option)); at++)
        if ((at == options || strchr(" \t\n", at[-1])) &&
            (option[length - 1] == '=' || strchr(" \t\n", at[length])))
            return at;
    return NULL;
}

static char *copy_string(const char *string, bool *failed)
{
    char *copy = string ? duplicate(string, strlen(string) + 1) : NULL;
    *failed |= string && !copy;
    return copy;
}

static struct source_header *copy_files(const struct source_header *from, size_t count,
                                        bool *failed)
{
    struct source_header *to = count ? allocate(count * sizeof *to) : NULL;
    *failed |= count && !to;
    for (size_t i = 0; to && i < count; i++) {
        to[i].name = copy_string(from[i].name, failed);
        to[i].text = copy_string(from[i].text, failed);
    }
    return to;
}

static void free_files(struct source_header *files, size_t count)
{
    for (size_t i = 0; files && i < count; i++) {
        free(files[i].name);
        free(files[i].text);
    }
    free(files);
}

static bool copy_unit(struct source_unit *to, const struct source_unit *from)
{
    bool failed = false;
    to->was_read = from->was_read;
    to->outline = outline_share(from->outline);
    to->files_digest = from->files_digest;
    to->text = copy_string(from->text, &failed);
    to->options = copy_string(from->options, &failed);
    to->headers = copy_files(from->headers, from->header_count, &failed);
    to->header_count = from->header_count;
    to->files = copy_files(from->files, from->file_count, &failed);
    to->file_count = from->file_count;
    to->folder = copy_string(from->folder, &failed);
    to->built_at = from->built_at;
    return !failed;
}

struct recipe *recipe_allocate(size_t unit_count)
{
    struct recipe *recipe = allocate(sizeof *recipe + unit_count * sizeof *recipe->units);
    if (recipe)
        recipe->references = 1;
    return recipe;
}

static struct recipe *recipe_add(struct recipe *recipe, const struct source_unit *unit)
{
    if (!recipe || copy_unit(&recipe->units[recipe->unit_count++], unit))
        return recipe;
    recipe_release(recipe);
    return NULL;
}

struct recipe *recipe_from_source(const char *source, const char *options, cl_uint header_count,
                                  const cl_program *headers, const char **header_names)
{
    struct source_unit unit = {.text = (char *)source, .options = (char *)options};
    if (!source || !(unit.headers = allocate(header_count * sizeof *unit.headers)))
        return NULL;
    for (size_t i = 0; header_names && headers && i < header_count; i++) {
        const struct program *header = object_existing(headers[i], OBJECT_PROGRAM);
        if (header && header->source && header_names[i])
            unit.headers[unit.header_count++] =
                (struct source_header){(char *)header_names[i], header->source};
    }
    struct recipe *recipe = recipe_add(recipe_allocate(1), &unit);
    free(unit.headers);
    if (recipe) {
        source_unit_keep_files(recipe->units);
        source_unit_read_now(recipe->units);
    }
    return recipe;
}

struct recipe *program_recipe(const struct program *program)
{
    const struct build *build = program ? program->build : NULL;
    return build ? build->recipe : program ? program->ancestry : NULL;
}

struct recipe *recipe_from_inputs(cl_uint count, const cl_program *inputs, const char *link_options)
{
    size_t unit_count = 0;
    bool lacks_a_part = false;
    for (size_t i = 0; i < count; i++) {
        const struct recipe *part = program_recipe(object_existing(inputs[i], OBJECT_PROGRAM));
        unit_count += part ? part->unit_count : 0;
        lacks_a_part |= !part || part->lacks_a_part;
    }
    struct recipe *recipe = unit_count ? recipe_allocate(unit_count) : NULL;
    for (size_t i = 0; i < count; i++) {
        const struct recipe *part = program_recipe(object_existing(inputs[i], OBJECT_PROGRAM));
        for (size_t j = 0;
             part && recipe && j < part->unit_count && recipe->unit_count < unit_count; j++)
            recipe = recipe_add(recipe, &part->units[j]);
    }
    if (recipe) {
        recipe->is_separate = true;
        recipe->link_options = copy_string(link_options, &lacks_a_part);
        recipe->lacks_a_part = lacks_a_part;
    }
    return recipe;
}

struct recipe *recipe_share(struct recipe *recipe)
{
    if (recipe)
        recipe->references++;
    return recipe;
}

void recipe_release(struct recipe *recipe)
{
    if (!recipe || --recipe->references)
        return;
    for (struct source_unit *unit = recipe->units; unit < recipe->units + recipe->unit_count;
         unit++) {
        free_files(unit->headers, unit->header_count);
        free_files(unit->files, unit->file_count);
        outline_free(unit->outline);
        free(unit->folder);
        free(unit->options);
        free(unit->text);
    }
    free(recipe->link_options);
    free(recipe);
}

/* OpenCL C before 2.0 has uniform work-groups only, and is the default. */
static bool options_need_uniform_groups(const char *options)
{
    const char *language = find_option(options, "-cl-std=");
    if (find_option(options, "-cl-arm-non-uniform-work-group-size"))
        return false;
    return !language || !strncmp(language, "-cl-std=CL1.", 12) ||
           find_option(options, "-cl-uniform-work-group-size");
}

struct build *build_create(struct program *program, struct recipe *recipe, const char *options)
{
    struct build *build = allocate(sizeof *build);
    if (!build) {
        recipe_release(recipe);
        return NULL;
    }
    bool failed = false;
    build->recipe = recipe;
    build->options = copy_string(options, &failed);
    build->needs_uniform_groups =
        program->origin == FROM_SOURCE && options_need_uniform_groups(options);
    if (program->origin == FROM_LINK && recipe && !recipe->lacks_a_part) {
        build->needs_uniform_groups = true;
        for (size_t i = 0; i < recipe->unit_count; i++)
            build->needs_uniform_groups &= options_need_uniform_groups(recipe->units[i].options);
    }
    lock_take(LOCK_PROGRAMS);
    build->older = program->build;
    program->build = build;
    lock_drop(LOCK_PROGRAMS);
    return build;
}

void build_withdraw(struct program *program, struct build *build)
{
    lock_take(LOCK_PROGRAMS);
    struct build *earlier = build->older;
    if (program->build == build && earlier) {
        build->older = earlier->older;
        earlier->older = build;
        program->build = earlier;
    }
    lock_drop(LOCK_PROGRAMS);
}

static void free_outlines(struct outline **outlines, size_t count)
{
    for (size_t i = 0; outlines && i < count; i++)
        outline_free(outlines[i]);
    free(outlines);
}

const struct outline *build_outline(struct build *build, size_t unit)
{
    size_t count = build->recipe->unit_count;
    lock_take(LOCK_PROGRAMS);
    struct outline **outlines = build->outlines;
    lock_drop(LOCK_PROGRAMS);
    if (!outlines && (outlines = allocate(count * sizeof(void *)))) {
        for (size_t i = 0; i < count; i++) {
            const struct source_unit *part = &build->recipe->units[i];
            outlines[i] = part->was_read ? outline_share(part->outline) : outline_read(part);
        }
        lock_take(LOCK_PROGRAMS);
        struct outline **first = build->outlines = build->outlines ? build->outlines : outlines;
        lock_drop(LOCK_PROGRAMS);
        if (first != outlines)
            free_outlines(outlines, count);
        outlines = first;
    }
    return outlines ? outlines[unit] : NULL;
}

void build_free(struct build *build)
{
    free_outlines(build->outlines, build->recipe ? build->recipe->unit_count : 0);
    recipe_release(build->recipe);
    free(build->sizes);
    free(build->options);
    free(build);
}
