#include "layer/base/unchecked.h"

#include "common/finding.h"
#include "layer/base/lock.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_NOTES = 128, MAX_NOTES_ALIKE = 16, MAX_IN_NOTICE = 3 };

static const char rules_of_whole_story[] = "unknown and released handles, arg.unset, and the rules "
                                           "on ordering, mapping and the contents of memory";

/* Static, because one of the causes is that memory ran out. */
static struct note {
    const char *what;
    char why[240];
    char remedy[160]; /* May be empty. */
} notes[MAX_NOTES];
static size_t note_count;

_Atomic bool track_is_lost;
static _Atomic bool out_of_memory;

static void add_note(const char *what, const char *remedy, const char *format, va_list arguments)
{
    struct note note = {.what = what};
    vsnprintf(note.why, sizeof note.why, format, arguments);
    snprintf(note.remedy, sizeof note.remedy, "%s", remedy ? remedy : "");
    lock_take(LOCK_UNCHECKED);
    size_t alike = 0;
    bool known = false;
    for (size_t i = 0; i < note_count && !known; i++) {
        if (!strcmp(notes[i].what, what)) {
            alike++;
            known = !strcmp(notes[i].why, note.why);
        }
    }
    if (alike == MAX_NOTES_ALIKE)
        snprintf(note.why, sizeof note.why, "more cases than are listed here");
    if (!known && alike <= MAX_NOTES_ALIKE && note_count < MAX_NOTES)
        notes[note_count++] = note;
    else if (!known && note_count == MAX_NOTES && remedy && !*notes[MAX_NOTES - 1].remedy)
        notes[MAX_NOTES - 1] = note; /* Lesser notes must not crowd out the notice. */
    lock_drop(LOCK_UNCHECKED);
}

void note_unchecked(const char *what, const char *why_format, ...)
{
    va_list arguments;
    va_start(arguments, why_format);
    add_note(what, NULL, why_format, arguments);
    va_end(arguments);
}

void note_unchecked_with_remedy(const char *what, const char *remedy, const char *why_format, ...)
{
    va_list arguments;
    va_start(arguments, why_format);
    add_note(what, remedy, why_format, arguments);
    va_end(arguments);
}

void lose_track(const char *why_format, ...)
{
    va_list arguments;
    va_start(arguments, why_format);
    track_is_lost = true;
    add_note(rules_of_whole_story, "check the rest of the program in a run that leaves this out",
             why_format, arguments);
    va_end(arguments);
}

void lose_track_with_remedy(const char *remedy, const char *why_format, ...)
{
    va_list arguments;
    va_start(arguments, why_format);
    track_is_lost = true;
    add_note(rules_of_whole_story, remedy, why_format, arguments);
    va_end(arguments);
}

void unchecked_add_json(struct text *text)
{
    lock_take(LOCK_UNCHECKED);
    text_add(text, ",\"unchecked\":[");
    for (size_t i = 0; i < note_count; i++) {
        text_add(text, i ? ",{\"what\":" : "{\"what\":");
        text_add_json(text, notes[i].what);
        text_add(text, ",\"why\":");
        text_add_json(text, notes[i].why);
        record_add_string(text, "remedy", notes[i].remedy);
        text_add_char(text, '}');
    }
    text_add_char(text, ']');
    lock_drop(LOCK_UNCHECKED);
}

static void add_lines(struct text *text, const struct note *note)
{
    text_format(text, "  not checked: %s: ", note->what);
    text_add_printable(text, note->why);
    if (*note->remedy) {
        text_add(text, "\n    fix: ");
        text_add_printable(text, note->remedy);
    }
    text_add_char(text, '\n');
}

void unchecked_add_text(struct text *text)
{
    lock_take(LOCK_UNCHECKED);
    for (size_t i = 0; i < note_count; i++)
        add_lines(text, &notes[i]);
    lock_drop(LOCK_UNCHECKED);
}

void unchecked_add_notice(struct text *text, const char *program)
{
    size_t shown = 0;
    lock_take(LOCK_UNCHECKED);
    for (size_t i = 0; i < note_count && shown < MAX_IN_NOTICE; i++) {
        if (!*notes[i].remedy)
            continue;
        if (!shown++) {
            text_add(text, "cldiag: notice: ");
            text_add_printable(text, program);
            text_add(text, " was not fully checked\n");
        }
        add_lines(text, &notes[i]);
    }
    if (shown && shown < note_count)
        text_format(text, "  and %zu more, which 'cldiag run' lists\n", note_count - shown);
    lock_drop(LOCK_UNCHECKED);
}

void note_out_of_memory(void)
{
    out_of_memory = true;
    lose_track_with_remedy("give the process more memory, or turn some rules off",
                           "the layer ran out of memory");
}

bool ran_out_of_memory(void)
{
    return out_of_memory;
}

void *allocate(size_t size)
{
    void *block = calloc(1, size ? size : 1);
    if (!block)
        note_out_of_memory();
    return block;
}

void *duplicate(const void *bytes, size_t size)
{
    void *block = allocate(size);
    return block && size ? memcpy(block, bytes, size) : block;
}
