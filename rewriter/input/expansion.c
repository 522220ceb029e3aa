#include "rewriter/input/expansion.h"

#include "os/files.h"
#include "os/strings.h"
#include "rewriter/input/clang_command.h"
#include "rewriter/input/device_macros.h"
#include "rewriter/plan.h"

#include <ctype.h>
#include <stdlib.h>

#define EMBEDDED_FOLDER "/cldiag-embedded-headers"
enum { MOST_HEADER_BYTES = 16 << 20, MOST_NESTING = 256 };

/* Macros with parameters would hide the program's own expressions from the parser. */
static const char standard_function_macros[] =
    "#undef __kernel_exec\n#undef kernel_exec\n#undef ATOMIC_VAR_INIT\n"
    "#define __kernel_exec(X, T) __kernel __attribute__((work_group_size_hint(X, 1, 1))) "
    "__attribute__((vec_type_hint(T)))\n"
    "#define kernel_exec(X, T) __kernel_exec(X, T)\n"
    "#define ATOMIC_VAR_INIT(value) (value)\n";

/* Without looking at the disk, where the file may be no more. */
static char *normal_path(const char *folder, const char *path)
{
    struct text normal = {0};
    char *rest = formatted("%s/%s", *path == '/' ? "" : folder, path);
    for (const char *part; (part = string_cut(&rest, "/"));) {
        if (!strcmp(part, ".."))
            while (normal.length && normal.data[--normal.length] != '/')
                continue;
        else if (*part && strcmp(part, ".") != 0)
            text_format(&normal, "/%s", part);
    }
    return normal.length ? finished(&normal) : "/";
}

static char *path_of(const struct source_file *file)
{
    return normal_path(file->is_embedded ? EMBEDDED_FOLDER : "/", file->name);
}

/* Shows Clang the files as they were at the build. */
static const char *write_overlay(const struct unit_request *unit)
{
    struct text overlay = {0};
    text_add(&overlay, "{\"version\": 0, \"use-external-names\": false, \"roots\": [");
    EACH (file, unit->files) {
        text_add(&overlay, file == unit->files.items ? "" : ",\n");
        text_add(&overlay, "{\"type\": \"file\", \"name\": ");
        text_add_json(&overlay, path_of(*file));
        text_add(&overlay, ", \"external-contents\": ");
        text_add_json(&overlay, clang_input((*file)->text));
        text_add(&overlay, "}");
    }
    text_add(&overlay, "]}\n");
    return clang_input(finished(&overlay));
}

static struct clang_result preprocess(const struct unit_request *unit, bool keeps_quotes)
{
    word_list arguments = clang_language_arguments(unit),
              options = option_words(unit, keeps_quotes);
    const char *macros = formatted("%s%s", device_macro_directives(unit), standard_function_macros);
    const char *const fixed[] = {"-E",           "-undef",
                                 "-nostdinc",    "-cl-no-stdinc",
                                 "-include",     clang_input(macros),
                                 "-ivfsoverlay", write_overlay(unit),
                                 "-I",           EMBEDDED_FOLDER};
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        LIST_ADD(arguments, fixed[i]);
    EACH (word, options) {
        if (starts_with(*word, "-I"))
            LIST_ADD(arguments, formatted("-I%s", normal_path(unit->folder, *word + 2)));
        else if ((starts_with(*word, "-D") || starts_with(*word, "-U")) && (*word)[2])
            LIST_ADD(arguments, *word);
        else if (starts_with(*word, "-cl-std=CLC++") || starts_with(*word, "-cl-std=clc++"))
            refuse("only OpenCL C is checked inside", "it is written in C++ for OpenCL");
    }
    LIST_ADD(arguments, formatted("-I%s", unit->folder));
    LIST_ADD(arguments, clang_input(unit->main.text));
    return clang_run(arguments);
}

/* One that a computed #include named, which the layer could not foresee. */
static struct source_file *read_from_disk(struct unit_request *unit, const char *path)
{
    struct text contents = {0};
    struct os_file_facts facts;
    if (!os_read_file(path, MOST_HEADER_BYTES, &contents) || !os_file_facts(path, &facts) ||
        facts.changed_ns > unit->built_at)
        refuse("include it by a name that is written out, or leave it in place",
               "'%s' has changed since the program was built", path);
    struct source_file *file = make(sizeof *file);
    *file = (struct source_file){.name = path, .text = finished(&contents)};
    LIST_ADD(unit->files, file);
    plan.header.reads_disk = true;
    return file;
}

static struct source_file *included_file(struct unit_request *unit, const char *name)
{
    const char *path = normal_path(unit->folder, name);
    EACH (file, unit->files)
        if (!strcmp(path_of(*file), path))
            return *file;
    return read_from_disk(unit, path);
}

/* Clang writes a byte that is not printable ASCII in octal. */
static char *marker_name(const char **at)
{
    struct text name = {0};
    for (++*at; **at && **at != '"'; ++*at) {
        if (**at == '\\' && isdigit((unsigned char)(*at)[1])) {
            text_add_char(&name, (char)strtoul(copy_of(*at + 1, 3), NULL, 8));
            *at += 3;
        } else {
            text_add_char(&name, *(*at += **at == '\\'));
        }
    }
    return finished(&name);
}

struct nesting {
    struct {
        struct source_file *file; /* NULL in what precedes the unit's text. */
        const char *marked_name;
    } files[MOST_NESTING];
    size_t depth;
    struct expanded_line next;
};

/* # 12 "file" FLAG, where flag 1 enters the file and 2 returns to it. */
static void follow_marker(struct nesting *nesting, struct unit_request *unit, const char *at)
{
    nesting->next.number = strtoul(at + 2, (char **)&at, 10);
    at++;
    const char *name = marker_name(&at);
    if (!nesting->files[0].file) {
        nesting->files[0].file = &unit->main;
        nesting->files[0].marked_name = name;
    } else if (starts_with(at, "\" 1") && nesting->depth + 1 < MOST_NESTING) {
        bool is_ours = *name == '<' || !nesting->files[nesting->depth].file;
        nesting->files[++nesting->depth].file = is_ours ? NULL : included_file(unit, name);
        nesting->files[nesting->depth].marked_name = name;
    } else if (starts_with(at, "\" 2") && nesting->depth) {
        nesting->depth--;
    }
    struct source_file *file = nesting->files[nesting->depth].file;
    nesting->next.file = file ? file : &unit->main;
    nesting->next.name = strcmp(name, nesting->files[nesting->depth].marked_name) != 0
                             ? name
                             : nesting->next.file->name;
}

/* The preprocessor leaves macros in a pragma, where they would now be undefined. */
static bool is_loop_hint_with_macro(const char *line, const char *end)
{
    line += strspn(line, " \t");
    if (starts_with(line, "#pragma clang loop"))
        return true;
    if (!starts_with(line, "#pragma unroll"))
        return false;
    for (const char *at = line + strlen("#pragma unroll"); at < end; at = after_token(at))
        if (identifier_length(at))
            return true;
    return false;
}

static struct expansion take_lines(struct unit_request *unit, const char *output)
{
    struct expansion expansion = {0};
    struct text text = {0};
    struct nesting *nesting = make(sizeof *nesting);
    nesting->next = (struct expanded_line){.file = &unit->main, .name = ""};
    for (const char *line = output, *end; *line; line = end + (*end != '\0')) {
        end = line + strcspn(line, "\n");
        if (starts_with(line, "# ") && isdigit((unsigned char)line[2])) {
            follow_marker(nesting, unit, line);
            continue;
        }
        if (end > line && !is_loop_hint_with_macro(line, end)) {
            nesting->next.offset = text.length;
            LIST_ADD(expansion.lines, nesting->next);
            text_add_bytes(&text, line, end - line);
            text_add_char(&text, '\n');
        }
        nesting->next.number++;
    }
    expansion.text = finished(&text);
    return expansion;
}

struct expansion expand_unit(struct unit_request *unit, bool keeps_quotes)
{
    for (;;) {
        size_t known_files = unit->files.count;
        struct clang_result result = preprocess(unit, keeps_quotes);
        struct expansion expansion = take_lines(unit, result.output);
        expansion.complaint = result.succeeded ? NULL : result.complaint;
        if (unit->files.count == known_files)
            return expansion;
        /* The new files may test further macros. */
        require_device_macros();
    }
}
