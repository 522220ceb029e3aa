#include "common/placeholders.h"

#include "os/paths.h"
#include "os/process.h"

#include <stdlib.h>

void add_expanded_path(struct text *text, const char *pattern)
{
    for (; *pattern; pattern++) {
        if (*pattern != '%' || !pattern[1] || !strchr("pehr%", pattern[1])) {
            text_add_char(text, *pattern);
            continue;
        }
        pattern++;
        if (*pattern == 'p')
            text_add_signed(text, os_process_id());
        else if (*pattern == 'r')
            text_add_signed(text, process_rank() < 0 ? 0 : process_rank());
        else if (*pattern == 'e')
            text_add(text, os_base_name(os_program_path()));
        else
            text_add(text, *pattern == 'h' ? os_host_name() : "%");
    }
}

long process_rank(void)
{
    static const char *const variables[] = {"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK",
                                            "MV2_COMM_WORLD_RANK", "SLURM_PROCID"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value >= '0' && *value <= '9')
            return strtol(value, NULL, 10);
    }
    return -1;
}
