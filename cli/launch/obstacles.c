#include "cli/launch/obstacles.h"

#include "cli/console.h"
#include "cli/launch/drivers.h"
#include "cli/launch/environment.h"
#include "cli/launch/libraries.h"
#include "common/shim.h"
#include "os/names.h"

#define INSTALL_LOADER "install ocl-icd 2.3.0 or later (Debian and Ubuntu: ocl-icd-libopencl1)"

static bool in_loader(struct obstacle *obstacle, const struct loader_plan *plan)
{
    const char *loader = loader_in_force(plan);
    struct text why = {0};
    if (!loader_of_drivers(plan)) {
        text_add(&obstacle->cause, "no OpenCL loader (" OS_LOADER_NAME ") is installed");
        text_add(&obstacle->fix, INSTALL_LOADER);
    } else if (!loader_takes_layers(loader)) {
        add_plain(&obstacle->cause, "the loader %s ignores layers", loader);
        text_add(&obstacle->fix, plan->kept ? "leave out --loader keep"
                                            : INSTALL_LOADER ", or name one with --loader PATH");
    } else if (plan->is_shim && !library_loads(loader_of_drivers(plan), &why)) {
        add_plain(&obstacle->cause, "the library behind the shim does not load: %s",
                  whole_string(&why));
        text_add(&obstacle->fix, "set " SHIM_REAL_VARIABLE " to the path of the OpenCL library");
    }
    text_free(&why);
    return obstacle->cause.length;
}

static bool in_layer(struct obstacle *obstacle, const char *layer)
{
    struct text why = {0};
    if (!library_loads(layer, &why)) {
        add_plain(&obstacle->cause, "the layer does not load, which loaders don't report: %s",
                  whole_string(&why));
        text_add(&obstacle->fix, "install what is missing, or build cldiag on this machine");
    }
    text_free(&why);
    return obstacle->cause.length;
}

static bool in_drivers(struct obstacle *obstacle, const char *loader)
{
    struct drivers drivers;
    struct text why = {0};
    bool reads_filenames = loader_reads_filenames(loader), any_loads = false;
    drivers_list(&drivers, reads_filenames);
    for (uint32_t i = 0; !any_loads && i < drivers.libraries.count; i++) {
        text_separate(&why, "; ");
        any_loads = library_loads(table_key(&drivers.libraries, i), &why);
    }
    if (!any_loads) {
        if (drivers.libraries.count)
            add_plain(&obstacle->cause, "no OpenCL driver loads (%s)", whole_string(&why));
        else
            add_plain(&obstacle->cause, "no OpenCL driver is named in %s", vendors_place());
        text_add(&obstacle->cause, ", and without one the loader starts no layer");
        if (!reads_filenames && variable("OCL_ICD_FILENAMES")) {
            text_add(&obstacle->fix, "this loader ignores OCL_ICD_FILENAMES; set ");
            drivers_advise_vendors(&obstacle->fix);
        } else {
            text_add(&obstacle->fix, "install your device's driver, or PoCL for the CPU (Debian "
                                     "and Ubuntu: pocl-opencl-icd), and check OCL_ICD_VENDORS");
        }
    }
    text_free(&why);
    drivers_free(&drivers);
    return !any_loads;
}

bool find_obstacle(struct obstacle *obstacle, const struct loader_plan *plan, const char *layer)
{
    *obstacle = (struct obstacle){0};
    return in_loader(obstacle, plan) || in_layer(obstacle, layer) ||
           (loader_reads_vendors(loader_of_drivers(plan)) &&
            in_drivers(obstacle, loader_of_drivers(plan)));
}

void obstacle_free(struct obstacle *obstacle)
{
    text_free(&obstacle->cause);
    text_free(&obstacle->fix);
}
