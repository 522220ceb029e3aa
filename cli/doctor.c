/* cldiag doctor: says whether a program would be checked on this machine, and if not, why. */
#include "cli/console.h"
#include "cli/launch/drivers.h"
#include "cli/launch/environment.h"
#include "cli/launch/folder.h"
#include "cli/launch/handover.h"
#include "cli/launch/kernel_test.h"
#include "cli/launch/libraries.h"
#include "cli/launch/obstacles.h"
#include "cli/launch/self_test.h"
#include "cli/options.h"
#include "os/files.h"
#include "os/names.h"
#include "os/paths.h"
#include "os/process.h"

#include <stdlib.h>

struct visit {
    struct text page, problems;
    struct loader_plan plan;
    char *layer;
    char *program; /* NULL if none is named. */
};

static void add_problem(struct visit *visit, const char *cause, const char *fix)
{
    add_line(&visit->problems, "  %s", cause);
    add_line(&visit->problems, "    fix: %s", fix);
}

static void add_complaints(struct visit *visit, struct text *complaints, const char *fix)
{
    char *rest = *whole_string(complaints) ? complaints->data : NULL;
    for (char *line; (line = next_item(&rest, "\n"));)
        add_problem(visit, line, fix);
    text_free(complaints);
}

static void examine_layer(struct visit *visit)
{
    struct text complaints = {0};
    visit->layer = find_layer(&complaints);
    add_complaints(visit, &complaints, "keep the command and the layer where they were installed");
    add_line(&visit->page, "Layer");
    add_line(&visit->page, "  %s", visit->layer ? visit->layer : "missing");
    if (!variable("OPENCL_LAYERS")) {
        add_line(&visit->page, "  OPENCL_LAYERS is not set; cldiag run sets it");
        return;
    }
    char *list = new_string("%s", variable("OPENCL_LAYERS"));
    for (char *rest = list, *name; (name = next_item(&rest, ":"));) {
        struct text why = {0};
        add_line(&visit->page, "  OPENCL_LAYERS names %s", name);
        if (!library_loads(name, &why)) {
            char *cause = new_string("a layer in OPENCL_LAYERS does not load, which loaders don't "
                                     "report: %s",
                                     whole_string(&why));
            char *fix = visit->layer && strstr(name, "cldiag")
                            ? new_string("export OPENCL_LAYERS=%s", visit->layer)
                            : new_string("give its absolute path, or take it out");
            add_problem(visit, cause, fix);
            free(fix);
            free(cause);
        }
        text_free(&why);
    }
    free(list);
}

static void advise_substitute(struct visit *visit)
{
    const struct loader_plan *plan = &visit->plan;
    struct text fix = {0};
    text_format(&fix, "use cldiag run, which %s; or set " OS_PRELOAD_VARIABLE "=%s",
                plan->is_shim ? "puts the shim before it" : "replaces it", plan->substitute);
    if (!plan->is_shim && variable("OCL_ICD_FILENAMES") &&
        !loader_reads_filenames(plan->substitute)) {
        text_add(&fix, " and, since that one ignores OCL_ICD_FILENAMES, ");
        drivers_advise_vendors(&fix);
    }
    char *cause = new_string("the loader %s ignores layers, so OPENCL_LAYERS alone checks nothing",
                             plan->found);
    add_problem(visit, cause, whole_string(&fix));
    free(cause);
    text_free(&fix);
}

static void examine_loader(struct visit *visit, const char *name)
{
    const struct loader_plan *plan = &visit->plan;
    struct text *page = &visit->page;
    bool capable = plan->found && loader_takes_layers(plan->found);
    text_add(page, "\nLoader\n");
    if (!plan->found)
        add_line(page, "  none found");
    else if (plan->linked)
        add_line(page, "  %s gets %s", plan->program, plan->found);
    else if (name)
        add_line(page, "  %s links no loader; if it or a child opens one, that is %s", name,
                 plan->found);
    else
        add_line(page, "  a program gets %s", plan->found);
    if (plan->found)
        add_line(page, "  it %s layers", capable ? "loads" : "ignores");
    if (capable && plan->shadow)
        add_line(page, "  %s, which ignores layers, is installed too", plan->shadow);
    if (plan->is_shim)
        add_line(page, "  cldiag run calls it through the shim, %s", plan->substitute);
    else if (plan->substitute)
        add_line(page, "  cldiag run uses %s, which loads layers", plan->substitute);
    if (plan->found && !capable && plan->substitute && !plan->forced)
        advise_substitute(visit);

    struct os_file_facts facts;
    if (plan->linked && os_file_facts(plan->program, &facts) && facts.raises_privileges)
        add_problem(visit,
                    "the program is set-user-ID or set-group-ID, so a loader may ignore its "
                    "variables",
                    "check a copy without that bit");
}

static void examine_fit(struct visit *visit, const char *driver)
{
    struct text why = {0};
    char *old = visit->program ? library_in_the_way(visit->program, driver, &why) : NULL;
    if (old) {
        char *own = opened_library(os_program_path(), driver);
        char *newer = linked_library(own ? own : driver, os_base_name(old));
        char *cause = new_string(
            "the driver %s can't load in this program, which then sees none of its devices: %s",
            driver, whole_string(&why));
        char *fix = newer ? new_string("set " OS_PRELOAD_VARIABLE "=%s", newer)
                          : new_string("give the program a newer %s", os_base_name(old));
        add_line(&visit->page, "    it does not load in %s", visit->program);
        add_problem(visit, cause, fix);
        free(fix);
        free(cause);
        free(newer);
        free(own);
    }
    free(old);
    text_free(&why);
}

static void examine_drivers(struct visit *visit)
{
    const struct loader_plan *plan = &visit->plan;
    const char *loader = loader_of_drivers(plan);
    if (loader && !loader_reads_vendors(loader)) {
        text_add(&visit->page, "\nDrivers\n");
        add_line(&visit->page, "  %s reads no .icd files; it finds its devices itself", loader);
        return;
    }
    bool with_filenames =
        (plan->substitute && !plan->is_shim) || (loader && loader_reads_filenames(loader));
    struct drivers drivers;
    drivers_list(&drivers, with_filenames);
    text_add(&visit->page, "\nDrivers\n");
    for (uint32_t i = 0; i < drivers.libraries.count; i++) {
        const char *library = table_key(&drivers.libraries, i);
        struct text why = {0};
        add_line(&visit->page, "  %s, from %s", library, drivers_origin(&drivers, i));
        if (!library_loads(library, &why))
            add_line(&visit->page, "    it does not load: %s", whole_string(&why));
        else
            examine_fit(visit, library);
        text_free(&why);
    }
    if (!drivers.libraries.count)
        add_line(&visit->page, "  none in %s", vendors_place());
    if (!with_filenames && variable("OCL_ICD_FILENAMES"))
        add_line(&visit->page, "  OCL_ICD_FILENAMES is set, but this loader ignores it");
    drivers_free(&drivers);
}

static void examine_settings(struct visit *visit, struct arguments *arguments)
{
    const struct settings *settings = &arguments->settings;
    struct suppressions suppressions = {0};
    text_add(&visit->page, "\nSettings\n");
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const char *value = settings_text(settings, setting);
        const char *origin = settings->origin[setting]    ? settings->origin[setting]
                             : setting == SETTING_FAIL_ON ? "default; error under cldiag run"
                                                          : "default";
        add_line(&visit->page, "  %-15s = %-10s (%s)", setting_table[setting].name,
                 *value ? value : "none", origin);
    }
    check_named_files(settings, &suppressions, &arguments->complaints);
    add_complaints(visit, &arguments->complaints, "mend it; until then cldiag run won't start");
    suppressions_free(&suppressions);
}

/* Clang is optional, so its lack is a problem only where the settings ask for a kernel rule. */
static void examine_kernels(struct visit *visit, const struct settings *settings)
{
    struct setback setback = {0};
    text_add(&visit->page, "\nInside kernels, with checks = all\n");
    if (kernel_test(visit->layer, settings, &visit->page, &setback)) {
        add_line(&visit->page, "  kernels can be checked");
        return;
    }
    add_line(&visit->page, "  kernels can't be checked: %s", setback.reason);
    bool is_wanted = false;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        is_wanted |= settings->checks[rule] && rules[rule].area == AREA_KERNEL;
    if (is_wanted)
        add_problem(visit, setback.reason, setback.remedy);
    else
        add_line(&visit->page, "  to check them, %s", setback.remedy);
}

static void test_live(struct visit *visit, const char *folder)
{
    struct text devices = {0}, result = {0};
    struct obstacle obstacle;
    const char *loader = loader_in_force(&visit->plan);
    bool passed = loader && self_test(loader, folder, &devices, &result);
    text_format(&visit->page, "\nDevices\n%s", devices.length ? text_string(&devices) : "  none\n");
    text_format(&visit->page, "\nSelf-test, as under cldiag run\n  %s: %s\n",
                passed ? "passed" : "failed",
                loader ? whole_string(&result) : "there is no loader");
    if (!passed) {
        if (find_obstacle(&obstacle, &visit->plan, visit->layer))
            add_problem(visit, whole_string(&obstacle.cause), whole_string(&obstacle.fix));
        else
            add_problem(visit, whole_string(&result),
                        "see whether clinfo works, and try one driver at a time with "
                        "OCL_ICD_VENDORS");
        obstacle_free(&obstacle);
    }
    text_free(&result);
    text_free(&devices);
}

static void examine_live(struct visit *visit)
{
    struct text complaints = {0};
    char *folder = folder_create(&complaints);
    if (folder) {
        loader_plan_apply(&visit->plan, folder, &complaints);
        export_layer(visit->layer, folder, &complaints);
    }
    if (!complaints.length)
        test_live(visit, folder);
    add_complaints(visit, &complaints, "set TMPDIR to a folder that can be written");
    folder_remove(folder);
}

static int examine(struct visit *visit, struct arguments *arguments)
{
    text_add(&visit->page, "cldiag " CLDIAG_VERSION "\n\n");
    examine_layer(visit);
    examine_loader(visit, arguments->operands[0]);
    examine_drivers(visit);
    examine_settings(visit, arguments);
    if (visit->layer)
        examine_kernels(visit, &arguments->settings);
    flush_log_text(&visit->page, stdout);
    if (visit->layer)
        examine_live(visit);
    if (visit->problems.length)
        text_format(&visit->page, "\nProblems\n%s", whole_string(&visit->problems));
    else
        text_add(&visit->page, "\nNo problems found.\n");
    flush_log_text(&visit->page, stdout);
    if (!close_output(stdout, "standard output"))
        return EXIT_USAGE;
    return visit->problems.length ? EXIT_PROBLEM : EXIT_SUCCESS;
}

static int doctor_main(struct arguments *arguments)
{
    const char *name = arguments->operands[0];
    char *program = name ? find_program(name) : NULL;
    if (name && !program)
        return usage_error(&doctor_command, "'%.200s' is not a program that can be run", name);

    struct visit visit = {.program = program};
    struct text complaints = {0};
    loader_plan_make(&visit.plan, arguments->operands, arguments->options[OPTION_LOADER],
                     &complaints);
    int status = say_complaints(&complaints) ? examine(&visit, arguments) : EXIT_USAGE;
    loader_plan_free(&visit.plan);
    free(visit.layer);
    free(visit.program);
    text_free(&visit.problems);
    text_free(&visit.page);
    return status;
}

const struct command doctor_command = {
    .name = "doctor",
    .synopsis = "[OPTION...] [PROGRAM]",
    .summary = "Shows the loader, drivers and settings that a program gets, and tests that the "
               "layer works with them. It does not run the program.",
    .details = "Examples:\n"
               "  cldiag doctor\n"
               "  cldiag doctor ./solver\n\n"
               "Exit status: 0 if all is well, 1 if it found a problem, 2 for wrong usage.\n",
    .settings = ALL_SETTINGS,
    .runs_operands = true,
    .main = doctor_main,
};
