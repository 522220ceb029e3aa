#include "cli/stored/picture.h"

#include "cli/console.h"

#include <stdlib.h>

#ifdef CLDIAG_HAVE_PNG
#include <png.h>
#endif

enum { LONGEST_SIDE = 1000000 }; /* libpng's own limit */

struct grid {
    size_t width, height;
    size_t elements_per_pixel;
};

/* Slices and layers lie below each other. A width of 0 means that it has no rows. */
static struct grid grid_of(const struct stored_launch *launch, const struct difference *difference)
{
    const struct stored_memory *memory = &launch->memories[difference->memory];
    size_t total = difference->total, columns = launch->global[0], rows = launch->global[1];
    if (memory->kind == MEMORY_IMAGE)
        return (struct grid){memory->image.extent[0], total / memory->image.extent[0], 1};
    if (launch->dimensions < 2 || !columns || !rows)
        return (struct grid){0};
    if (total % rows == 0 && total / rows % columns == 0 && launch->dimensions == 2)
        return (struct grid){columns, rows, total / rows / columns};
    size_t width = total % rows == 0 && launch->dimensions == 2 ? total / rows : columns;
    return (struct grid){width, (total + width - 1) / width, 1};
}

/* False after adding why. */
static bool save(const char *path, struct grid grid, const unsigned char *pixels, struct text *why)
{
#ifdef CLDIAG_HAVE_PNG
    static const unsigned char colours[] = {48, 48, 48, 255, 40, 40};
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)grid.width,
                       .height = (png_uint_32)grid.height,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = 2};
    if (png_image_write_to_file(&image, path, 0, pixels, 0, colours))
        return true;
    text_add(why, image.message);
#else
    (void)path, (void)grid, (void)pixels;
    text_add(why, "this cldiag was built without libpng");
#endif
    return false;
}

void picture_write(const char *path, const struct stored_launch *launch,
                   const struct difference *difference, struct text *text)
{
    bool is_memory = !difference->argument || difference->argument->kind == STORED_MEMORY;
    struct grid grid =
        difference->marks && is_memory ? grid_of(launch, difference) : (struct grid){0};
    if (!grid.width || grid.width > LONGEST_SIDE || grid.height > LONGEST_SIDE) {
        add_line(text, "  no picture: that needs the contents of an image, or of a buffer of a 2D "
                       "launch, of at most 2^28 elements");
        return;
    }
    struct text why = {0};
    unsigned char *pixels = must_have(calloc(grid.width, grid.height));
    for (size_t i = 0; i < difference->total; i++)
        pixels[i / grid.elements_per_pixel] |= difference->marks[i];
    if (save(path, grid, pixels, &why))
        add_line(text, "  picture: %s, %zu x %zu, red where they differ", path, grid.width,
                 grid.height);
    else
        add_line(text, "  no picture: can't write %s: %s", path, whole_string(&why));
    text_free(&why);
    free(pixels);
}
