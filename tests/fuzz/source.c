/* The input is SOURCE@OPTIONS@HEADER@TYPE NAME. */
#include "layer/source/builtin_types.h"
#include "layer/source/outline.h"
#include "tests/fuzz/fuzz.h"

static void check_kernel(const struct outline_kernel *kernel)
{
    require(kernel->dimensions <= 3, "there are three dimensions");
    for (size_t i = 0; i < kernel->parameter_count; i++) {
        const struct outline_parameter *parameter = &kernel->parameters[i];
        require(*parameter->name && strstr(parameter->declaration, parameter->name),
                "a declaration holds its name");
        require(!(parameter->stored && parameter->only_loaded), "a store is not only a load");
        require(!parameter->size || !parameter->element_size, "a value is no pointer");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct source_unit unit = {.text = next_part(&data, &size), .header_count = 1};
    unit.options = next_part(&data, &size);
    struct source_header header = {"h.h", next_part(&data, &size)};
    unit.headers = &header;
    char *type_name = next_part(&data, &size);
    require(builtin_type_size(type_name) <= 128, "no built-in type is larger than a long16");

    struct outline *outline = outline_read(&unit);
    /* The outline must not point into the source. */
    free(type_name);
    free(header.text);
    free(unit.options);
    free(unit.text);

    const struct outline_kernel *kernel = outline_kernel(outline, "k");
    if (kernel)
        check_kernel(kernel);
    size_t count;
    const struct outline_need *needs = outline_needs(outline, &count);
    for (size_t i = 0; i < count; i++) {
        struct span name = span_of(needs[i].extension);
        require(span_starts(name, "cl_") || span_starts(name, "__opencl_c_"),
                "a need is an extension or a feature");
        require(*needs[i].token && needs[i].line, "a need has its evidence");
    }
    outline_free(outline);
    return 0;
}
