#include "common/twin/rewriter.h"

#include "common/lines.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/hidden_child.h"
#include "os/names.h"
#include "os/paths.h"
#include "os/strings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define REWRITER_NAME "cldiag-rewrite"

enum { OLDEST_CLANG = 14, NEWEST_CLANG = 40 };

bool setback_set(struct setback *setback, const char *remedy, const char *reason_format, ...)
{
    va_list arguments;
    va_start(arguments, reason_format);
    vsnprintf(setback->reason, sizeof setback->reason, reason_format, arguments);
    va_end(arguments);
    snprintf(setback->remedy, sizeof setback->remedy, "%s", remedy);
    return false;
}

bool setback_out_of_memory(struct setback *setback)
{
    return setback_set(setback, "give the process more memory", "the layer ran out of memory");
}

static char *take_if_program(struct text *path)
{
    if (os_is_program(text_string(path)))
        return text_take(path);
    text_free(path);
    return NULL;
}

static char *program_in(const char *folder, size_t length, const char *name)
{
    struct text path = {0};
    text_format(&path, "%.*s/%s", (int)length, folder, name);
    return take_if_program(&path);
}

/* Relative entries are skipped: the working directory may be a stranger's. */
static char *program_on_path(const char *name)
{
    const char *folders = getenv("PATH");
    char *found = NULL;
    for (const char *at = folders ? folders : OS_PROGRAM_FOLDERS; *at && !found;) {
        size_t length = strcspn(at, ":");
        if (*at == '/')
            found = program_in(at, length, name);
        at += length + (at[length] == ':');
    }
    return found;
}

static char *find_clang(const char *name)
{
    if (strchr(name, '/')) {
        struct text path = {0};
        os_add_absolute_path(&path, name);
        return take_if_program(&path);
    }
    char *found = program_on_path(name);
    /* Debian's packages of one version bring only the numbered name. */
    for (int version = NEWEST_CLANG; !found && !strcmp(name, "clang") && version >= OLDEST_CLANG;
         version--) {
        char numbered[24];
        snprintf(numbered, sizeof numbered, "clang-%d", version);
        found = program_on_path(numbered);
    }
    return found;
}

bool rewriter_find(struct rewriter *rewriter, const char *layer_file, const char *clang,
                   struct setback *setback)
{
    /* Where it is built, and where it is installed. */
    static const char *const places[] = {REWRITER_NAME, "cldiag/" REWRITER_NAME};
    const char *slash = layer_file ? strrchr(layer_file, '/') : NULL;
    *rewriter = (struct rewriter){.clang = find_clang(clang)};
    for (size_t i = 0; slash && !rewriter->program && i < COUNT_OF(places); i++)
        rewriter->program = program_in(layer_file, (size_t)(slash - layer_file), places[i]);
    if (!rewriter->clang)
        return setback_set(setback, "install Clang, or name it in CLDIAG_CLANG",
                           "Clang was not found as '%s'", clang);
    return rewriter->program ||
           setback_set(setback,
                       "install Clang's headers (Debian: libclang-dev), and build and install "
                       "cldiag again",
                       REWRITER_NAME " is not beside the layer");
}

void rewriter_free(struct rewriter *rewriter)
{
    free(rewriter->program);
    free(rewriter->clang);
}

/* A private folder for one run, which is also the rewriter's TMPDIR. */
struct scratch {
    struct text folder, request, plan, errors;
};

static bool scratch_open(struct scratch *scratch, const struct text *request,
                         struct setback *setback)
{
    const char *parent = os_temporary_folder();
    os_add_absolute_path(&scratch->folder, parent);
    bool is_open = os_make_temporary_folder(&scratch->folder);
    if (is_open) {
        const char *folder = text_string(&scratch->folder);
        text_format(&scratch->request, "%s/request", folder);
        text_format(&scratch->plan, "%s/plan", folder);
        text_format(&scratch->errors, "%s/errors", folder);
        is_open =
            !scratch->request.failed && !scratch->plan.failed && !scratch->errors.failed &&
            os_write_private_file(text_string(&scratch->request), request->data, request->length);
    } else {
        scratch->folder.length = 0;
    }
    return is_open || setback_set(setback, "set TMPDIR to a folder that can be written",
                                  "no file can be written in %s: %s", parent, strerror(errno));
}

static void scratch_close(struct scratch *scratch)
{
    if (scratch->folder.length)
        os_remove_tree(text_string(&scratch->folder));
    text_free(&scratch->folder);
    text_free(&scratch->request);
    text_free(&scratch->plan);
    text_free(&scratch->errors);
}

static struct child_end run(const struct rewriter *rewriter, struct scratch *scratch,
                            unsigned seconds)
{
    /* No more, so that neither the program's preloads and layers nor CPATH reach Clang. */
    static const char *const inherited[] = {OS_NEEDED_VARIABLES};
    struct text variables[COUNT_OF(inherited) + 1] = {{0}};
    char *environment[COUNT_OF(variables) + 1] = {0};
    size_t count = 0;
    text_format(&variables[count++], OS_TEMPORARY_VARIABLE "=%s", text_string(&scratch->folder));
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        if (getenv(inherited[i]))
            text_format(&variables[count++], "%s=%s", inherited[i], getenv(inherited[i]));
    for (size_t i = 0; i < count; i++)
        environment[i] = (char *)text_string(&variables[i]);

    struct child_end end = hidden_child_run(&(struct hidden_child){
        .arguments = (char *[]){rewriter->program, NULL},
        .environment = environment,
        .input = text_string(&scratch->request),
        .output = text_string(&scratch->plan),
        .errors = text_string(&scratch->errors),
        .seconds = seconds,
#ifndef CLDIAG_SANITIZED /* A sanitizer reserves terabytes. */
        .memory_bytes = (uint64_t)REWRITER_MEMORY_MIB << 20,
#endif
        .file_bytes = (uint64_t)MAX_PLAN_MIB << 20,
    });
    for (size_t i = 0; i < count; i++)
        text_free(&variables[i]);
    return end;
}

static bool explain_end(struct child_end end, struct scratch *scratch, unsigned seconds,
                        struct setback *setback)
{
    struct text errors = {0};
    os_read_file(text_string(&scratch->errors), 4096, &errors);
    char *rest = *text_string(&errors) ? errors.data : NULL;
    const char *line = next_item(&rest, "\n"), *colon = line ? ": " : "";
    line = line ? line : "";
    setback->is_timeout = end.kind == CHILD_TIMED_OUT;
    if (end.kind == CHILD_TIMED_OUT)
        setback_set(setback, "raise the setting 'rewrite_timeout', or " LEAVE_KERNEL_OUT,
                    "the rewriter did not finish in %u second%s", seconds, plural(seconds));
    else if (end.kind == CHILD_NOT_STARTED)
        setback_set(setback, "install the libclang that cldiag was built with; see 'cldiag doctor'",
                    "the rewriter could not be started%s%s", colon,
                    strstr(line, ": ") ? strstr(line, ": ") + 2 : line);
    else if (end.kind == CHILD_WROTE_TOO_MUCH)
        setback_set(setback, LEAVE_KERNEL_OUT, "the rewriter's output passed the limit of %d MiB",
                    MAX_PLAN_MIB);
    else if (find_in_any_case(text_string(&errors), "out of memory"))
        setback_set(setback, LEAVE_KERNEL_OUT,
                    "the rewriter ran out of memory; its limit is %d MiB", REWRITER_MEMORY_MIB);
    else
        setback_set(setback, "try another version of Clang, or " LEAVE_KERNEL_OUT,
                    "the rewriter %s %d%s%s",
                    end.kind == CHILD_KILLED ? "crashed with signal" : "failed with status",
                    end.number, colon, line);
    text_free(&errors);
    return false;
}

static bool read_plan(struct scratch *scratch, struct text *answer, struct twin_plan *plan,
                      struct setback *setback)
{
    answer->length = 0;
    if (!os_read_file(text_string(&scratch->plan), (size_t)MAX_PLAN_MIB << 20, answer) ||
        !twin_plan_open(plan, answer->data, answer->length) || plan->header->status > TWIN_REFUSED)
        return setback_set(setback, "install the layer and " REWRITER_NAME " from one build",
                           "the rewriter's answer is damaged");
    if (plan->header->status != TWIN_REFUSED)
        return true;
    const char *remedy = twin_text(plan, plan->header->remedy);
    return setback_set(setback, *remedy ? remedy : LEAVE_KERNEL_OUT, "%s",
                       twin_text(plan, plan->header->reason));
}

bool rewriter_ask(const struct rewriter *rewriter, const struct text *request, unsigned seconds,
                  struct text *answer, struct twin_plan *plan, struct setback *setback)
{
    if (request->failed)
        return setback_out_of_memory(setback);
    if (request->length > (size_t)MAX_REQUEST_MIB << 20)
        return setback_set(setback, "split the program",
                           "its source and headers pass the limit of %d MiB", MAX_REQUEST_MIB);
    struct scratch scratch = {0};
    bool answered = scratch_open(&scratch, request, setback);
    if (answered) {
        struct child_end end = run(rewriter, &scratch, seconds);
        answered = end.kind == CHILD_EXITED && end.number == 0
                       ? read_plan(&scratch, answer, plan, setback)
                       : explain_end(end, &scratch, seconds, setback);
    }
    scratch_close(&scratch);
    return answered;
}
