#include "cli/launch/drivers.h"

#include "cli/console.h"
#include "cli/launch/environment.h"
#include "cli/launch/folder.h"
#include "cli/launch/libraries.h"
#include "common/lines.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/names.h"
#include "os/paths.h"
#include "os/process.h"

#include <errno.h>
#include <stdlib.h>

#define FILENAMES "OCL_ICD_FILENAMES"
#define VENDORS "OCL_ICD_VENDORS"

/* The dynamic linker knows a library by its file, whichever name or link leads there. */
static bool is_new_file(struct drivers *drivers, const char *library)
{
    char *path = strchr(library, '/') ? new_string("%s", library)
                                      : opened_library(os_program_path(), library);
    struct os_file_facts facts;
    bool added = true;
    if (path && os_file_facts(path, &facts))
        table_add(&drivers->files, &facts.id, sizeof facts.id, &added);
    free(path);
    return added;
}

static void add_driver(struct drivers *drivers, const char *library, const char *origin)
{
    if (!is_new_file(drivers, library)) {
        drivers->has_repeats = true;
        return;
    }
    bool added;
    uint32_t number = table_add_string(&drivers->libraries, library, &added);
    if (added)
        *(uint32_t *)table_value(&drivers->libraries, number) =
            table_add_string(&drivers->origins, origin, NULL);
}

static void add_from_file(const char *path, void *drivers)
{
    struct lines lines;
    struct text why = {0};
    if (os_is_regular_file(path) && lines_open(&lines, path, &why)) {
        const char *library = lines_next(&lines);
        if (library && *library)
            add_driver(drivers, library, path);
        lines_close(&lines);
    }
    text_free(&why);
}

static const char *usual_vendors_folder(void)
{
    return variable("OPENCL_VENDOR_PATH") ? variable("OPENCL_VENDOR_PATH") : OS_VENDORS_FOLDER;
}

const char *vendors_place(void)
{
    return variable(VENDORS) ? variable(VENDORS) : usual_vendors_folder();
}

bool loader_reads_filenames(const char *loader)
{
    return library_mentions(loader, FILENAMES);
}

/* ocl-icd also takes one .icd file, or a library, in place of a folder. */
static void add_single(struct drivers *drivers, const char *name)
{
    const char *suffix = strrchr(name, '.');
    if (suffix && !strcmp(suffix, ".icd")) {
        char *usual = new_string("%s/%s", usual_vendors_folder(), name);
        add_from_file(!strchr(name, '/') && os_is_regular_file(usual) ? usual : name, drivers);
        free(usual);
    } else if (strstr(os_base_name(name), OS_LIBRARY_ENDING)) {
        add_driver(drivers, name, VENDORS);
    }
}

void drivers_list(struct drivers *drivers, bool with_filenames)
{
    *drivers = (struct drivers){.libraries.value_size = sizeof(uint32_t)};
    if (with_filenames && variable(FILENAMES)) {
        char *list = new_string("%s", variable(FILENAMES));
        for (char *rest = list, *library; (library = next_item(&rest, ":"));)
            add_driver(drivers, library, FILENAMES);
        free(list);
    }
    if (!for_each_file(vendors_place(), ".icd", false, add_from_file, drivers))
        add_single(drivers, vendors_place());
}

const char *drivers_origin(const struct drivers *drivers, uint32_t number)
{
    return table_key(&drivers->origins, *(uint32_t *)table_value(&drivers->libraries, number));
}

void drivers_free(struct drivers *drivers)
{
    table_free(&drivers->libraries);
    table_free(&drivers->origins);
    table_free(&drivers->files);
}

void drivers_advise_vendors(struct text *advice)
{
    struct drivers drivers;
    drivers_list(&drivers, true);
    text_add(advice, VENDORS "=");
    if (drivers.libraries.count != 1)
        text_add(advice, "FOLDER, where FOLDER has a .icd file for each of ");
    for (uint32_t i = 0; i < drivers.libraries.count; i++)
        add_plain(advice, "%s%s", i ? ", " : "", table_key(&drivers.libraries, i));
    drivers_free(&drivers);
}

static bool write_line(const char *path, const char *line)
{
    FILE *file = fopen(path, "we");
    bool written = file && fprintf(file, "%s\n", line) > 0;
    return file && fclose(file) == 0 && written;
}

struct filling {
    const struct table *libraries;
    uint32_t next;
    bool failed;
};

static void fill_next(const char *path, void *context)
{
    struct filling *filling = context;
    if (filling->next < filling->libraries->count)
        filling->failed |= !write_line(path, table_key(filling->libraries, filling->next++));
}

/* Loaders take the files in the system's order, so they are made first and filled in that order. */
static bool write_vendors(const char *vendors, const struct table *libraries)
{
    struct filling filling = {libraries, .failed = !os_make_folders(vendors)};
    for (uint32_t i = 0; i < libraries->count && !filling.failed; i++) {
        char *path = new_string("%s%u.icd", vendors, i);
        filling.failed = !write_line(path, "");
        free(path);
    }
    return !filling.failed && for_each_file(vendors, ".icd", false, fill_next, &filling) &&
           !filling.failed;
}

static void export_vendors(const struct table *libraries, const char *folder,
                           struct text *complaints)
{
    char *vendors = new_string("%s/vendors/", folder);
    if (write_vendors(vendors, libraries))
        set_variable(VENDORS, vendors);
    else
        text_format(complaints, "can't list the drivers in %s: %s\n", vendors, strerror(errno));
    free(vendors);
}

void drivers_keep_visible(const char *loader, bool drop_repeats, const char *folder,
                          struct text *complaints)
{
    if (!(variable(FILENAMES) || drop_repeats) || loader_reads_filenames(loader))
        return;
    struct drivers drivers;
    drivers_list(&drivers, true);
    if (variable(FILENAMES) || drivers.has_repeats)
        export_vendors(&drivers.libraries, folder, complaints);
    drivers_free(&drivers);
}
