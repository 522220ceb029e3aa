#include "shim/layers.h"

#include "common/shim.h"
#include "os/libraries.h"
#include "os/names.h"
#include "os/paths.h"
#include "os/process.h"
#include "os/strings.h"
#include "shim/complain.h"

#include <stdlib.h>

enum { MOST_LAYERS = 32 };

typedef cl_int CL_API_CALL get_info(cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int CL_API_CALL init(cl_uint count, const struct dispatch *target, cl_uint *count_ret,
                                const struct dispatch **table_ret);
typedef cl_int CL_API_CALL init_with_properties(cl_uint count, const struct dispatch *target,
                                                cl_uint *count_ret,
                                                const struct dispatch **table_ret,
                                                const cl_properties *properties);

/* A layer keeps the address of the table below it. */
static struct dispatch tables[MOST_LAYERS + 1];
static size_t table_count;

static const struct dispatch *stack(void *layer, const char *name, const struct dispatch *below)
{
    init_with_properties *newer = library_function(layer, "clInitLayerWithProperties");
    init *older = library_function(layer, "clInitLayer");
    const struct dispatch *own = NULL;
    cl_uint count = 0;
    cl_int status = newer   ? newer(SLOT_COUNT, below, &count, &own, NULL)
                    : older ? older(SLOT_COUNT, below, &count, &own)
                            : CL_INVALID_VALUE;
    if (status != CL_SUCCESS || !own) {
        COMPLAIN("%s does not start as a layer, and is left out", name);
        return below;
    }
    void *merged[SLOT_COUNT], *given[SLOT_COUNT] = {0};
    memcpy(merged, below, sizeof merged);
    memcpy(given, own, (count < SLOT_COUNT ? count : SLOT_COUNT) * sizeof *given);
    for (size_t i = 0; i < SLOT_COUNT; i++)
        if (given[i])
            merged[i] = given[i];
    return memcpy(&tables[table_count++], merged, sizeof merged);
}

static bool names_cldiag(const char *name)
{
    return !strncmp(os_base_name(name), "libcldiag", strlen("libcldiag"));
}

/* The copy that OPENCL_LAYERS names is the one that cldiag.h and other loaders would open. */
static void *open_cldiag(char *const *names, size_t count)
{
    void *layer = NULL;
    for (size_t i = 0; i < count && !layer; i++)
        if (names_cldiag(names[i]))
            layer = library_open(names[i]);
    if (layer)
        return layer;
    char *shim = os_module_path(tables);
    struct text path = {0};
    if (shim)
        text_format(&path, "%.*s../", (int)(os_base_name(shim) - shim), shim);
    text_add(&path, OS_LAYER_NAME);
    if (!(layer = library_open(text_string(&path))))
        COMPLAIN("nothing is checked, because the shim can't load the layer: %s; leave the shim "
                 "where it was installed, or set OPENCL_LAYERS to the path of " OS_LAYER_NAME,
                 library_error());
    text_free(&path);
    free(shim);
    return layer;
}

/* A loader takes its layers at its first call. Were cldiag among them, it would check twice. */
static void start_without(void *cldiag, const struct dispatch *bottom)
{
    get_info *ask = cldiag ? library_function(cldiag, "clGetLayerInfo") : NULL;
    atomic_bool unused, *refuses = &unused;
    cl_uint platforms;
    if (ask)
        ask(LAYER_REFUSAL_SWITCH, sizeof refuses, &refuses, NULL);
    *refuses = true;
    bottom->clGetPlatformIDs(0, NULL, &platforms);
    *refuses = false;
}

static const struct dispatch *stack_other(const char *name, const struct dispatch *below)
{
    if (library_if_loaded(name))
        return below;
    void *layer = library_open(name);
    if (layer)
        return stack(layer, name, below);
    COMPLAIN("a layer in OPENCL_LAYERS does not load: %s", library_error());
    return below;
}

void layers_stack_on(const struct dispatch *bottom, struct dispatch *result)
{
    /* ocl-icd cuts the variable in place. */
    const char *variable = os_trusted_variable("OPENCL_LAYERS");
    char *list = variable ? string_copy(variable) : NULL, *names[MOST_LAYERS];
    size_t count = 0;
    for (char *rest = list, *name; (name = string_cut(&rest, ":"));) {
        if (*name && count < MOST_LAYERS)
            names[count++] = name;
        else if (*name)
            COMPLAIN("%s is left out: the shim takes %d layers", name, MOST_LAYERS);
    }

    void *cldiag = open_cldiag(names, count);
    start_without(cldiag, bottom);
    const struct dispatch *table = bottom;
    for (size_t i = 0; i < count; i++) {
        if (!names_cldiag(names[i])) {
            table = stack_other(names[i], table);
        } else if (cldiag) {
            table = stack(cldiag, names[i], table);
            cldiag = NULL;
        }
    }
    *result = *(cldiag ? stack(cldiag, OS_LAYER_NAME, table) : table);
    free(list);
}
