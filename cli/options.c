#include "cli/options.h"

#include "cli/console.h"
#include "common/spelling.h"
#include "os/terminal.h"

#include <ctype.h>
#include <stdlib.h>

enum { HELP_COLUMN = 26 };

static const struct {
    const char *name, *commands, *value, *help;
} option_table[OPTION_COUNT] = {
#define OPTION(id, name, commands, value, help) {name, commands, value, help},
#include "cli/options.def"
#undef OPTION
};

/* An option or a setting, as the command line sees it. */
struct flag {
    char name[32];
    const char *value, *help;
    enum option option;   /* OPTION_COUNT for a setting. */
    enum setting setting; /* SETTING_COUNT for an option. */
};

struct flags {
    struct flag items[OPTION_COUNT + SETTING_COUNT];
    size_t count;
};

static void spell_as_flag(char *name, size_t size, const char *words)
{
    snprintf(name, size, "%.*s", (int)strcspn(words, "="), words);
    while ((name = strchr(name, '_')))
        *name = '-';
}

static void list_flags(const struct command *command, struct flags *flags)
{
    flags->count = 0;
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        if (!strstr(option_table[option].commands, command->name))
            continue;
        struct flag *flag = &flags->items[flags->count++];
        *flag = (struct flag){"", option_table[option].value, option_table[option].help, option,
                              SETTING_COUNT};
        spell_as_flag(flag->name, sizeof flag->name, option_table[option].name);
    }
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const struct setting_entry *entry = &setting_table[setting];
        if (!(command->settings >> setting & 1))
            continue;
        struct flag *flag = &flags->items[flags->count++];
        *flag = (struct flag){"", entry->values, entry->help, OPTION_COUNT, setting};
        spell_as_flag(flag->name, sizeof flag->name, entry->name);
    }
}

static const char *default_of(enum setting setting)
{
    if (setting == SETTING_FAIL_ON)
        return level_names[LEVEL_ERROR];
    return setting == SETTING_COUNT ? "" : setting_table[setting].initial;
}

static void print_help(const struct command *command, const struct flags *flags)
{
    struct text page = {0};
    text_format(&page, "Usage: cldiag %s %s\n\n", command->name, command->synopsis);
    add_wrapped(&page, command->summary, 0);
    text_add(&page, "\nOptions:\n");
    for (size_t i = 0; i < flags->count; i++) {
        const struct flag *flag = &flags->items[i];
        if (flag->setting == 0)
            text_add(&page, "\nSettings (also CLDIAG_NAME, or cldiag.NAME in "
                            "cl_layer_settings.txt):\n");
        /* The help of fail_on gives its default here. */
        const char *initial = flag->setting == SETTING_FAIL_ON ? "" : default_of(flag->setting);
        char *help = *initial ? new_string("%s Default: %s.", flag->help, initial)
                              : new_string("%s", flag->help);
        text_format(&page, "  --%s%s%s", flag->name, *flag->value ? " " : "", flag->value);
        if (strlen(flag->name) + strlen(flag->value) + sizeof "  -- " >= HELP_COLUMN)
            text_add_char(&page, '\n');
        add_wrapped(&page, help, HELP_COLUMN);
        free(help);
    }
    text_format(&page, "\n%s", command->details);
    flush_text(&page, stdout);
    text_free(&page);
}

int usage_error(const struct command *command, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    say(LEVEL_ERROR, "%s", whole_string(&message));
    text_free(&message);
    fprintf(stderr, "Usage: cldiag %s %s\nSee 'cldiag %s --help'.\n", command->name,
            command->synopsis, command->name);
    return EXIT_USAGE;
}

static const struct flag *find_flag(const struct command *command, const struct flags *flags,
                                    const char *word)
{
    char name[64];
    spell_as_flag(name, sizeof name, word + strspn(word, "-"));
    struct spelling spelling = {.typed = name};
    for (size_t i = 0; i < flags->count; i++) {
        if (word[1] == '-' && !strcmp(name, flags->items[i].name))
            return &flags->items[i];
        spelling_offer(&spelling, flags->items[i].name);
    }
    usage_error(command, "'%.80s' is not an option of cldiag %s; did you mean '--%s'?", word,
                command->name, spelling.nearest);
    return NULL;
}

static void store(const struct flag *flag, const char *value, struct arguments *arguments)
{
    if (flag->option == OPTION_COUNT) {
        char *origin = new_string("--%s", flag->name);
        settings_set(&arguments->settings, flag->setting,
                     *value ? value : default_of(flag->setting), origin, &arguments->complaints);
        free(origin);
        return;
    }
    arguments->options[flag->option] = value;
    if (flag->option == OPTION_BASELINE) {
        const char **end = arguments->baselines;
        while (*end)
            end++;
        *end = value;
    }
}

/* How many words the flag took, or 0 after saying what is wrong. */
static size_t take_flag(const struct command *command, const struct flags *flags, char **words,
                        struct arguments *arguments)
{
    const struct flag *flag = find_flag(command, flags, words[0]);
    if (!flag)
        return 0;
    const char *equals = strchr(words[0], '=');
    bool followed = !equals && words[1] && strncmp(words[1], "--", 2) != 0;
    const char *value = equals ? equals + 1 : followed ? words[1] : NULL;
    if (!*flag->value && equals) {
        usage_error(command, "--%s takes no value", flag->name);
        return 0;
    }
    if (!*flag->value) {
        store(flag, "", arguments);
        return 1;
    }
    if (!value && !strcmp(flag->value, "off|on"))
        value = "on";
    if (!value || (!*value && flag->option != OPTION_COUNT)) {
        usage_error(command, "--%s needs a value: %s", flag->name, flag->value);
        return 0;
    }
    store(flag, value, arguments);
    return 1 + followed;
}

/* "-" is standard input, and "-52" an error code. */
static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]);
}

static int parse_and_run(const struct command *command, char **words, struct arguments *arguments)
{
    struct flags flags;
    list_flags(command, &flags);
    size_t operand_count = 0;
    for (bool flags_ended = false; *words;) {
        size_t taken = 1;
        if (flags_ended || !is_flag(*words)) {
            arguments->operands[operand_count++] = *words;
            flags_ended |= command->runs_operands;
        } else if (!strcmp(*words, "--")) {
            flags_ended = true;
        } else if (!strcmp(*words, "--help") || !strcmp(*words, "-h")) {
            print_help(command, &flags);
            return close_output(stdout, "the help") ? EXIT_SUCCESS : EXIT_USAGE;
        } else if (!(taken = take_flag(command, &flags, words, arguments))) {
            return EXIT_USAGE;
        }
        words += taken;
    }
    return command->main(arguments);
}

int command_start(const struct command *command, char **words)
{
    size_t count = 0;
    while (words[count])
        count++;
    struct arguments arguments = {.baselines = must_have(calloc(count + 1, sizeof(char *))),
                                  .operands = must_have(calloc(count + 1, sizeof(char *)))};
    settings_init(&arguments.settings);
    if (command->settings & SETTING_BIT(CHECKS))
        settings_load(&arguments.settings, &arguments.complaints);
    int status = parse_and_run(command, words, &arguments);
    settings_free(&arguments.settings);
    text_free(&arguments.complaints);
    free(arguments.baselines);
    free(arguments.operands);
    return status;
}

enum level arguments_fail_on(const struct arguments *arguments)
{
    const struct settings *settings = &arguments->settings;
    return settings->given[SETTING_FAIL_ON] ? settings->number[SETTING_FAIL_ON] : LEVEL_ERROR;
}

bool arguments_want_color(const struct arguments *arguments, int descriptor)
{
    unsigned color = arguments->settings.number[SETTING_COLOR];
    return color == COLOR_ALWAYS || (color == COLOR_AUTO && os_wants_color(descriptor));
}
