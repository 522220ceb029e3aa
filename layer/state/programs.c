#include "layer/state/programs.h"

#include "layer/state/signatures.h"

#include <stdlib.h>

static void free_builds(struct build *build)
{
    for (struct build *older; build; build = older) {
        older = build->older;
        for (struct signature *signature = build->signatures, *next; signature; signature = next) {
            next = signature->next;
            signature_free(signature);
        }
        build_free(build);
    }
}

void program_prune_builds(struct program *program)
{
    lock_take(LOCK_PROGRAMS);
    struct build *earlier = program->build ? program->build->older : NULL;
    bool in_use = program->builds_under_way > 0;
    for (const struct build *build = earlier; build; build = build->older)
        for (const struct signature *signature = build->signatures; signature;
             signature = signature->next)
            in_use |= signature->kernel_count > 0;
    if (earlier && !in_use)
        program->build->older = NULL;
    lock_drop(LOCK_PROGRAMS);
    if (!in_use)
        free_builds(earlier);
}

void program_destroy(struct program *program)
{
    free_builds(program->build);
    recipe_release(program->ancestry);
    free(program->source);
    program->build = NULL;
    program->ancestry = NULL;
    program->source = NULL;
}
