#include "cli/launch/environment.h"

#include "cli/console.h"
#include "cli/launch/folder.h"
#include "common/settings.h"
#include "os/files.h"
#include "os/names.h"
#include "os/paths.h"
#include "os/process.h"
#include "os/strings.h"

#include <stdlib.h>

const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

void set_variable(const char *name, const char *value)
{
    if (!os_set_variable(name, value))
        must_have(NULL);
}

static void set_joined(const char *name, const char *first, const char *second)
{
    char *both =
        new_string("%s%s%s", first ? first : "", first && second ? ":" : "", second ? second : "");
    set_variable(name, both);
    free(both);
}

void prepend_to_variable(const char *name, const char *item)
{
    set_joined(name, item, variable(name));
}

void append_to_variable(const char *name, const char *item)
{
    set_joined(name, variable(name), item);
}

char *find_layer(struct text *complaints)
{
    const char *command = os_program_path();
    int length = (int)(os_base_name(command) - command);
    char *built = new_string("%.*s" OS_LAYER_NAME, length, command);
    char *installed = new_string("%.*s" CLDIAG_BIN_TO_LIB "/" OS_LAYER_NAME, length, command);
    char *layer = os_resolve_path(os_is_regular_file(built) ? built : installed);
    if (!layer) {
        add_line(complaints, "the layer is missing: it should be %s or %s; install cldiag again",
                 installed, built);
    }
    free(installed);
    free(built);
    return layer;
}

/* Ours goes first, because ocl-icd cuts the variable at the first colon, and so the children of an
 * OpenCL process inherit only that one. Another copy of ours would report everything twice. */
void export_layer(const char *layer, const char *folder, struct text *complaints)
{
    char *link =
        strpbrk(layer, ":$") ? folder_link(folder, OS_LAYER_NAME, layer, complaints) : NULL;
    char *others = new_string("%s", variable("OPENCL_LAYERS") ? variable("OPENCL_LAYERS") : "");
    struct text list = {0};
    text_add(&list, link ? link : layer);
    for (char *rest = others; rest;) {
        const char *other = string_cut(&rest, ":");
        if (*other && strcmp(os_base_name(other), OS_LAYER_NAME) != 0)
            text_format(&list, ":%s", other);
    }
    set_variable("OPENCL_LAYERS", whole_string(&list));
    set_variable(RUN_FOLDER_VARIABLE, folder);
    text_free(&list);
    free(others);
    free(link);
}
