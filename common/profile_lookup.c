#include "common/profile_lookup.h"

#include "common/profile_builtin.h"
#include "common/profile_clinfo.h"
#include "common/spelling.h"
#include "os/strings.h"

#include <errno.h>
#include <stdlib.h>

static void explain_unknown_name(const char *name, struct text *complaints)
{
    struct spelling spelling = {.typed = name};
    text_add(complaints, ": no such file or built-in profile (");
    for (size_t i = 0; i < builtin_profile_count; i++) {
        text_format(complaints, "%s%s", i ? ", " : "", builtin_profiles[i].name);
        spelling_offer(&spelling, builtin_profiles[i].name);
    }
    text_format(complaints, "); did you mean '%s'?\n", spelling.nearest);
}

static void load_one(struct profiles *list, const char *name, struct text *complaints)
{
    for (size_t i = 0; i < builtin_profile_count; i++) {
        if (!equals_in_any_case(name, builtin_profiles[i].name))
            continue;
        if (!profiles_add(list, &builtin_profiles[i]))
            text_add(complaints, "portable_to: out of memory\n");
        return;
    }

    struct lines lines;
    struct text why = {0};
    errno = 0;
    if (lines_open(&lines, name, &why)) {
        profiles_read(list, &lines, name, complaints);
        lines_close(&lines);
    } else {
        bool mistyped = errno == ENOENT && !strchr(name, '/');
        text_add(complaints, "portable_to: ");
        text_add_printable(complaints, name);
        if (mistyped)
            explain_unknown_name(name, complaints);
        else
            text_format(complaints, ": can't read the profile: %s\n", text_string(&why));
    }
    text_free(&why);
}

void profiles_load(struct profiles *list, const char *names, struct text *complaints)
{
    char *copy = string_copy(names), *rest = copy;
    if (!copy)
        text_add(complaints, "portable_to: out of memory\n");
    for (const char *name; (name = next_item(&rest, ","));)
        load_one(list, name, complaints);
    free(copy);
}
