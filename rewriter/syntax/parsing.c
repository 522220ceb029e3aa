#include "rewriter/syntax/parsing.h"

#include "rewriter/input/clang_command.h"
#include "rewriter/input/positions.h"
#include "rewriter/plan.h"

#include <limits.h>

#define CLANG_REMEDY "a newer Clang may know it; or leave this kernel out with the setting kernels"
#define PRELUDE_NAME "/cldiag-prelude.h"

unsigned offset_of(CXSourceLocation location)
{
    unsigned offset = 0;
    clang_getExpansionLocation(location, NULL, NULL, NULL, &offset);
    return offset;
}

static bool lies_in(const struct unit *unit, CXSourceLocation location)
{
    CXFile file = NULL;
    clang_getExpansionLocation(location, &file, NULL, NULL, NULL);
    /* clang_File_isEqual takes all files that are only in memory for one. */
    return file && file == unit->file;
}

static bool is_in_unit(const struct unit *unit, CXCursor cursor)
{
    return lies_in(unit, clang_getCursorLocation(cursor));
}

static enum CXChildVisitResult add_child(CXCursor cursor, CXCursor parent, CXClientData list)
{
    (void)parent;
    LIST_ADD(*(cursor_list *)list, cursor);
    return CXChildVisit_Continue;
}

cursor_list children_of(CXCursor cursor)
{
    cursor_list children = {0};
    clang_visitChildren(cursor, add_child, &children);
    return children;
}

static const char *clang_headers(void)
{
    static const char *folder;
    if (!folder) {
        word_list arguments = {0};
        LIST_ADD(arguments, "-print-resource-dir");
        const char *output = clang_run(arguments).output;
        folder = formatted("%.*s/include", (int)strcspn(output, "\n"), output);
    }
    return folder;
}

struct reinterpretable {
    const char *name;
    unsigned size;
};

/* Clang's header makes as_float and its kin macros, which would hide their operands' places. */
static char *prelude_for(const char *text, bool has_all_built_ins)
{
    static const struct reinterpretable scalars[] = {
        {"char", 1}, {"uchar", 1}, {"short", 2}, {"ushort", 2}, {"half", 2},  {"int", 4},
        {"uint", 4}, {"float", 4}, {"long", 8},  {"ulong", 8},  {"double", 8}};
    static const unsigned widths[] = {1, 2, 3, 4, 8, 16};
    LIST(struct reinterpretable) types = {0};
    for (size_t i = 0; i < COUNT_OF(scalars); i++)
        for (size_t j = 0; j < COUNT_OF(widths); j++)
            LIST_ADD(types, (struct reinterpretable){
                                j ? formatted("%s%u", scalars[i].name, widths[j]) : scalars[i].name,
                                scalars[i].size * (widths[j] == 3 ? 4 : widths[j])});
    struct text prelude = {0};
    /* Clang 14 leaves this feature of OpenCL C 3.0 for the driver to define. */
    text_add(&prelude, "#define __opencl_c_work_group_collective_functions 1\n");
    text_format(&prelude, "#include \"%s/%s\"\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n",
                clang_headers(), has_all_built_ins ? "opencl-c.h" : "opencl-c-base.h");
    EACH (to, types) {
        if (!strstr(text, formatted("as_%s", to->name)))
            continue;
        text_format(&prelude, "#undef as_%s\n", to->name);
        EACH (from, types)
            if (from->size == to->size)
                text_format(&prelude, "%s __attribute__((overloadable)) as_%s(%s);\n", to->name,
                            to->name, from->name);
    }
    return finished(&prelude);
}

static void parse(struct unit *unit, bool has_all_built_ins)
{
    static CXIndex index;
    static unsigned count;
    index = index ? index : clang_createIndex(0, 0);
    const char *text = unit->expansion.text, *prelude = prelude_for(text, has_all_built_ins);
    /* Its name is part of what identifies a static function. */
    const char *name = formatted("/cldiag-unit-%u.cl", count++);
    struct CXUnsavedFile files[] = {{name, text, strlen(text)},
                                    {PRELUDE_NAME, prelude, strlen(prelude)}};
    word_list arguments = clang_language_arguments(unit->request);
    const char *const fixed[] = {"-nostdinc", "-cl-no-stdinc", "-ferror-limit=0",
                                 "-include",  PRELUDE_NAME,    "-fbracket-depth=2048"};
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        LIST_ADD(arguments, fixed[i]);
    if (!has_all_built_ins) {
        LIST_ADD(arguments, "-Xclang");
        LIST_ADD(arguments, "-fdeclare-opencl-builtins");
    }
    if (clang_parseTranslationUnit2(index, name, arguments.items, (int)arguments.count, files,
                                    COUNT_OF(files), CXTranslationUnit_KeepGoing, &unit->parsed))
        refuse(CLANG_REMEDY, "libclang could not parse its source");
    unit->file = clang_getFile(unit->parsed, name);
}

/* Errors outside the unit's text count as being at its start. */
static const char *first_error(const struct unit *unit, unsigned start, unsigned end)
{
    unsigned count = clang_getNumDiagnostics(unit->parsed);
    for (unsigned i = 0; i < count; i++) {
        CXDiagnostic diagnostic = clang_getDiagnostic(unit->parsed, i);
        CXSourceLocation location = clang_getDiagnosticLocation(diagnostic);
        unsigned offset = lies_in(unit, location) ? offset_of(location) : 0;
        if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error && offset >= start &&
            offset < end)
            return formatted("%s: %s", position_label(&unit->expansion, offset),
                             take_string(clang_getDiagnosticSpelling(diagnostic)));
    }
    return NULL;
}

void require_no_errors(const struct unit *unit, unsigned start, unsigned end)
{
    const char *error = first_error(unit, start, end);
    if (error)
        refuse(CLANG_REMEDY, "Clang refuses its source (%s)", error);
}

/* Versions of Clang differ on whether a declaration begins with its attributes. */
static unsigned start_with_attributes(const char *text, unsigned earliest, unsigned start)
{
    unsigned found = earliest;
    for (const char *at = text + earliest; at < text + start;) {
        bool ends_something = strchr(";}#", *at);
        at = *at == '#' ? at + strcspn(at, "\n") : after_token(at);
        found = ends_something ? at - text : found;
    }
    return found + strspn(text + found, " \t\n");
}

static void list_functions(struct unit *unit)
{
    unsigned reached = 0, checked = 0;
    cursor_list declarations = children_of(clang_getTranslationUnitCursor(unit->parsed));
    EACH (cursor, declarations) {
        CXSourceRange extent = clang_getCursorExtent(*cursor);
        unsigned start = offset_of(clang_getRangeStart(extent));
        unsigned end = offset_of(clang_getRangeEnd(extent));
        /* Clang lists the built-ins that it declares on demand, with no text of their own. */
        if (cursor->kind != CXCursor_FunctionDecl || !is_in_unit(unit, *cursor) ||
            start < reached || !lies_in(unit, clang_getRangeStart(extent)) ||
            start >= offset_of(clang_getCursorLocation(*cursor)))
            continue;
        struct function_text function = {
            *cursor, start_with_attributes(unit->expansion.text, reached, start),
            offset_of(clang_getCursorLocation(*cursor)), end, clang_isCursorDefinition(*cursor)};

        LIST_ADD(unit->functions, function);
        reached = end;
        if (function.is_definition) {
            require_no_errors(unit, checked, function.start);
            checked = end;
        }
    }
    require_no_errors(unit, checked, UINT_MAX);
}

static bool try_to_parse(struct unit *unit, bool keeps_quotes, bool has_all_built_ins)
{
    unit->expansion = expand_unit(unit->request, keeps_quotes);
    if (unit->expansion.complaint)
        refuse(CLANG_REMEDY, "Clang's preprocessor refuses its source (%s)",
               unit->expansion.complaint);
    parse(unit, has_all_built_ins);
    return !first_error(unit, 0, UINT_MAX);
}

struct unit *parse_unit(struct unit_request *source)
{
    struct unit *unit = make(sizeof *unit);
    unit->request = source;
    /* The full header is slow to read, but has the vendors' functions. */
    if (!try_to_parse(unit, false, false) &&
        !(strchr(source->options, '"') && try_to_parse(unit, true, false)))
        try_to_parse(unit, false, true);
    list_functions(unit);
    return unit;
}
