#include "cli/command.h"

static void print_options(FILE *out, const char *heading, uint64_t options)
{
    if (options)
        fprintf(out, "\n%s\n", heading);
    for (int i = 0; i < OPTION_COUNT; i++) {
        const struct option_row *row = &options_table[i];
        char usage[48];
        TEXT_FORMAT(usage, "--%s %s", row->name, row->value ? row->value : "");
        if (options >> i & 1)
            fprintf(out, "  %-26s %s\n", usage, row->help);
    }
}

static void print_commands(FILE *out)
{
    fputs("Feint: duels and skirmishes against an AI whose habits you can read.\n\n"
          "usage: feint [COMMAND] [OPTION...]\n\n",
          out);
    fprintf(out, "  %-26s %s\n", "(none)", title_command.summary);
    for (int i = 0; commands[i]; i++) {
        char usage[48];
        TEXT_FORMAT(usage, "%s %s", commands[i]->name, commands[i]->operands);
        fprintf(out, "  %-26s %s\n", usage, commands[i]->summary);
    }
    fputs("\nA player (A, B, PLAYER) is one of:\n"
          "  veteran, ./mine.yaml       a brain, by name or path; see 'feint list'\n"
          "  veteran:chain.capacity=2   the same with settings or numbers changed\n"
          "  veteran:stock              the brain as its file has it\n"
          "  random                     any legal action\n"
          "  script:charge,attack       these actions in a loop; script:@FILE reads them\n"
          "  perfect                    the solved duel\n"
          "  reader                     the same, with the best reply to each tell\n"
          "  exec:COMMAND               an external bot; see 'man feint-bot'\n"
          "  Ada=PLAYER                 any of these, under that name\n",
          out);
}

void help_print(FILE *out, const struct command *command)
{
    if (command == &title_command)
        print_commands(out);
    else
        fprintf(out, "feint %s: %s\n\nusage: feint %s [OPTION...] %s\n", command->name,
                command->summary, command->name, command->operands);
    print_options(out, "Options:", command->options);
    print_options(out, "Options of every command:", COMMON_OPTIONS);
    fputs("\n'feint COMMAND --help' shows a command's options, and 'man feint' the manual.\n", out);
}
