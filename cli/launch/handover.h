/* Checks the files that settings name, and hands the settings to processes that may be anywhere. */
#ifndef CLDIAG_CLI_HANDOVER_H
#define CLDIAG_CLI_HANDOVER_H

#include "common/settings.h"
#include "common/suppressions.h"

/* Complains of whatever the layer would complain of later, since under a run it stays quiet.
 * Loads the suppressions, unless each process has a file of its own. */
void check_named_files(const struct settings *settings, struct suppressions *suppressions,
                       struct text *complaints);
/* As variables, with absolute paths. Makes the outputs' folders. `folder` takes links to paths that
 * a list can't hold. */
void export_settings(const struct settings *settings, const char *folder, struct text *complaints);

#endif
