#include "support/diagram.h"

#include <ctype.h>

struct drawing {
    char map[2000], vehicles[200], units[SIDES][1000];
};

static void draw_sign(struct drawing *drawing, int sign, struct cell at)
{
    const struct armoury *armoury = &scenario_named("drill")->armoury;
    const struct unit_class *class = armoury->classes;
    while (class->sign != tolower(sign))
        EXPECT(++class < armoury->classes + armoury->class_count);
    const char *entry =
        arena_format(&test_arena, "{class: %s, at: [%d, %d]},", class->name, at.x, at.y);
    if (class->seats > 0)
        TEXT_APPEND(drawing->vehicles, "%s", entry);
    else
        TEXT_APPEND(drawing->units[islower(sign) != 0], "%s", entry);
}

static const struct scenario *scenario_drawn(const struct diagram *diagram)
{
    struct drawing drawing = {.map = ""};
    struct cell at = {0, 0};
    for (const char *sign = diagram->picture; *sign; sign++) {
        if (isalpha(*sign))
            draw_sign(&drawing, *sign, at);
        if (*sign == '/')
            TEXT_APPEND(drawing.map, "\n  ");
        else
            TEXT_APPEND(drawing.map, "%c", isalpha(*sign) ? '.' : *sign);
        at = *sign == '/' ? (struct cell){0, at.y + 1} : (struct cell){at.x + 1, at.y};
    }
    TEXT_APPEND(drawing.map, "\n  %.*s", at.x, "########################################");
    return scenario_of(arena_format(&test_arena,
                                    "sight: 10\nmap: |\n  %s\nvehicles: [%s]\nsides:\n"
                                    "- {squads: {name: A, units: [%s]}, tasks: {name: t, %s}}\n"
                                    "- {squads: {name: X, units: [%s]}}\n",
                                    drawing.map, drawing.vehicles, drawing.units[0],
                                    diagram->task ? diagram->task : "order: hold, aggression: 10",
                                    drawing.units[1]));
}

struct skirmish_game *diagram_game(const struct diagram *diagram, const char *brain)
{
    write_file("probe.yaml",
               arena_format(&test_arena, "battle: skirmish\nformations: off\n%s\n", brain));
    struct skirmish_game *game = field_against_statues(scenario_drawn(diagram), "./probe.yaml");
    for (int id = 0; id < game->scenario->setup.unit_count; id++) {
        struct unit unit = *field_unit(game, id);
        unit.facing = unit.side ? WEST : EAST;
        field_alter(game, id, &unit);
    }
    for (int i = 0; i < COUNT_OF(diagram->tweaks); i++)
        field_set(game, diagram->tweaks[i]);
    return game;
}

const char *brain_that_does(const char *steps)
{
    return arena_format(&test_arena,
                        "behaviours: {name: only, want: it}\ntasks: {it: [{method: so, do: [%s]}]}",
                        steps);
}

const char *diagram_turn(struct skirmish_game *game, int id)
{
    if (field_decide(game, id)->origin == ORIGIN_FAILED)
        return "fails";
    const struct unit_command *command = &game->command;
    const struct cell at = field_unit(game, id)->at;
    const char *verb = arena_format(&test_arena, "%d,%d %s", at.x, at.y, verb_names[command->verb]);
    return command->verb == VERB_WAIT
               ? verb
               : arena_format(&test_arena, "%s %d,%d", verb, command->aim.x, command->aim.y);
}
