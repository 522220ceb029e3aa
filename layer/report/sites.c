#include "layer/report/sites.h"

#include "common/cpp_names.h"
#include "common/hash.h"
#include "common/library_frames.h"
#include "common/lines.h"
#include "common/statements.h"
#include "layer/base/arena.h"
#include "layer/base/lock.h"
#include "layer/base/table.h"
#include "layer/state/builds.h"
#include "os/files.h"
#include "os/paths.h"
#include "os/strings.h"

/* Beyond a long run of library frames lies whatever started a test or a thread. */
enum { SITE_FRAMES = 4, LONGEST_LIBRARY_RUN = 6 };

static enum syntax syntax_of(const struct frame *frame)
{
    /* Compiled languages whose statements also end with the line. */
    static const char *const globs[] = {"*.pyx", "*.f", "*.f[0-9][0-9]", "*.go", "*.jl", "*.nim"};
    bool ends_with_line = frame->is_python;
    for (size_t i = 0; i < COUNT_OF(globs); i++)
        ends_with_line |= wildcards_match_in_any_case(globs[i], frame->file);
    return ends_with_line ? SYNTAX_PYTHON : SYNTAX_C;
}

/* Byte by byte, so that it is the same on every machine. */
static uint64_t hash_number(uint64_t hash, uint64_t number)
{
    for (int shift = 0; shift < 64; shift += 8)
        hash = hash_bytes(hash, &(unsigned char){(unsigned char)(number >> shift)}, 1);
    return hash;
}

static uint64_t hash_name(uint64_t hash, const struct frame *frame)
{
    const char *module = os_base_name(frame->module ? frame->module : "");
    struct text name = {0};
    if (frame->function && frame->file)
        add_bare_name(&name, frame->function);
    else if (frame->function)
        add_name_outline(&name, frame->function);
    else
        text_add_bytes(&name, module, strcspn(module, "."));
    hash = hash_string(hash, text_string(&name));
    text_free(&name);
    return hash;
}

/* Each file is read once, however many findings it has. */
struct source_file {
    struct table_entry entry;
    const char *path; /* Interned. */
    struct statements statements;
};

static const struct source_file *source_of(const struct frame *frame)
{
    static struct table files;
    assert_locked(LOCK_SYMBOLS);
    uint64_t hash = hash_word(0, (uintptr_t)frame->file);
    struct source_file *file = table_chain(&files, hash);
    while (file && file->path != frame->file)
        file = (struct source_file *)file->entry.next;
    if (file || !(file = allocate_for_good(sizeof *file)) || !table_add(&files, &file->entry, hash))
        return file;
    struct text source = {0};
    file->path = frame->file;
    if (os_is_regular_file(file->path) && os_read_file(file->path, LINES_MAX_BYTES, &source))
        file->statements = statements_read(text_string(&source), syntax_of(frame));
    text_free(&source);
    return file;
}

static uint64_t hash_statement(uint64_t hash, const struct frame *frame)
{
    /* Without the source, a site that moves with its line is better than one that hides others. */
    uint64_t digest = frame->line;
    lock_take(LOCK_SYMBOLS);
    const struct source_file *file = source_of(frame);
    if (file)
        statements_find(&file->statements, frame->line, frame->column, &digest);
    lock_drop(LOCK_SYMBOLS);
    return hash_number(hash, digest);
}

uint64_t digest_users_frames(struct frames stack)
{
    const bool skips_libraries = has_users_frame(stack);
    uint64_t hash = HASH_START;
    size_t with_line = 0, without_line = 0, library_run = 0;
    for (size_t i = 0; i < stack.count && with_line < SITE_FRAMES; i++) {
        const struct frame *frame = &stack.items[i];
        if (skips_libraries && frame->is_library) {
            if (with_line && ++library_run > LONGEST_LIBRARY_RUN)
                break;
        } else if (frame->file) {
            hash = hash_statement(hash_name(hash, frame), frame);
            with_line++;
            library_run = 0;
        } else if (!with_line && without_line++ < SITE_FRAMES) {
            hash = hash_name(hash, frame);
        }
    }
    return hash;
}

static bool find_statement_in(struct kernel_frame *frame, const char *source)
{
    return source && frame->text && source_has_line(source, frame->line, frame->text) &&
           digest_statement(source, SYNTAX_C, frame->line, frame->column, &frame->statement);
}

void find_kernel_statement(struct kernel_frame *frame, const struct recipe *recipe)
{
    bool found = false;
    for (size_t i = 0; !found && i < recipe->unit_count; i++) {
        const struct source_unit *unit = &recipe->units[i];
        found = find_statement_in(frame, unit->text);
        for (size_t j = 0; !found && j < unit->header_count; j++)
            found = find_statement_in(frame, unit->headers[j].text);
        for (size_t j = 0; !found && j < unit->file_count; j++)
            found = find_statement_in(frame, unit->files[j].text);
    }
}

static uint64_t hash_kernel_frame(uint64_t hash, const struct kernel_frame *frame)
{
    uint64_t digest = frame->statement ? frame->statement
                      : frame->text    ? digest_line(frame->text)
                                       : frame->line;
    return hash_number(hash_string(hash, frame->function), digest);
}

uint64_t site_of(const struct finding *finding, const char *rule, const char *subject,
                 uint64_t host, const struct kernel_place *inside)
{
    uint64_t hash = hash_string(hash_string(HASH_START, rule), finding->call);
    hash = hash_number(hash_string(hash_string(hash, finding->kernel), subject), host);
    for (size_t i = 0; inside && i < inside->count && i < SITE_FRAMES; i++)
        hash = hash_kernel_frame(hash, &inside->frames[i]);
    return hash;
}

uint64_t digest_users_addresses(struct frames stack)
{
    const bool skips_libraries = has_users_frame(stack);
    uint64_t hash = 0;
    for (size_t i = 0; i < stack.count; i++) {
        const struct frame *frame = &stack.items[i];
        if (skips_libraries && frame->is_library)
            continue;
        /* The compiler may copy a call, so a line is better than an address. */
        hash = hash_word(hash, (uintptr_t)(frame->file ? frame->file : frame->module));
        hash = hash_word(hash,
                         frame->file ? (uint64_t)frame->line << 32 | frame->column : frame->offset);
    }
    return hash;
}
