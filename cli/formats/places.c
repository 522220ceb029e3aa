#include "cli/formats/places.h"

#include "cli/console.h"
#include "cli/formats/source_root.h"
#include "common/library_frames.h"
#include "os/files.h"

#include <stdlib.h>

const struct frame *best_frame(struct frames stack, const char *root)
{
    const struct frame *with_file = NULL;
    const bool skips_libraries = has_users_frame(stack);
    for (size_t i = 0; i < stack.count; i++) {
        const struct frame *frame = &stack.items[i];
        if (skips_libraries && frame->is_library)
            continue;
        struct text path = {0};
        bool own = frame->file && add_rooted_path(&path, frame->file, root);
        /* A relative path may as well be the C library's, so it has to be there to count. */
        if (own && *frame->file != '/') {
            char *whole = new_string("%s/%s", root, text_string(&path));
            own = os_is_regular_file(whole);
            free(whole);
        }
        text_free(&path);
        if (own)
            return frame;
        if (frame->file && !with_file)
            with_file = frame;
    }
    return with_file ? with_file : users_frame(stack);
}

const struct frame *best_place(const struct output *output, const struct kernel_place *inside,
                               struct frames stack)
{
    for (size_t i = 0; i < inside->count; i++) {
        const struct frame *frame = kernel_source_of(&output->kernel_sources, &inside->frames[i]);
        if (frame)
            return frame;
    }
    return best_frame(stack, output->source_root);
}

const struct frame *main_frame(const struct output *output, const struct finding *finding)
{
    const struct frame *frame = best_place(output, &finding->inside, finding->stack);
    for (size_t i = 0; !frame && i < finding->related_count; i++)
        frame = best_frame(finding->related[i].stack, output->source_root);
    return frame;
}
