#include "cli/stored/wording.h"

#include "cli/console.h"
#include "cli/stored/reader.h"
#include "os/paths.h"

#include <inttypes.h>

void add_launch_name(struct text *text, const struct stored_launch *launch)
{
    add_plain(text, "launch %" PRIu64 " of kernel '%.300s'", launch->nth, launch->kernel);
}

void add_device(struct text *text, const struct stored_launch *launch)
{
    add_plain(text, "%.200s", launch->device);
    if (launch->driver_version)
        add_plain(text, " (driver %.100s)", launch->driver_version);
}

static void add_bare_parameter(struct text *text, const struct stored_launch *launch,
                               const struct difference *difference)
{
    const struct stored_argument *argument = difference->argument;
    if (argument && argument->name)
        add_plain(text, "%.200s", argument->name);
    else if (argument)
        text_format(text, "argument %td", argument - launch->arguments);
    else
        text_format(text, "indirect allocation %zu", difference->memory);
}

void add_parameter(struct text *text, const struct stored_launch *launch,
                   const struct difference *difference)
{
    const char *quote = difference->argument && difference->argument->name ? "'" : "";
    text_add(text, quote);
    add_bare_parameter(text, launch, difference);
    text_add(text, quote);
}

static void add_sizes(struct text *text, const char *label, const size_t *sizes, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        text_format(text, "%s%zu", i ? " x " : label, sizes[i]);
}

void add_launch_line(struct text *text, const struct stored_launch *launch, const char *label)
{
    const struct frame *host = &launch->host;
    text_format(text, "  launched%s%s", *label ? " " : "", label);
    add_sizes(text, " with global ", launch->global, launch->dimensions);
    add_sizes(text, ", local ", launch->local, launch->has_local ? launch->dimensions : 0);
    if (launch->offset[0] || launch->offset[1] || launch->offset[2])
        add_sizes(text, ", offset ", launch->offset, launch->dimensions);
    if (host->function)
        add_plain(text, " at %.300s", host->function);
    if (host->file)
        add_plain(text, " (%.1000s:%u)", os_shorten_path(host->file), host->line);
    else if (host->module)
        add_plain(text, " (%.300s)", os_base_name(host->module));
    text_add_char(text, '\n');
}

static const struct stored_image *image_of(const struct stored_launch *launch,
                                           const struct difference *difference)
{
    const struct stored_argument *argument = difference->argument;
    bool is_image = argument && argument->kind == STORED_MEMORY &&
                    launch->memories[argument->memory].kind == MEMORY_IMAGE;
    return is_image ? &launch->memories[argument->memory].image : NULL;
}

static void add_pixel(struct text *text, const struct stored_image *image,
                      const struct difference *difference)
{
    const char *channels = image->order->name + strlen("CL_");
    size_t index = (size_t)difference->index, dimensions = image_dimensions(image);
    for (size_t i = 0; i < dimensions; index /= image->extent[i++]) {
        bool is_layer = i + 1 == dimensions && strstr(image->type->name, "ARRAY");
        text_format(text, "%s%s %zu", i ? ", " : " at ",
                    is_layer ? "layer"
                    : i == 0 ? "x"
                    : i == 1 ? "y"
                             : "z",
                    index % image->extent[i]);
    }
    if (difference->field->count > 1)
        text_format(text, ", channel %c,", channels[(*channels == 's') + difference->component]);
}

static void add_element(struct text *text, const struct difference *difference)
{
    const struct field *field = difference->field;
    bool is_value = difference->argument && difference->argument->kind == STORED_VALUE;
    if (!is_value || difference->total > 1)
        text_format(text, "[%" PRId64 "]", difference->index);
    add_plain(text, "%s", field->name);
    if (field->count > 1 && !*field->name && field->count <= 4)
        text_format(text, ".%c", "xyzw"[difference->component]);
    else if (field->count > 1 && !*field->name && field->count <= 16)
        text_format(text, ".s%zx", difference->component);
    else if (field->count > 1)
        text_format(text, "[%zu]", difference->component);
}

static void add_extent(struct text *text, const struct pair *pair,
                       const struct difference *difference)
{
    const struct stored_argument *argument = difference->argument;
    const struct stored_image *image = image_of(pair->sides[0], difference);
    enum scalar scalar = difference->field->scalar;
    bool is_typed = argument && argument->element != plain_bytes();
    text_format(text, "  %zu of %zu %s%s differ%s", difference->count, difference->total,
                image      ? "pixel"
                : is_typed ? "element"
                           : "byte",
                plural(difference->total), difference->count == 1 ? "s" : "");
    if (image)
        text_format(text, " (%s, %s)", image->order->name, image->channel_type->name);
    else if (is_typed && argument->type)
        add_plain(text, " (%.*s)", (int)strcspn(argument->type, "*"), argument->type);
    if (difference->largest > 0)
        text_format(text, ", by up to %.9g", difference->largest);
    if (difference->non_finite_count)
        text_format(text, ", with NaN or infinity in %zu place%s", difference->non_finite_count,
                    plural(difference->non_finite_count));
    if (scalar_table[scalar].is_real)
        text_format(text, "; the tolerance is %g", tolerance_for(pair->tolerance, scalar));
    text_add_char(text, '\n');
}

void add_difference(struct text *text, const struct pair *pair, const struct difference *difference,
                    const char *const labels[2])
{
    const struct stored_launch *launch = pair->sides[0];
    text_add(text, "  ");
    if (!difference->field) {
        add_parameter(text, launch, difference);
        text_add(text,
                 difference->is_by_digest
                     ? " has other digests. Its contents were not stored, so it may differ "
                       "only by rounding,\n  padding or bytes that nothing wrote; record with "
                       "a higher record_limit to see the values\n"
                     : " is another sampler\n");
        return;
    }
    add_bare_parameter(text, launch, difference);
    if (image_of(launch, difference))
        add_pixel(text, image_of(launch, difference), difference);
    else
        add_element(text, difference);
    for (size_t side = 0; side < 2; side++) {
        text_add(text, side ? " and " : " is ");
        text_add_scalar(text, difference->field->scalar, difference->values[side]);
        text_format(text, " %s", labels[side]);
    }
    text_add_char(text, '\n');
    if (!difference->argument || difference->argument->kind != STORED_VALUE)
        add_extent(text, pair, difference);
}
