#include "layer/trace/dump.h"

#include "layer/base/driver.h"
#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/report/sinks.h"
#include "layer/state/devices.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/paths.h"
#include "os/process.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

bool dumps_programs(void)
{
    return *option_text(SETTING_DUMP_DIR);
}

void dump_file(const struct program *program, const char *suffix, const void *bytes, size_t size)
{
    static _Atomic bool has_complained;
    struct text path = {0};
    option_add_path(&path, SETTING_DUMP_DIR);
    bool saved = os_make_folders(text_string(&path));
    text_format(&path, "/%s-%ld-program%" PRIu64 "%s", os_base_name(os_program_path()),
                os_process_id(), name_number(program->object.name), suffix);
    int descriptor = saved && !path.failed ? os_open_to_replace(text_string(&path)) : -1;
    saved = descriptor >= 0 && os_write_harmlessly(descriptor, bytes, size);
    if (!saved && !atomic_exchange(&has_complained, true)) {
        note_unchecked("dump_dir", "%s could not be written", text_string(&path));
        sink_complaint("can't write to dump_dir, %s: %s", text_string(&path), strerror(errno));
    }
    if (descriptor >= 0)
        os_close(descriptor);
    text_free(&path);
}

/* A program's second build is .2.options and so on; `part` numbers a device or header from 1. */
static void dump_part(const struct program *program, const char *word, size_t part,
                      const char *ending, const void *bytes, size_t size)
{
    struct text suffix = {0};
    if (program->build_count > 1)
        text_format(&suffix, ".%u", program->build_count);
    if (part)
        text_format(&suffix, ".%s%zu", word, part);
    text_add(&suffix, ending);
    dump_file(program, text_string(&suffix), bytes, size);
    text_free(&suffix);
}

static void dump_binaries(const struct program *program)
{
    size_t bytes;
    size_t *sizes = driver_program_block(HANDLE(program), CL_PROGRAM_BINARY_SIZES, &bytes);
    size_t count = bytes / sizeof *sizes;
    void **binaries = allocate(count * sizeof *binaries);
    bool has_room = binaries && count;
    for (size_t i = 0; has_room && i < count; i++)
        has_room = !sizes[i] || (binaries[i] = allocate(sizes[i])) != NULL;
    if (has_room && driver.clGetProgramInfo(HANDLE(program), CL_PROGRAM_BINARIES,
                                            count * sizeof *binaries, binaries, NULL) == CL_SUCCESS)
        for (size_t i = 0; i < count; i++)
            if (sizes[i])
                dump_part(program, "device", i + 1, ".bin", binaries[i], sizes[i]);
    for (size_t i = 0; binaries && i < count; i++)
        free(binaries[i]);
    free(binaries);
    free(sizes);
}

void dump_build(const struct program *program, const struct build *build, uint64_t devices,
                bool succeeded)
{
    const struct context *context = program->object.context;
    const char *build_options = build->options ? build->options : "";
    dump_part(program, "", 0, ".options", build_options, strlen(build_options));
    const struct source_unit *unit =
        program->origin == FROM_SOURCE && build->recipe ? build->recipe->units : NULL;
    for (size_t i = 0; unit && i < unit->header_count; i++)
        dump_part(program, "header", i + 1, ".h", unit->headers[i].text,
                  strlen(unit->headers[i].text));
    for (size_t i = 0; i < context->device_count; i++) {
        char *log = devices & device_bit(i)
                        ? driver_build_text(HANDLE(program), HANDLE(context->devices[i]),
                                            CL_PROGRAM_BUILD_LOG)
                        : NULL;
        if (log)
            dump_part(program, "device", i + 1, ".log", log, strlen(log));
        free(log);
    }
    if (succeeded)
        dump_binaries(program);
}
