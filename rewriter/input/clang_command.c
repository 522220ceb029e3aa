#include "rewriter/input/clang_command.h"

#include "os/children.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/paths.h"
#include "rewriter/input/device_macros.h"
#include "rewriter/plan.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_OUTPUT_BYTES = 64 << 20 };

static char *folder;
static size_t input_count;

static void remove_inputs(void)
{
    if (folder)
        os_remove_tree(folder);
    input_count = 0;
    folder = NULL;
}

_Noreturn static void refuse_for_temporary_files(void)
{
    const char *cause = strerror(errno);
    remove_inputs();
    refuse("set TMPDIR to a folder with room", "a temporary file can't be written: %s", cause);
}

const char *clang_input(const char *text)
{
    if (!folder) {
        struct text made = {0};
        os_add_absolute_path(&made, os_temporary_folder());
        if (!os_make_temporary_folder(&made))
            refuse_for_temporary_files();
        folder = finished(&made);
    }
    const char *path = formatted("%s/%zu", folder, input_count++);
    int descriptor = os_open_new(path);
    if (descriptor < 0 || !os_write_all(descriptor, text, strlen(text)) || !os_close(descriptor))
        refuse_for_temporary_files();
    return path;
}

static char *first_error(const char *messages)
{
    const char *error = strstr(messages, "error: ");
    error = error ? error + strlen("error: ") : messages;
    return copy_of(error, strcspn(error, "\n"));
}

struct clang_result clang_run(word_list arguments)
{
    const char *output_path = clang_input(""), *messages_path = clang_input("");
    char **argv = make((arguments.count + 2) * sizeof *argv);
    argv[0] = (char *)request.clang;
    memcpy(argv + 1, arguments.items, arguments.count * sizeof *argv);

    bool succeeded;
    int error = child_run_into_files(argv, output_path, messages_path, &succeeded);

    struct text output = {0}, messages = {0};
    bool is_whole = os_read_file(output_path, MOST_OUTPUT_BYTES, &output);
    os_read_file(messages_path, MOST_OUTPUT_BYTES, &messages);
    remove_inputs();
    if (error)
        refuse("install Clang (Debian: clang), or name it in the setting clang",
               "'%s' can't be started: %s", request.clang, strerror(error));
    if (!is_whole)
        refuse("leave this kernel out with the setting kernels",
               "its source has more than %d MiB after macros", MOST_OUTPUT_BYTES >> 20);
    return (struct clang_result){succeeded, finished(&output), first_error(text_string(&messages))};
}

word_list clang_language_arguments(const struct unit_request *unit)
{
    unsigned version = language_version(unit);
    /* No driver's later version adds syntax that Clang's 3.0 lacks. */
    version = version > 300 ? 300 : version;
    word_list arguments = {0};
    LIST_ADD(arguments, "-xcl");
    LIST_ADD(arguments, request.address_bits == 32 ? "--target=spir" : "--target=spir64");
    LIST_ADD(arguments, formatted("-cl-std=CL%u.%u", version / 100, version / 10 % 10));
    /* Also the warnings that newer versions of Clang take for errors. */
    LIST_ADD(arguments, "-Wno-everything");
    if (version == 300 && !has_generic_pointers(unit)) {
        LIST_ADD(arguments, "-Xclang");
        LIST_ADD(arguments, "-cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,"
                            "-__opencl_c_device_enqueue");
    }
    return arguments;
}
