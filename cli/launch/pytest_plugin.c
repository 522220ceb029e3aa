/* pytest finds the plugin by an entry point on PYTHONPATH. PYTEST_PLUGINS would stop every pytest
 * that is given a PYTHONPATH of its own. */
#include "cli/launch/pytest_plugin.h"

#include "cli/console.h"
#include "cli/launch/environment.h"
#include "cli/launch/folder.h"
#include "os/folders.h"
#include "os/paths.h"
#include "os/process.h"

#include <stdlib.h>

void export_pytest_plugin(const char *folder)
{
    static const char *const parts[] = {"cldiag_pytest.py", "cldiag_pytest.dist-info"};
    const char *command = os_program_path();
    int length = (int)(os_base_name(command) - command);
    char *built = new_string("%.*scldiag-pytest", length, command);
    char *installed = new_string("%.*s" CLDIAG_BIN_TO_DATA "/cldiag/pytest", length, command);
    /* Through links, so that Python leaves no cache in the installed tree. */
    char *links = new_string("%s/pytest", folder);
    const char *home = os_is_folder(built) ? built : installed;
    struct text ignored = {0};
    for (size_t i = 0; os_is_folder(home) && i < COUNT_OF(parts); i++) {
        char *target = new_string("%s/%s", home, parts[i]);
        free(folder_link(links, parts[i], target, &ignored));
        free(target);
    }
    if (os_is_folder(home) && !ignored.length)
        append_to_variable("PYTHONPATH", links);
    text_free(&ignored);
    free(links);
    free(installed);
    free(built);
}
