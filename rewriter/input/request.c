#include "rewriter/input/request.h"

#include "os/files.h"
#include "os/strings.h"
#include "rewriter/plan.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

struct request request = {.clang = "clang", .address_bits = 64};

static char *read_field(void)
{
    return os_read_string(stdin);
}

static void add_file(struct unit_request *unit, const char *name, bool is_embedded)
{
    struct source_file *file = make(sizeof *file);
    *file = (struct source_file){.name = name, .text = "", .is_embedded = is_embedded};
    LIST_ADD(unit->files, file);
}

static void take_unit_field(struct unit_request *unit, const char *key, char *value)
{
    if (!strcmp(key, "options")) {
        unit->options = value;
    } else if (!strcmp(key, "folder")) {
        unit->folder = *value ? value : unit->folder;
    } else if (!strcmp(key, "built_at")) {
        unit->built_at = strtoull(value, NULL, 10);
    } else if (is_one_of(key, "header file")) {
        add_file(unit, value, *key == 'h');
    } else if (!strcmp(key, "text") && unit->files.count) {
        unit->files.items[unit->files.count - 1]->text = value;
    } else if (!strcmp(key, "defined")) {
        char *name = string_cut(&value, "=");
        *map_slot(&unit->expansions, name) = value ? value : "";
    } else if (!strcmp(key, "undefined")) {
        *map_slot(&unit->undefined, value) = value;
    }
}

void request_read(void)
{
    struct unit_request *unit = NULL;
    for (char *key, *value; (key = read_field()) && (value = read_field());) {
        if (!strcmp(key, "kernel")) {
            request.kernel = value;
        } else if (!strcmp(key, "clang")) {
            request.clang = *value ? value : request.clang;
        } else if (!strcmp(key, "features")) {
            request.features = strtoul(value, NULL, 10);
        } else if (!strcmp(key, "address_bits")) {
            request.address_bits = strtoul(value, NULL, 10);
        } else if (!strcmp(key, "local_size")) {
            for (size_t i = 0; i < COUNT_OF(request.local_size); i++)
                request.local_size[i] = strtoul(value, &value, 10);
        } else if (!strcmp(key, "unit")) {
            unit = make(sizeof *unit);
            *unit = (struct unit_request){
                .main = {.name = "", .text = value}, .options = "", .folder = "/"};
            LIST_ADD(request.units, unit);
        } else if (unit) {
            take_unit_field(unit, key, value);
        }
    }
    if (!request.kernel || !unit)
        refuse("this program is for the layer's own use", "the request names no kernel or source");
}

static char *next_word(const char **at, bool keeps_quotes)
{
    struct text word = {0};
    bool is_quoted = false;
    for (; **at && (is_quoted || !isspace((unsigned char)**at)); ++*at) {
        if (**at == '\\' && ((*at)[1] == '"' || (*at)[1] == ' ')) {
            text_add_char(&word, *++*at);
            continue;
        }
        is_quoted ^= **at == '"';
        if (**at != '"' || keeps_quotes)
            text_add_char(&word, **at);
    }
    *at += strspn(*at, " \t\r\n\f\v");
    return finished(&word);
}

word_list option_words(const struct unit_request *unit, bool keeps_quotes)
{
    word_list words = {0};
    for (const char *at = unit->options; *at;) {
        bool keeps = keeps_quotes && starts_with(at, "-D");
        const char *word = next_word(&at, keeps);
        if (is_one_of(word, "-D -U -I"))
            word = formatted("%s%s", word, next_word(&at, keeps));
        LIST_ADD(words, word);
    }
    return words;
}
