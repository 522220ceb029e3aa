/* The subcommands, and the command line that they share. */
#ifndef CLDIAG_CLI_OPTIONS_H
#define CLDIAG_CLI_OPTIONS_H

#include "common/settings.h"

enum option {
#define OPTION(id, name, commands, value, help) OPTION_##id,
#include "cli/options.def"
#undef OPTION
    OPTION_COUNT
};

struct arguments {
    const char *options[OPTION_COUNT]; /* NULL if not given; "" for a given switch. */
    struct settings settings;
    struct text complaints; /* About settings, a line each. */
    const char **baselines; /* This list and the next end with NULL. */
    char **operands;
};

#define SETTING_BIT(id) (UINT64_C(1) << SETTING_##id)
#define ALL_SETTINGS ((UINT64_C(1) << SETTING_COUNT) - 1)

struct command {
    const char *name;
    const char *synopsis;
    const char *summary;
    const char *details; /* Ends the help: examples and exit statuses. */
    uint64_t
        settings; /* Those that it takes as flags. With `checks`, files and variables count too. */
    bool runs_operands; /* Flags after the first operand are that program's. */
    int (*main)(struct arguments *arguments);
};

extern const struct command run_command, report_command, explain_command, doctor_command;
extern const struct command replay_command, compare_command;

/* The process that `cldiag replay` starts under the layer, and the word that selects it. */
extern const struct command replay_process_command;
#define REPLAY_PROCESS_WORD "--replay-process"

/* run.c. With `explains_failure`, the operands' command says itself why its status is not 0. */
int run_under_layer(struct arguments *arguments, bool explains_failure);

/* Parses `words`, which end with NULL, then prints the help or runs the command. */
int command_start(const struct command *command, char **words);
/* Says what is wrong and how to get help. Returns EXIT_USAGE. */
int usage_error(const struct command *command, const char *format, ...) PRINTF_LIKE(2);
/* Unlike the layer, the command fails on errors by default. */
enum level arguments_fail_on(const struct arguments *arguments);
bool arguments_want_color(const struct arguments *arguments, int descriptor);

#endif
