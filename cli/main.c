/* The cldiag command: picks the subcommand. */
#include "cli/console.h"
#include "cli/options.h"
#include "common/spelling.h"

#include <stdlib.h>

static const struct command *const commands[] = {&run_command,     &report_command,
                                                 &replay_command,  &compare_command,
                                                 &explain_command, &doctor_command};

static void print_overview(FILE *stream)
{
    struct text page = {0};
    text_add(&page, "Usage: cldiag COMMAND [OPTION...]\n\n"
                    "Says what an OpenCL program did wrong, on which line, and how to mend it.\n\n"
                    "Commands:\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        text_format(&page, "  %s", commands[i]->name);
        add_wrapped(&page, commands[i]->summary, 12);
    }
    text_add(&page, "\nExamples:\n"
                    "  cldiag run -- ./solver input.dat\n"
                    "  cldiag run --sarif cldiag.sarif --junit cldiag.xml -- ctest -j8\n"
                    "  cldiag report --format github logs/*.jsonl\n"
                    "  cldiag replay cldiag-captures/blur-1 --source mended.cl\n"
                    "  cldiag compare recorded-on-pocl recorded-on-intel\n"
                    "  cldiag explain -52\n"
                    "  cldiag doctor ./solver\n\n"
                    "See 'cldiag COMMAND --help', 'cldiag --version' and 'man cldiag'.\n");
    flush_text(&page, stream);
    text_free(&page);
}

static int start(const char *name, char **words)
{
    struct spelling spelling = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (!strcmp(name, commands[i]->name))
            return command_start(commands[i], words);
        spelling_offer(&spelling, commands[i]->name);
    }
    if (spelling.distance <= 2)
        say(LEVEL_ERROR, "'%.80s' is not a command; did you mean '%s'?", name, spelling.nearest);
    else
        say(LEVEL_ERROR,
            "'%.80s' is not a command; to check a program, write 'cldiag run -- PROGRAM', or see "
            "'cldiag --help'",
            name);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    const char *word = argv[1];
    if (!strcmp(word, REPLAY_PROCESS_WORD))
        return command_start(&replay_process_command, argv + 2);
    if (!strcmp(word, "help") && argc > 2)
        return start(argv[2], (char *[]){"--help", NULL});
    if (!strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help"))
        print_overview(stdout);
    else if (!strcmp(word, "--version"))
        puts("cldiag " CLDIAG_VERSION);
    else
        return start(word, argv + 2);
    return close_output(stdout, "standard output") ? EXIT_SUCCESS : EXIT_USAGE;
}
