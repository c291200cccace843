#include "cli/command.h"
#include "load/roster.h"
#include "mind/duellist.h"

static bool list_brains(struct call *call)
{
    struct roster roster;
    if (!roster_load(&call->arena, &roster, &call->error))
        return false;
    puts("Brains");
    for (int i = 0; i < roster.count; i++)
        text_line(stdout, "  %-12s %s", roster.brains[i]->id, roster.brains[i]->brain.about);
    return true;
}

static void list_vocabulary(const struct vocabulary *vocabulary)
{
    printf("Facts of a %s\n", vocabulary->name);
    for (int i = 0; i < vocabulary->count; i++) {
        const struct fact *fact = &vocabulary->facts[i];
        printf("  %-18s %s", fact->name, fact->help);
        for (int value = 0; value < fact->value_count; value++)
            printf("%s%s", value ? ", " : ": ", fact->values[value]);
        putchar('\n');
    }
}

static bool list_facts(struct call *call)
{
    (void)call;
    list_vocabulary(duellist_language.vocabulary);
    return true;
}

static enum status run(struct call *call)
{
    static const struct {
        const char *name;
        bool (*print)(struct call *call);
    } lists[] = {{"brains", list_brains}, {"facts", list_facts}};

    const struct names names = NAMES_IN(lists, COUNT_OF(lists));
    const int only = call->operand_count ? names_find(names, call->operands[0]) : -1;
    if (call->operand_count && only < 0) {
        error_format_unknown(&call->error, "list", call->operands[0], names);
        return STATUS_BAD_INPUT;
    }
    for (int i = 0; i < names.count; i++) {
        if (only < 0 && i > 0)
            putchar('\n');
        if ((only < 0 || only == i) && !lists[i].print(call))
            return STATUS_BAD_INPUT;
    }
    return STATUS_OK;
}

const struct command list_command = {
    .name = "list",
    .operands = "[KIND]",
    .most = 1,
    .summary = "list the brains and facts",
    .run = run,
};
