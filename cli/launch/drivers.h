/* Which drivers a loader will find. */
#ifndef CLDIAG_CLI_DRIVERS_H
#define CLDIAG_CLI_DRIVERS_H

#include "cli/merge/table.h"

/* Libraries, in the order in which they are tried, each once and with where it is first named. */
struct drivers {
    struct table libraries; /* Of numbers in `origins`. */
    struct table origins;
    struct table files;
    bool has_repeats; /* Some file is named more than once. */
};

void drivers_list(struct drivers *drivers, bool with_filenames);
const char *drivers_origin(const struct drivers *drivers, uint32_t number);
void drivers_free(struct drivers *drivers);
/* Where the loader looks for .icd files. */
const char *vendors_place(void);
bool loader_reads_filenames(const char *loader);
/* Adds the value of OCL_ICD_VENDORS that stands in for OCL_ICD_FILENAMES and hides no driver. */
void drivers_advise_vendors(struct text *advice);
/* ocl-icd ignores OCL_ICD_FILENAMES, and lists a driver for each of its names. Gives it a vendors
 * folder with every driver once, if that variable is set or there are repeats to drop. */
void drivers_keep_visible(const char *loader, bool drop_repeats, const char *folder,
                          struct text *complaints);

#endif
