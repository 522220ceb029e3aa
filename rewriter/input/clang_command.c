#include "rewriter/input/clang_command.h"

#include "common/os.h"
#include "rewriter/input/device_macros.h"
#include "rewriter/plan.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_OUTPUT_BYTES = 64 << 20 };

static char *folder;
static word_list inputs;

static void remove_inputs(void)
{
    EACH (path, inputs)
        unlink(*path);
    if (folder)
        rmdir(folder);
    inputs = (word_list){0};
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
    const char *parent = getenv("TMPDIR");
    if (!folder &&
        !(folder = mkdtemp(formatted("%s/cldiag-XXXXXX", parent && *parent ? parent : "/tmp"))))
        refuse_for_temporary_files();
    struct text path = {0};
    os_add_absolute_path(&path, formatted("%s/%zu", folder, inputs.count));
    LIST_ADD(inputs, finished(&path));
    int descriptor = os_open(inputs.items[inputs.count - 1], O_WRONLY | O_CREAT | O_EXCL);
    if (descriptor < 0 || !os_write_all(descriptor, text, strlen(text)) || close(descriptor))
        refuse_for_temporary_files();
    return inputs.items[inputs.count - 1];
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

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output_path, O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, messages_path, O_WRONLY, 0);
    pid_t child;
    int status = -1, error = posix_spawnp(&child, argv[0], &actions, NULL, argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    while (!error && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;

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
    return (struct clang_result){status == 0, finished(&output),
                                 first_error(text_string(&messages))};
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
