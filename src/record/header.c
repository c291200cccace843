#include "record/header.h"

#include <string.h>

#include "content/position.h"
#include "record/habits.h"

/* A bot is never started on playback: its commands come from the recording. */
static const char *const kind_names[] = {
    [PLAYER_HUMAN] = "human",   [PLAYER_BRAIN] = "brain",     [PLAYER_RANDOM] = "random",
    [PLAYER_SCRIPT] = "script", [PLAYER_BOT] = "bot",         [PLAYER_PERFECT] = "perfect",
    [PLAYER_READER] = "reader", [PLAYER_LEARNER] = "learner", [PLAYER_TACTICIAN] = "tactician"};

static const int formats[] = {
    [EDITION_CURRENT] = RECORDING_FORMAT, [EDITION_FORMAT_2] = 2, [EDITION_FORMAT_1] = 1};

enum edition header_edition(const json_t *header)
{
    for (int edition = 0; edition < COUNT_OF(formats); edition++)
        if (formats[edition] == json_integer_value(json_object_get(header, "format")))
            return (enum edition)edition;
    return EDITION_CURRENT;
}

static json_t *json_of_player(const struct player *player, const struct matchup *matchup)
{
    const bool duel = !matchup->scenario;
    const struct player_spec *spec = player->spec;
    json_t *object = json_pack("{ss so so}", "kind", kind_names[spec->kind], "name",
                               json_of_text(spec->name), "title", json_of_text(spec->title));
    if (spec->brain) {
        json_t *documents = json_array();
        for (int i = 0; i < spec->brain->lineage.count; i++)
            json_array_append_new(documents, json_of_node(spec->brain->lineage.documents[i]));
        json_object_set_new(object, "settings",
                            json_of_settings(&spec->settings, player_spec_scopes(spec)));
        json_object_set_new(object, "brain", documents);
    }
    if (spec->brain && duel) {
        const struct node *judge = brain_file_judge(spec->brain, &matchup->rules);
        if (judge)
            json_object_set_new(object, "judge", json_of_node(judge));
        json_object_set_new(object, "chains", habits_to_json(player->mind.network));
        json_object_set_new(object, "notes", habits_notes_to_json(&player->duellist.notes));
    }
    if (spec->fighter)
        json_object_set_new(object, "fighter",
                            json_pack("{so so}", "name", json_of_text(spec->fighter->id),
                                      "document", json_of_node(spec->fighter->document)));
    if (spec->script) {
        json_t *script = json_array();
        for (int i = 0; i < spec->script_length; i++)
            json_array_append_new(
                script,
                json_of_action(spec->script[(player->script_at + i) % spec->script_length]));
        json_object_set_new(object, "script", script);
    }
    return object;
}

json_t *header_of(const struct matchup *matchup, struct player *const player[SEATS])
{
    const struct standing *standing = &matchup->standing;
    const struct scenario *scenario = matchup->scenario;
    json_t *header =
        json_pack("{ss si ss sI sI so s{sb si si si si} s[oo]}", "feint", "recording", "format",
                  formats[matchup->edition], "version", PACKAGE_VERSION, "seed",
                  (json_int_t)matchup->seed, "game", (json_int_t)matchup->game, "rules",
                  json_of_settings(&(struct settings){.rules = matchup->rules}, SCOPE_RULES),
                  "standing", "gauntlet", standing->gauntlet, "won",
                  standing->verdicts[VERDICT_SEAT_0], "lost", standing->verdicts[VERDICT_SEAT_1],
                  "drawn", standing->verdicts[VERDICT_DRAW], "rounds", standing->rounds, "players",
                  json_of_player(player[0], matchup), json_of_player(player[1], matchup));
    if (matchup->opening)
        json_object_set_new(header, "fighters",
                            json_pack("[oo]", json_of_fighter(&matchup->opening->fighter[0]),
                                      json_of_fighter(&matchup->opening->fighter[1])));
    if (matchup->in_campaign)
        json_object_set_new(header, "campaign", json_true());
    if (matchup->retaken_from)
        json_object_set_new(header, "retaken", json_integer(matchup->retaken_from));
    if (scenario)
        json_object_set_new(header, "scenario",
                            json_pack("{so so so}", "name", json_of_text(scenario->id), "document",
                                      json_of_node(scenario->document), "armoury",
                                      json_of_node(scenario->shipped)));
    return header;
}

struct reader {
    struct arena *arena;
    struct place place;
    struct error *error;
};

static const struct node *read_node(const struct reader *reader, const json_t *object,
                                    const char *key)
{
    return json_to_node(reader->arena, json_object_get(object, key), reader->place, reader->error);
}

static const char *read_text(const struct reader *reader, const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return arena_copy(reader->arena, text ? text : "?");
}

static bool read_settings(const struct reader *reader, const json_t *object, const char *key,
                          unsigned scopes, struct settings *settings)
{
    const struct node *map = read_node(reader, object, key);
    return map && settings_apply(reader->arena, map, scopes, settings, reader->error);
}

static bool read_brain(const struct reader *reader, const json_t *object, struct player_spec *spec)
{
    const json_t *documents = json_object_get(object, "brain");
    struct lineage lineage = {.count = (int)json_array_size(documents)};
    if (lineage.count < 1 || lineage.count > MOST_ANCESTORS)
        return error_set(reader->error, "a player has no brain");
    for (int i = 0; i < lineage.count; i++)
        if (!(lineage.documents[i] =
                  json_to_node(reader->arena, json_array_get(documents, (size_t)i), reader->place,
                               reader->error)))
            return false;
    if (json_object_get(object, "judge")) {
        lineage.judges = (struct node_list){read_node(reader, object, "judge"), 1};
        if (!lineage.judges.items)
            return false;
    }
    spec->brain = brain_file_compile(reader->arena, spec->name, &lineage, reader->error);
    if (!spec->brain)
        return false;
    spec->settings = spec->stock = brain_file_stock(spec->brain);
    return read_settings(reader, object, "settings", SCOPE_PLAYER, &spec->settings);
}

static bool read_script(const struct reader *reader, const json_t *list, struct player_spec *spec)
{
    enum action *script = ARENA_NEW(reader->arena, enum action, json_array_size(list));
    spec->script = script;
    spec->script_length = (int)json_array_size(list);
    for (int i = 0; i < spec->script_length; i++) {
        const int action = json_to_choice(json_array_get(list, (size_t)i), ACTION_NAMES);
        if (action < 0)
            return error_set(reader->error, "a script has something that is no action");
        script[i] = (enum action)action;
    }
    return spec->script_length > 0 || error_set(reader->error, "a script is empty");
}

static bool read_fighter(const struct reader *reader, const json_t *object,
                         struct player_spec *spec)
{
    const struct node *document = read_node(reader, object, "document");
    return document &&
           (spec->fighter = fighter_file_compile(reader->arena, read_text(reader, object, "name"),
                                                 document, reader->error));
}

static bool read_player(const struct reader *reader, const json_t *object, int seat,
                        struct matchup *matchup)
{
    const bool duel = !matchup->scenario;
    const int kind = json_to_choice(json_object_get(object, "kind"), NAMES(kind_names));
    if (kind < 0)
        return error_set(reader->error, "a player is of no known kind");
    struct player_spec *spec = ARENA_NEW(reader->arena, struct player_spec, 1);
    *spec = (struct player_spec){(enum player_kind)kind, .name = read_text(reader, object, "name"),
                                 .title = read_text(reader, object, "title")};
    matchup->spec[seat] = spec;
    if (kind == PLAYER_SCRIPT && !read_script(reader, json_object_get(object, "script"), spec))
        return false;
    if ((kind == PLAYER_BRAIN || (kind == PLAYER_HUMAN && !duel)) &&
        !read_brain(reader, object, spec))
        return false;
    const json_t *fighter = json_object_get(object, "fighter");
    if (fighter && !read_fighter(reader, fighter, spec))
        return false;
    if (!player_spec_suits(spec, scenario_kind(matchup->scenario), reader->error))
        return false;
    if (!spec->brain || !duel)
        return true;
    matchup->habits[seat] =
        habits_from_json(reader->arena, json_object_get(object, "chains"), spec, reader->error);
    return matchup->habits[seat] && habits_notes_from_json(json_object_get(object, "notes"),
                                                           &matchup->notes[seat], reader->error);
}

static bool read_scenario(const struct reader *reader, const json_t *object,
                          struct matchup *matchup)
{
    const struct node *document = read_node(reader, object, "document");
    const struct node *armoury =
        document
            ? armoury_migrate(reader->arena, read_node(reader, object, "armoury"), reader->error)
            : NULL;
    return armoury && (matchup->scenario =
                           scenario_compile(reader->arena, read_text(reader, object, "name"),
                                            document, armoury, matchup->edition, reader->error));
}

static bool read_opening(const struct reader *reader, const json_t *fighters,
                         struct matchup *matchup)
{
    struct duel *duel = ARENA_NEW(reader->arena, struct duel, 1);
    *duel = duel_new(&matchup->rules);
    duel_equip(duel,
               (const struct build *[]){player_spec_build(matchup->spec[0]),
                                        player_spec_build(matchup->spec[1])},
               ARENA_NEW(reader->arena, struct rules, SEATS));
    matchup->opening = duel;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct node *map = json_to_node(reader->arena, json_array_get(fighters, (size_t)seat),
                                              reader->place, reader->error);
        if (!map || !position_read(map, seat, duel, reader->error))
            return false;
    }
    return true;
}

static bool read_standing(const json_t *object, struct standing *standing)
{
    enum { MOST = 100000000 };
    standing->gauntlet = json_is_true(json_object_get(object, "gauntlet"));
    return json_int_at(object, "won", 0, MOST, &standing->verdicts[VERDICT_SEAT_0]) &&
           json_int_at(object, "lost", 0, MOST, &standing->verdicts[VERDICT_SEAT_1]) &&
           json_int_at(object, "drawn", 0, MOST, &standing->verdicts[VERDICT_DRAW]) &&
           json_int_at(object, "rounds", 0, MOST, &standing->rounds);
}

bool header_read(struct arena *arena, const json_t *header, const char *file,
                 struct matchup *matchup, struct error *error)
{
    const struct reader reader = {arena, {file, 1, 1}, error};
    const json_t *seed = json_object_get(header, "seed"), *game = json_object_get(header, "game");
    const json_t *scenario = json_object_get(header, "scenario"),
                 *players = json_object_get(header, "players");
    struct settings settings = settings_default();
    *matchup = (struct matchup){.seed = (uint64_t)json_integer_value(seed),
                                .game = (uint64_t)json_integer_value(game)};
    if (!json_is_integer(seed) || !json_is_integer(game) ||
        !read_standing(json_object_get(header, "standing"), &matchup->standing))
        return error_set(error, "the seed or the standing is missing");
    matchup->edition = header_edition(header);
    if (!read_settings(&reader, header, "rules", SCOPE_RULES, &settings) ||
        (scenario && !read_scenario(&reader, scenario, matchup)))
        return false;
    matchup->rules = settings.rules;
    /* Format 2 has no "campaign" key; it marks a campaign battle only by the scenario's name. */
    matchup->in_campaign = json_is_true(json_object_get(header, "campaign")) ||
                           (matchup->edition == EDITION_FORMAT_2 && scenario &&
                            strcmp(matchup->scenario->id, "campaign") == 0);
    const json_t *retaken = json_object_get(header, "retaken");
    if (retaken && !json_to_int(retaken, 1, INT_MAX, &matchup->retaken_from))
        return error_set(error, "the round from which it was retaken is no round");
    const json_t *fighters = json_object_get(header, "fighters");
    return read_player(&reader, json_array_get(players, 0), 0, matchup) &&
           read_player(&reader, json_array_get(players, 1), 1, matchup) &&
           (!fighters || read_opening(&reader, fighters, matchup));
}
