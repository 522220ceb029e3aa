#include "layer/base/unchecked.h"

#include "layer/base/lock.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_NOTES = 128, MAX_NOTES_ALIKE = 16 };

/* Static, because one of the causes is that memory ran out. */
static struct note {
    const char *what;
    char why[240];
} notes[MAX_NOTES];
static size_t note_count;

_Atomic bool track_is_lost;
static _Atomic bool out_of_memory;

static void add_note(const char *what, const char *format, va_list arguments)
{
    struct note note = {.what = what};
    vsnprintf(note.why, sizeof note.why, format, arguments);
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
    lock_drop(LOCK_UNCHECKED);
}

void note_unchecked(const char *what, const char *why_format, ...)
{
    va_list arguments;
    va_start(arguments, why_format);
    add_note(what, why_format, arguments);
    va_end(arguments);
}

void lose_track(const char *why_format, ...)
{
    va_list arguments;
    va_start(arguments, why_format);
    track_is_lost = true;
    add_note("unknown and released handles, arg.unset, and the rules on ordering, mapping and "
             "the contents of memory",
             why_format, arguments);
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
        text_add_char(text, '}');
    }
    text_add_char(text, ']');
    lock_drop(LOCK_UNCHECKED);
}

void unchecked_add_text(struct text *text)
{
    lock_take(LOCK_UNCHECKED);
    for (size_t i = 0; i < note_count; i++) {
        text_format(text, "  not checked: %s: ", notes[i].what);
        text_add_printable(text, notes[i].why);
        text_add_char(text, '\n');
    }
    lock_drop(LOCK_UNCHECKED);
}

void note_out_of_memory(void)
{
    out_of_memory = true;
    lose_track("the layer ran out of memory");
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
