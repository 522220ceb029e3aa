#include "cli/compare/recording.h"

#include "cli/console.h"
#include "os/confined_files.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>

static bool refuse_line(struct recording *recording, const char *why)
{
    if (!recording->why.length)
        text_format(&recording->why, "%s/" RECORDING_FILE ":%u is damaged: %s", recording->path,
                    recording->next.process, recording->next.line, why);
    return false;
}

/* False at the end. A last line without its newline was cut short when the process died. */
static bool read_record(struct recording *recording, struct loaded *loaded)
{
    loaded_free(loaded);
    if (recording->why.length || !fgets(recording->line, MOST_JSON_BYTES, recording->stream))
        return ferror(recording->stream) && refuse_line(recording, strerror(errno));
    size_t length = strlen(recording->line);
    recording->next.line++;
    recording->next.offset += length;
    if (!length || recording->line[length - 1] != '\n')
        return !feof(recording->stream) &&
               refuse_line(recording, "the line holds a zero byte, or is longer than 8 MiB");
    return loaded_parse(loaded, recording->line, length) ||
           refuse_line(recording, whole_string(&loaded->why));
}

/* False, with no complaint, past the last process. */
static bool open_process(struct recording *recording, uint32_t process)
{
    char name[32];
    snprintf(name, sizeof name, RECORDING_FILE, process);
    int descriptor = open_inside(recording->folder, name, false);
    if (descriptor < 0) {
        if (errno != ENOENT || process == 1)
            text_format(&recording->why, "%s is not a recording: can't read %s: %s%s",
                        recording->path, name, file_trouble(),
                        errno == ENOENT ? "; a program that launches no kernel leaves none" : "");
        return false;
    }
    if (recording->stream)
        fclose(recording->stream);
    recording->stream = must_have(os_stream_of_file(descriptor));
    recording->next = (struct place){.process = process};
    struct loaded start = {0};
    if (!read_record(recording, &start))
        refuse_line(recording, "its first line is missing");
    else if (!loaded_check_format(&start, RECORDING_FORMAT, RECORDING_VERSION))
        text_format(&recording->why, "can't read %s/%s: %s", recording->path, name,
                    whole_string(&start.why));
    json_decref(recording->start);
    recording->start = json_incref(start.json);
    loaded_free(&start);
    return !recording->why.length;
}

bool recording_open(struct recording *recording, const char *path)
{
    *recording = (struct recording){.path = path, .folder = folder_open(path)};
    if (recording->folder < 0) {
        text_format(&recording->why, "can't open the recording %s: %s", path, strerror(errno));
        return false;
    }
    recording->line = must_have(malloc(MOST_JSON_BYTES));
    recording_rewind(recording);
    return !recording->why.length;
}

void recording_rewind(struct recording *recording)
{
    recording->process_count = open_process(recording, 1);
    recording->ended_count = 0;
    recording->lost_launches = 0;
}

static bool has_type(const struct loaded *loaded, const char *type)
{
    const char *own = json_string_value(json_object_get(loaded->json, "type"));
    return own && !strcmp(own, type);
}

static bool read_launch(struct recording *recording, struct loaded *loaded)
{
    return loaded_read_launch(loaded, false) || refuse_line(recording, whole_string(&loaded->why));
}

bool recording_next(struct recording *recording, struct loaded *loaded, struct place *place)
{
    while (!recording->why.length) {
        *place = recording->next;
        if (!read_record(recording, loaded)) {
            if (recording->why.length || !open_process(recording, place->process + 1))
                return false;
            recording->process_count++;
        } else if (has_type(loaded, "launch")) {
            return read_launch(recording, loaded);
        } else if (has_type(loaded, "end")) {
            recording->ended_count++;
            recording->lost_launches +=
                (uint32_t)json_integer_value(json_object_get(loaded->json, "lost"));
        } else if (!json_is_string(json_object_get(loaded->json, "type"))) {
            refuse_line(recording, "'type' must be a string");
        }
    }
    return false;
}

bool recording_read_at(struct recording *recording, struct place place, struct loaded *loaded)
{
    if (place.process != recording->next.process && !open_process(recording, place.process))
        return refuse_line(recording, "it changed while it was being read");
    if (place.offset != recording->next.offset && !os_seek_stream(recording->stream, place.offset))
        return refuse_line(recording, strerror(errno));
    recording->next = place;
    return read_record(recording, loaded)
               ? read_launch(recording, loaded)
               : refuse_line(recording, "it changed while it was being read");
}

static bool load(struct recording *recording, struct contents *contents, size_t size)
{
    if (!contents->is_stored || contents->bytes)
        return true;
    char name[64];
    snprintf(name, sizeof name, RECORDING_DATA "/%s", contents->digest.text);
    const char *trouble = NULL;
    if (!(contents->bytes = map_inside(recording->folder, name, size)))
        trouble = file_trouble();
    else if (digests_are_available && strcmp(digest_without(contents->bytes, size, NULL, 0).text,
                                             contents->digest.text) != 0)
        trouble = "its bytes are not the ones that were recorded";
    if (trouble)
        text_format(&recording->why, "%s/%s is damaged: %s", recording->path, name, trouble);
    return !trouble;
}

bool recording_load_contents(struct recording *recording, struct loaded *loaded)
{
    for (size_t i = 0; i < loaded->launch.memory_count; i++) {
        struct stored_memory *memory = &loaded->launch.memories[i];
        if (!load(recording, &memory->before, memory->size) ||
            !load(recording, &memory->after, memory->size))
            return false;
    }
    return true;
}

void recording_close(struct recording *recording)
{
    if (recording->stream)
        fclose(recording->stream);
    if (recording->folder >= 0)
        os_close(recording->folder);
    json_decref(recording->start);
    free(recording->line);
    text_free(&recording->why);
}
