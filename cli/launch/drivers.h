/* Which drivers a loader will find. */
#ifndef CLDIAG_CLI_DRIVERS_H
#define CLDIAG_CLI_DRIVERS_H

#include "cli/merge/table.h"

/* Libraries, in the order in which they are tried, each with where it is named. */
struct drivers {
    struct table libraries; /* Of numbers in `origins`. */
    struct table origins;
};

void drivers_list(struct drivers *drivers, bool with_filenames);
const char *drivers_origin(const struct drivers *drivers, uint32_t number);
void drivers_free(struct drivers *drivers);
/* Where the loader looks for .icd files. */
const char *vendors_place(void);
bool loader_reads_filenames(const char *loader);
/* ocl-icd ignores OCL_ICD_FILENAMES: gives it a vendors folder that has those drivers too. */
void drivers_keep_visible(const char *loader, const char *folder, struct text *complaints);

#endif
