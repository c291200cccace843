/* What a skirmish bot is told, held against the true battle. */
#include "play/bot/command_json.h"
#include "play/bot/view_json.h"
#include "support/field.h"
#include "support/shell.h"

static struct cell cell_of(const json_t *pair)
{
    return (struct cell){(int)json_integer_value(json_array_get(pair, 0)),
                         (int)json_integer_value(json_array_get(pair, 1))};
}

/* By the true battle, and not by the view that the message was made from. One that falls or boards
 * before the side's eyes is named in that step. */
static bool may_be_named(const struct skirmish *battle, int side, int id, const bool *was_seen)
{
    const struct unit *unit = &battle->truth.units[id];
    return unit->side == side || battle->sightings[id].seen ||
           (was_seen && was_seen[id] && unit->presence != UNIT_ON_FIELD);
}

/* Returns how many times it names an enemy. */
static int check_names(const struct skirmish *battle, int side, json_t *value, const bool *was_seen)
{
    int named = 0;
    for (size_t i = 0; i < json_array_size(value); i++)
        named += check_names(battle, side, json_array_get(value, i), was_seen);
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member) {
        const bool is_id = text_same(key, "unit") || text_same(key, "target") ||
                           (text_same(key, "id") && json_object_get(value, "hp"));
        const int id = (int)json_integer_value(member);
        if (is_id && json_is_integer(member)) {
            EXPECT(may_be_named(battle, side, id, was_seen));
            named += battle->truth.units[id].side != side;
        }
        named += check_names(battle, side, member, was_seen);
    }
    return named;
}

static json_t *turn_for(struct skirmish_game *game, int side)
{
    json_t *turn = json_of_position(field_view(game, side));
    json_absorb(turn, json_of_commands(field_view(game, side),
                                       &game->side[side].army.intel.pathfinder->reach));
    return turn;
}

TEST(no_message_names_an_unseen_enemy)
{
    static const char *const names[] = {"ford", "escort", "patrol"};
    int named = 0, hidden = 0;
    for (int i = 0; i < test_size(3, 30); i++) {
        struct skirmish_game *game =
            field_of(scenario_named(names[i % COUNT_OF(names)]), "commander", "mob", i);
        const struct skirmish *battle = &game->battle;
        const int count = battle->truth.setup->unit_count;
        bool *was_seen = ARENA_NEW(&test_arena, bool, count);
        while (field_step(game)) {
            for (int side = 0; side < SIDES; side++) {
                json_t *events = json_of_events(field_view(game, side));
                named += check_names(battle, side, events, was_seen);
                json_decref(events);
            }
            for (int id = 0; id < count; id++) {
                was_seen[id] = battle->sightings[id].seen;
                hidden += !was_seen[id] && battle->truth.units[id].presence == UNIT_ON_FIELD;
            }
            if (battle->truth.actor != NOBODY) {
                const int side = battle->truth.units[battle->truth.actor].side;
                json_t *turn = turn_for(game, side);
                named += check_names(battle, side, turn, NULL);
                json_decref(turn);
            }
        }
    }
    ck_assert_int_gt(named, 1000);
    ck_assert_int_gt(hidden, 1000);
}

static struct skirmish_game *crowd(const char *hidden_at)
{
    struct skirmish_game *game = field_of(
        scenario_of(arena_format(
            &test_arena,
            "map: |\n  ...,...#..\n  ..+....#..\n  .#.....#..\n  .......#..\n  ...~...#..\n"
            "vehicles: {class: wagon, at: [2, 0]}\nsides:\n"
            "- squads: [{name: A, at: [2, 2], units: {sapper: 1}}, {name: B, at: [2, 3], units: "
            "{cleric: 1}}, {name: C, at: [0, 2], units: {archer: 1}}]\n"
            "- squads: [{name: X, at: [5, 2], units: {soldier: 1}}, {name: Y, at: %s, units: "
            "{soldier: 1}}]\n",
            hidden_at)),
        "human", "human", 1);
    field_rounds(game, 1);
    field_set(game, (struct tweak){SET_HP, 0, 5});
    return game;
}

TEST(where_an_unseen_enemy_stands_changes_no_message)
{
    struct skirmish_game *one = crowd("[8, 0]"), *other = crowd("[9, 4]");
    field_give_turn(one, 0);
    field_give_turn(other, 0);
    ck_assert(json_equal(json_kept(json_of_field(field_view(one, 0))),
                         json_kept(json_of_field(field_view(other, 0)))));
    ck_assert(json_equal(json_kept(turn_for(one, 0)), json_kept(turn_for(other, 0))));
    ck_assert_uint_eq(json_array_size(json_object_get(json_kept(turn_for(one, 0)), "enemies")), 1);
}

static enum forfeit answer(struct skirmish_game *game, const char *line,
                           struct unit_command *command)
{
    struct error why;
    return command_from_line(field_view(game, 0), &game->side[0].army.intel.pathfinder->reach, line,
                             command, &why);
}

static bool is_listed(const json_t *turn, struct cell to, enum verb verb, struct cell aim)
{
    const json_t *list = json_object_get(turn, verb_is_throw(verb) ? "throws" : "legal");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i), *aims = json_object_get(entry, "aims");
        if (!cell_same(cell_of(json_object_get(entry, "to")), to))
            continue;
        for (size_t j = 0; j < json_array_size(aims); j++)
            if (cell_same(cell_of(json_array_get(aims, j)), aim))
                return true;
        if (json_to_choice(json_object_get(entry, "action"), NAMES(verb_names)) == (int)verb &&
            (!verb_is_aimed(verb) || cell_same(cell_of(json_object_get(entry, "aim")), aim)))
            return true;
    }
    return false;
}

TEST(a_command_is_listed_exactly_if_it_is_accepted)
{
    enum { WIDTH = 10, CELLS = 50 };
    struct skirmish_game *game = crowd("[8, 0]");
    for (int id = 0; id < 2; id++) {
        field_give_turn(game, id);
        const json_t *turn = json_kept(turn_for(game, 0));
        int accepted = 0;
        for (int i = 0; i < CELLS * CELLS * VERBS; i++) {
            const struct cell to = {i % WIDTH, i % CELLS / WIDTH},
                              aim = {i / CELLS % WIDTH, i / CELLS % CELLS / WIDTH};
            const enum verb verb = (enum verb)(i / CELLS / CELLS);
            char line[100];
            TEXT_FORMAT(line, "{\"to\": [%d, %d], \"action\": \"%s\", \"aim\": [%d, %d]}", to.x,
                        to.y, verb_names[verb], aim.x, aim.y);
            struct unit_command command;
            const bool is_legal = answer(game, line, &command) == FORFEIT_NONE;
            EXPECT(is_legal == is_listed(turn, to, verb, aim));
            EXPECT(!is_legal || skirmish_allows(&game->battle, &command));
            accepted += is_legal;
        }
        ck_assert_int_gt(accepted, 1000);
    }
}

TEST(an_answer_may_be_short_and_a_bad_one_is_nonsense_or_illegal)
{
    static const struct {
        const char *line;
        enum forfeit fault;
    } cases[] = {
        {"Wait", FORFEIT_NONE},
        {"{\"action\": \"heal\", \"target\": 0, \"note\": 1}", FORFEIT_NONE},
        {"{\"to\": [2, 2], \"action\": \"heal\", \"target\": 0}", FORFEIT_NONE},
        {"{\"action\": \"debuff\", \"target\": 3, \"to\": null}", FORFEIT_NONE},
        {"", FORFEIT_NONSENSE},
        {"\377", FORFEIT_NONSENSE},
        {"{'action': 'wait'}", FORFEIT_NONSENSE},
        {"{\"to\": [2, 3]}", FORFEIT_NONSENSE},
        {"{\"to\": [2, 3, 4], \"action\": \"wait\"}", FORFEIT_NONSENSE},
        {"{\"action\": \"debuff\", \"target\": -1}", FORFEIT_NONSENSE},
        {"attack", FORFEIT_ILLEGAL},
        {"{\"action\": \"debuff\", \"target\": 4}", FORFEIT_ILLEGAL},
        {"{\"action\": \"debuff\", \"target\": 99}", FORFEIT_ILLEGAL},
        {"{\"to\": [2147483647, -2147483648], \"action\": \"wait\"}", FORFEIT_ILLEGAL},
        {"{\"action\": \"block\", \"aim\": [2147483647, 0]}", FORFEIT_ILLEGAL},
    };
    struct skirmish_game *game = crowd("[8, 0]");
    field_give_turn(game, 1);
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_msg(answer(game, cases[i].line, &(struct unit_command){0}) == cases[i].fault,
                      "%s", cases[i].line);
}
