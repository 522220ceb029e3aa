#include "cli/launch/loader.h"

#include "cli/console.h"
#include "cli/launch/drivers.h"
#include "cli/launch/environment.h"
#include "cli/launch/folder.h"
#include "cli/launch/libraries.h"
#include "common/shim.h"
#include "os/names.h"
#include "os/paths.h"
#include "os/process.h"
#include "os/programs.h"

#include <stdlib.h>

enum { MOST_PROGRAMS = 8 };

/* Running a loader would tell only after it has started every driver. One that loads layers must
 * know their variable and their entry point. */
bool loader_takes_layers(const char *path)
{
    return library_mentions(path, "OPENCL_LAYERS") && library_mentions(path, "clInitLayer");
}

bool loader_reads_vendors(const char *path)
{
    return library_mentions(path, "OpenCL/vendors") || library_mentions(path, "OCL_ICD_");
}

/* Takes over `loader`, which may be NULL. The first that ignores layers beats all others. */
static void consider(struct loader_plan *plan, char *loader, const char *program, bool linked)
{
    bool ignores = loader && !plan->shadow && !loader_takes_layers(loader);
    if (!loader || (plan->found && !ignores)) {
        free(loader);
        return;
    }
    free(plan->found);
    free(plan->program);
    plan->found = loader;
    plan->program = new_string("%s", program);
    plan->linked = linked;
    plan->shadow = ignores ? new_string("%s", loader) : NULL;
}

/* In `mpirun -n 4 ./solver` the program that matters is an argument. */
static void consider_linked(struct loader_plan *plan, char *const *command)
{
    for (unsigned asked = 0; *command && asked < MOST_PROGRAMS; command++) {
        char *program = find_program(*command);
        if (program && os_is_native_binary(program)) {
            consider(plan, linked_library(program, OS_UNVERSIONED_LOADER_NAME), program, true);
            asked++;
        }
        free(program);
    }
}

static void consider_opened(struct loader_plan *plan, const char *program)
{
    consider(plan, opened_library(program, OS_LOADER_NAME), program, false);
    consider(plan, opened_library(program, OS_UNVERSIONED_LOADER_NAME), program, false);
}

static char *first_installed(bool takes_layers)
{
    struct table paths = {0};
    char *found = NULL;
    list_installed(OS_LOADER_NAME, &paths);
    for (uint32_t i = 0; !found && i < paths.count; i++)
        if (loader_takes_layers(table_key(&paths, i)) == takes_layers)
            found = new_string("%s", table_key(&paths, i));
    table_free(&paths);
    return found;
}

static char *usual_capable_loader(void)
{
    char *usual = opened_library(os_program_path(), OS_LOADER_NAME);
    if (usual && loader_takes_layers(usual))
        return usual;
    free(usual);
    return first_installed(true);
}

static bool choose_shim(struct loader_plan *plan)
{
    struct text unheard = {0};
    char *layer = find_layer(&unheard);
    if (layer) {
        char *shim = new_string("%.*s" SHIM_FOLDER "/" OS_LOADER_NAME,
                                (int)(os_base_name(layer) - layer), layer);
        plan->substitute = os_resolve_path(shim);
        free(shim);
    }
    free(layer);
    text_free(&unheard);
    return plan->is_shim = plan->substitute;
}

/* Another loader would not find the devices of a library that is a driver itself. */
static void choose_substitute(struct loader_plan *plan)
{
    if (loader_reads_vendors(plan->shadow))
        plan->substitute = usual_capable_loader();
    if (!plan->substitute)
        choose_shim(plan);
}

static void force(struct loader_plan *plan, const char *path, struct text *complaints)
{
    plan->forced = true;
    if (!strcmp(path, "shim")) {
        if (!choose_shim(plan))
            add_line(complaints, "--loader: the shim is missing: it should be " SHIM_FOLDER
                                 "/" OS_LOADER_NAME " in the layer's folder; install cldiag again");
        return;
    }
    plan->substitute = os_resolve_path(path);
    plan->is_shim = plan->substitute && library_mentions(plan->substitute, SHIM_SYMBOL);
    bool is_library = plan->substitute && os_is_native_binary(plan->substitute);
    if (is_library && loader_takes_layers(plan->substitute))
        return;
    add_line(complaints, "--loader: '%.200s' %s", path,
             is_library ? "is not a loader that loads layers"
                        : "is not auto, keep, shim or the path of a library for this machine");
}

void loader_plan_make(struct loader_plan *plan, char *const *command, const char *choice,
                      struct text *complaints)
{
    *plan = (struct loader_plan){.kept = choice && !strcmp(choice, "keep")};
    consider_linked(plan, command);
    if (!plan->found) {
        char *program = *command ? find_program(*command) : NULL;
        if (program)
            consider_opened(plan, program);
        free(program);
        /* What any child gets that has no search path of its own. */
        consider_opened(plan, os_program_path());
    }
    /* A test runner's programs can't be asked, and CMake gives them the path that they were linked
     * with. If only some got such a loader, the run would pass with those unchecked. */
    if (!plan->shadow && !plan->linked)
        plan->shadow = first_installed(false);

    if (choice && !plan->kept && strcmp(choice, "auto") != 0)
        force(plan, choice, complaints);
    else if (plan->shadow && !plan->kept)
        choose_substitute(plan);
}

/* DT_RPATH and LD_PRELOAD come before LD_LIBRARY_PATH. */
static bool still_gets_shadow(const struct loader_plan *plan)
{
    char *now = plan->program ? opened_library(plan->program, OS_LOADER_NAME) : NULL;
    bool ignores = now && !loader_takes_layers(now);
    free(now);
    now = plan->linked ? linked_library(plan->program, OS_UNVERSIONED_LOADER_NAME) : NULL;
    ignores |= now && !loader_takes_layers(now);
    free(now);
    return ignores;
}

static void keep_platforms(const struct loader_plan *plan, const char *folder,
                           struct text *complaints)
{
    /* Khronos's loader and those made from it load each driver once. */
    bool had_khronos = plan->found && loader_reads_filenames(plan->found);
    drivers_keep_visible(plan->substitute, had_khronos, folder, complaints);
    /* ocl-icd alone sorts platforms, which would change the one that a program takes first. */
    if (had_khronos && !variable("OCL_ICD_PLATFORM_SORT") &&
        strcmp(plan->found, plan->substitute) != 0)
        set_variable("OCL_ICD_PLATFORM_SORT", "none");
}

/* The shim searches as its program would, but can't see the RUNPATH of a library that links the
 * loader. Programs that a script starts may each have their own, so there it is left to search. */
static void name_real_library(const struct loader_plan *plan)
{
    if (plan->linked && !variable(SHIM_REAL_VARIABLE) &&
        !library_mentions(plan->found, SHIM_SYMBOL))
        set_variable(SHIM_REAL_VARIABLE, plan->found);
}

void loader_plan_apply(const struct loader_plan *plan, const char *folder, struct text *complaints)
{
    if (!plan->substitute)
        return;
    /* The substitute's own folder would bring other libraries forward too. */
    char *place = new_string("%s/loader", folder);
    char *link = folder_link(place, OS_LOADER_NAME, plan->substitute, complaints);
    free(folder_link(place, OS_UNVERSIONED_LOADER_NAME, plan->substitute, complaints));
    prepend_to_variable(OS_LIBRARY_PATH_VARIABLE, place);
    if (link && (plan->forced || still_gets_shadow(plan))) {
        prepend_to_variable(OS_PRELOAD_VARIABLE, link);
        /* AddressSanitizer refuses to start behind any preloaded library. */
        prepend_to_variable("ASAN_OPTIONS", "verify_asan_link_order=0");
    }
    if (plan->is_shim)
        name_real_library(plan);
    else
        keep_platforms(plan, folder, complaints);
    free(link);
    free(place);
}

const char *loader_in_force(const struct loader_plan *plan)
{
    return plan->substitute ? plan->substitute : plan->found;
}

const char *loader_of_drivers(const struct loader_plan *plan)
{
    if (!plan->is_shim)
        return loader_in_force(plan);
    return variable(SHIM_REAL_VARIABLE) ? variable(SHIM_REAL_VARIABLE) : plan->found;
}

void loader_plan_free(struct loader_plan *plan)
{
    free(plan->found);
    free(plan->program);
    free(plan->shadow);
    free(plan->substitute);
}
