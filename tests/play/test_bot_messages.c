/* What a skirmish bot is told, held against the true battle. */
#include "play/bot/command_json.h"
#include "play/bot/skirmish_bot.h"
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

/* Parses what was written, which must be what Jansson itself would write. */
static json_t *parsed(struct json_writer *out)
{
    json_t *value = json_loadb(out->text, out->size, JSON_REJECT_DUPLICATES, NULL);
    EXPECT(value);
    char *again = json_dumps(value, 0);
    EXPECT(strlen(again) == out->size && memcmp(again, out->text, out->size) == 0);
    free(again);
    writer_free(out);
    return value;
}

static json_t *turn_for(struct skirmish_game *game, int side)
{
    struct bot bot = {0};
    skirmish_bot_write_turn(&bot, &game->side[side].army);
    return parsed(&bot.outbox);
}

static json_t *events_for(struct skirmish_game *game, int side)
{
    struct json_writer out = {0};
    write_events(&out, NULL, field_view(game, side));
    return parsed(&out);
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
                json_t *events = events_for(game, side);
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

TEST(the_writer_escapes_text_and_takes_any_number)
{
    static const char *const texts[] = {"", "plain", "a \"b\" \\ c", "\033[2J\n", "Иван\177"};
    struct json_writer out = {0};
    writer_open(&out, NULL, '[');
    writer_cell(&out, NULL, (struct cell){INT_MIN, INT_MAX});
    for (int i = 0; i < COUNT_OF(texts); i++)
        writer_text(&out, NULL, texts[i]);
    writer_close(&out, ']');
    const json_t *list = json_kept(parsed(&out));
    ck_assert(cell_same(cell_of(json_array_get(list, 0)), (struct cell){INT_MIN, INT_MAX}));
    for (int i = 0; i < COUNT_OF(texts); i++)
        ck_assert_str_eq(json_string_value(json_array_get(list, (size_t)i + 1)), texts[i]);
}

TEST(a_list_that_is_declined_is_all_that_a_turn_loses)
{
    struct skirmish_game *game = crowd("[8, 0]");
    field_give_turn(game, 0);
    for (enum bot_list list = 0; list < BOT_LISTS; list++) {
        struct bot bot = {.declined = 1U << list};
        json_t *whole = json_kept(turn_for(game, 0));
        skirmish_bot_write_turn(&bot, &game->side[0].army);
        ck_assert((json_object_del(whole, bot_list_names[list]) == 0) == (list != LIST_EVENTS));
        ck_assert(json_equal(json_kept(parsed(&bot.outbox)), whole));
    }
}

/* Returns how many enemies it lists that no unit of the side can see. */
static int check_units(const struct skirmish_game *game, int side, json_t *turn)
{
    const struct view *truth = &game->battle.truth;
    const json_t *me = report_field(turn, "me"), *enemies = report_field(turn, "enemies");
    json_t *fighter = json_of_fighter(&truth->units[truth->actor].fighter), *value;
    const char *key;
    json_object_foreach (fighter, key, value)
        EXPECT(json_equal(json_object_get(me, key), value));
    json_decref(fighter);
    EXPECT(json_is_false(report_field(me, "acted")));
    EXPECT(report_count(me, "squad") ==
           army_squad_of(&game->side[side].army, truth->actor)->number);

    int out_of_sight = 0;
    for (size_t i = 0; i < json_array_size(enemies); i++) {
        const json_t *enemy = json_array_get(enemies, i);
        bool is_seen = false;
        for (const struct unit *own = truth->units; own < truth->units + truth->setup->unit_count;
             own++)
            is_seen =
                is_seen || (own->side == side && own->presence == UNIT_ON_FIELD &&
                            view_sees_between(truth, own->at, cell_of(report_field(enemy, "at"))));
        EXPECT(json_is_true(report_field(enemy, "in_sight")) == is_seen);
        out_of_sight += !is_seen;
    }
    return out_of_sight;
}

TEST(a_turn_has_each_unit_as_it_truly_is)
{
    int out_of_sight = 0;
    struct skirmish_game *game = field_of(scenario_named("ford"), "random", "commander", 1);
    for (int steps = 0; steps < 1500 && field_step(game); steps++) {
        const struct view *truth = &game->battle.truth;
        if (truth->actor == NOBODY)
            continue;
        const int side = truth->units[truth->actor].side;
        struct bot bot = {.declined = 1U << LIST_LEGAL | 1U << LIST_THROWS};
        skirmish_bot_write_turn(&bot, &game->side[side].army);
        json_t *turn = parsed(&bot.outbox);
        out_of_sight += check_units(game, side, turn);
        json_decref(turn);
    }
    ck_assert_int_gt(out_of_sight, 0);
}

static bool is_true_pot(const struct view *truth, const struct aim *pot)
{
    for (const struct aim *aim = truth->aims; aim < truth->aims + truth->aim_count; aim++)
        if (cell_same(aim->at, pot->at) && (pot->by == NOBODY || pot->by == aim->by))
            return true;
    return false;
}

TEST(each_pot_has_its_true_thrower_and_each_burn_its_amount)
{
    const struct scenario *scenario =
        scenario_of("size: [5, 3]\nsides:\n- squads: {name: A, at: [1, 1], units: {sapper: 3}}\n"
                    "- squads: {name: B, at: [3, 1], units: {sapper: 3}}\n");
    int named = 0, burns = 0;
    for (int seed = 0; seed < 40; seed++) {
        struct skirmish_game *game = field_of(scenario, "random", "random", seed);
        while (field_step(game)) {
            const struct view *view = field_view(game, 0);
            for (int i = 0; i < view->aim_count && view->verdict == VERDICT_OPEN; i++) {
                EXPECT(is_true_pot(&game->battle.truth, &view->aims[i]));
                named += view->aims[i].by != NOBODY;
            }
            json_t *events = events_for(game, 0);
            for (int i = 0; i < view->event_count; i++) {
                const bool is_burn = view->events[i].kind == EVENT_BURN;
                EXPECT(!is_burn || report_count(json_array_get(events, (size_t)i), "amount") ==
                                       view->units[0].class->burn);
                burns += is_burn;
            }
            json_decref(events);
        }
    }
    ck_assert_int_gt(named, 100);
    ck_assert_int_gt(burns, 20);
}
