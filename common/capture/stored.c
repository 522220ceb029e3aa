#include "common/capture/stored.h"

const char *const memory_kind_names[] = {"buffer", "image", "svm", "usm"};
const char *const stored_kind_names[] = {"value", "memory", "null", "local", "sampler", "unknown"};
const char *const code_kind_names[] = {"source", "linked", "binary", "il"};

struct vector_type image_pixel(const struct stored_image *image)
{
    struct vector_type pixel = image->channel_type->pixel;
    pixel.width = pixel.width ? pixel.width : image->order->pixel.width;
    return pixel;
}

size_t image_dimensions(const struct stored_image *image)
{
    const char *name = image->type->name;
    return (strstr(name, "1D") ? 1 : strstr(name, "2D") ? 2 : 3) + (strstr(name, "ARRAY") != NULL);
}

size_t image_pixel_size(const struct stored_image *image)
{
    struct vector_type pixel = image_pixel(image);
    return (size_t)scalar_table[pixel.scalar].size * pixel.width;
}

const struct stored_argument *argument_of_memory(const struct stored_launch *launch, size_t memory)
{
    const struct stored_argument *found = NULL;
    for (size_t i = 0; i < launch->argument_count; i++) {
        const struct stored_argument *argument = &launch->arguments[i];
        if (argument->kind == STORED_MEMORY && argument->memory == memory &&
            (!found || (found->is_input && !argument->is_input)))
            found = argument;
    }
    return found;
}

size_t memory_at_address(const struct stored_launch *launch, uint64_t address)
{
    size_t found = launch->memory_count;
    for (size_t i = 0; i < launch->memory_count; i++) {
        const struct stored_memory *memory = &launch->memories[i];
        if (memory_has_address(memory) && address - memory->address < memory->size)
            return i;
        if (memory_has_address(memory) && address - memory->address == memory->size)
            found = i;
    }
    return found;
}

void text_add_identifier(struct text *text, const char *name)
{
    enum { LONGEST = 96 };
    for (size_t i = 0; name && name[i] && i < LONGEST; i++) {
        char c = name[i];
        bool is_plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        text_add_char(text, is_plain ? c : '_');
    }
}
