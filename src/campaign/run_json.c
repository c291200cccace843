#include "campaign/run_json.h"

#include <stdlib.h>

#include "base/hash.h"
#include "campaign/road.h"
#include "record/header.h"

enum { MOST_COUNTED = 1000000 };

static const char *const move_names[] = {"way",     "deploy", "fought", "reward",
                                         "give up", "answer", "hint"};

/* Each value is put into a `struct settings`, since that is what setting_value() reads. */
static json_t *json_of_assignments(struct assignments list)
{
    json_t *object = json_object();
    struct settings settings = settings_default();
    for (int i = 0; i < list.count; i++) {
        const struct setting *setting = list.items[i].setting;
        settings_assign(&settings, &list.items[i]);
        json_object_set_new(object, setting->name,
                            json_string(setting_value(setting, &settings).text));
    }
    return object;
}

static json_t *json_of_lineage(const struct lineage *lineage)
{
    json_t *documents = json_array();
    for (int i = 0; i < lineage->count; i++)
        json_array_append_new(documents, json_of_node(lineage->documents[i]));
    return documents;
}

static json_t *json_of_sources(const struct campaign_sources *sources)
{
    json_t *settings = json_object();
    for (int fight = 0; fight < FIGHTS; fight++)
        json_object_set_new(settings, fight_names[fight],
                            json_of_assignments(sources->settings[fight]));
    return json_pack("{so so so so so so so so}", "rules",
                     json_of_settings(&(struct settings){.rules = sources->rules}, SCOPE_RULES),
                     "settings", settings, "campaign", json_of_node(sources->campaign), "fields",
                     json_of_node(sources->fields), "armoury", json_of_node(sources->armoury),
                     "judge", json_of_node(sources->judge), "army", json_of_lineage(&sources->army),
                     "warband", json_of_lineage(&sources->warband));
}

uint64_t campaign_fingerprint(const struct campaign *campaign)
{
    json_t *sources = json_of_sources(&campaign->sources);
    char *text = json_dumps(sources, 0);
    const uint64_t hash = hash_text(HASH_START, text);
    free(text);
    json_decref(sources);
    return hash;
}

json_t *run_header_to_json(const struct run *run)
{
    json_t *header =
        json_pack("{ss si ss sI si sb sb sb}", "feint", "run", "format", RECORDING_FORMAT,
                  "version", PACKAGE_VERSION, "seed", (json_int_t)run->start.seed, "tier",
                  run->start.tier, "daily", run->start.daily, "retry", run->start.is_retry,
                  "changed", run->campaign->sources.is_changed);
    json_absorb(header, json_of_sources(&run->campaign->sources));
    return header;
}

/* `object` is NULL for a run of format 2, which stored no settings. */
static bool read_settings(struct arena *arena, const json_t *object, struct place place,
                          struct assignments settings[FIGHTS], struct error *error)
{
    for (int fight = 0; fight < FIGHTS; fight++) {
        json_t *own = json_object_get(object, fight_names[fight]);
        if (!own)
            continue;
        const struct node *map = json_to_node(arena, own, place, error);
        if (!map || !settings_read(arena, map, SCOPE_PLAYER, &settings[fight], error))
            return false;
    }
    return true;
}

static bool read_lineage(struct arena *arena, const json_t *documents, struct place place,
                         struct lineage *lineage, struct error *error)
{
    lineage->count = clamp_int((int)json_array_size(documents), 1, MOST_ANCESTORS);
    for (int i = 0; i < lineage->count; i++)
        if (!(lineage->documents[i] =
                  json_to_node(arena, json_array_get(documents, (size_t)i), place, error)))
            return false;
    return true;
}

static bool read_sources(struct arena *arena, const json_t *header, struct place place,
                         struct campaign_sources *sources, struct error *error)
{
    const struct node *rules = NULL;
    const struct {
        const char *key;
        const struct node **node;
    } parts[] = {{"rules", &rules},
                 {"campaign", &sources->campaign},
                 {"fields", &sources->fields},
                 {"armoury", &sources->armoury},
                 {"judge", &sources->judge}};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (!(*parts[i].node =
                  json_to_node(arena, json_object_get(header, parts[i].key), place, error)))
            return false;

    if (!(sources->armoury = armoury_migrate(arena, sources->armoury, error)))
        return false;
    const json_t *warband = json_object_get(header, "warband");
    if (!read_lineage(arena, json_object_get(header, "army"), place, &sources->army, error) ||
        (warband && !read_lineage(arena, warband, place, &sources->warband, error)))
        return false;

    struct settings settings = settings_default();
    if (!settings_apply(arena, rules, SCOPE_RULES, &settings, error))
        return false;
    sources->rules = settings.rules;
    sources->edition = header_edition(header);
    sources->is_changed = json_is_true(json_object_get(header, "changed"));
    return read_settings(arena, json_object_get(header, "settings"), place, sources->settings,
                         error);
}

bool run_start_from_json(const json_t *header, struct run_start *start)
{
    const json_t *seed = json_object_get(header, "seed");
    *start = (struct run_start){(uint64_t)json_integer_value(seed),
                                .daily = json_is_true(json_object_get(header, "daily")),
                                .is_retry = json_is_true(json_object_get(header, "retry"))};
    return json_is_integer(seed) && json_int_at(header, "tier", 1, MOST_TIERS, &start->tier);
}

bool run_header_from_json(struct arena *arena, const json_t *header, const char *file,
                          struct run *run, struct error *error)
{
    struct campaign_sources sources = {0};
    struct run_start start;
    const struct campaign *campaign =
        read_sources(arena, header, (struct place){file, 1, 1}, &sources, error)
            ? campaign_compile(arena, &sources, error)
            : NULL;
    if (!campaign)
        return false;
    if (!run_start_from_json(header, &start) || start.tier > campaign->tier_count)
        return error_set(error, "the seed or the tier is missing");
    *run = run_new(campaign, start);
    return true;
}

static json_t *json_of_duel(const struct fight_result *result)
{
    json_t *answers = json_array();
    for (int occasion = 0; occasion < OCCASIONS; occasion++)
        for (int action = 0; action < ACTION_COUNT; action++)
            json_array_append_new(answers, json_integer(result->answers[occasion][action]));
    json_t *combos = json_array(), *chain = json_array();
    for (int i = 0; i < MOST_HELD_COMBOS; i++)
        json_array_append_new(combos, json_integer(result->combos[i]));
    for (int i = 0; i < MOST_KEPT_PLANS && result->chain[i][0]; i++)
        json_array_append_new(chain, json_of_text(result->chain[i]));
    const struct answered_tell *best = &result->best_read;
    return json_pack("{si si si si s[ooi] so so so}", "hp", result->hp, "heals", result->heals,
                     "reads", result->reads, "feints", result->feints, "best_read",
                     json_of_action(best->told), json_of_action(best->answer), best->worth,
                     "answers", answers, "combos", combos, "chain", chain);
}

/* A run of format 2 has neither. */
static bool read_combos_and_chain(const json_t *object, struct fight_result *result)
{
    const json_t *combos = json_object_get(object, "combos"),
                 *chain = json_object_get(object, "chain");
    for (size_t i = 0; i < MOST_KEPT_PLANS && json_is_string(json_array_get(chain, i)); i++)
        TEXT_FORMAT(result->chain[i], "%s", json_string_value(json_array_get(chain, i)));
    bool ok = true;
    for (size_t i = 0; ok && combos && i < MOST_HELD_COMBOS; i++)
        ok = json_to_int(json_array_get(combos, i), 0, result->rounds, &result->combos[i]);
    return ok;
}

static bool read_duel(const json_t *object, const struct run *run, struct fight_result *result)
{
    const json_t *best = json_object_get(object, "best_read"),
                 *answers = json_object_get(object, "answers");
    const int told = json_to_choice(json_array_get(best, 0), ACTION_NAMES),
              answer = json_to_choice(json_array_get(best, 1), ACTION_NAMES);
    result->best_read =
        (struct answered_tell){(enum action)max_int(told, 0), (enum action)max_int(answer, 0), 0};
    bool ok = told >= 0 && answer >= 0 &&
              json_to_int(json_array_get(best, 2), -MOST_COUNTED, MOST_COUNTED,
                          &result->best_read.worth) &&
              json_int_at(object, "hp", result->won, run->max_hp, &result->hp) &&
              json_int_at(object, "heals", 0, run->most_heals, &result->heals) &&
              read_combos_and_chain(object, result) &&
              json_int_at(object, "reads", 0, result->rounds, &result->reads) &&
              json_int_at(object, "feints", 0, result->rounds, &result->feints);
    for (size_t i = 0; ok && i < (size_t)OCCASIONS * ACTION_COUNT; i++)
        ok = json_to_int(json_array_get(answers, i), 0, result->rounds,
                         &result->answers[i / ACTION_COUNT][i % ACTION_COUNT]);
    return ok;
}

static json_t *json_of_battle(const struct fight_result *result)
{
    json_t *fell = json_array();
    for (int soldier = 0; soldier < MOST_SOLDIERS; soldier++)
        if (result->fell[soldier])
            json_array_append_new(fell, json_integer(soldier));
    return json_pack("{sb so}", "captain_fell", result->captain_fell, "fell", fell);
}

static bool read_battle(const json_t *object, struct fight_result *result)
{
    const json_t *fell = json_object_get(object, "fell");
    result->delegated = json_is_true(json_object_get(object, "aided"));
    result->captain_fell = json_is_true(json_object_get(object, "captain_fell"));
    for (size_t i = 0; i < json_array_size(fell); i++) {
        int soldier;
        if (!json_to_int(json_array_get(fell, i), 0, MOST_SOLDIERS - 1, &soldier))
            return false;
        result->fell[soldier] = true;
    }
    return json_is_array(fell);
}

json_t *run_move_to_json(const struct run *run, const struct move *move)
{
    json_t *object = json_pack("{ss si}", "move", move_names[move->kind], "stop", run->stop + 1);
    const struct fight_result *result = &move->result;
    if (move->kind == MOVE_WAY)
        json_object_set_new(object, "way", json_integer(move->choice));
    if (move->kind == MOVE_REWARD && move->choice != NO_REWARD)
        json_object_set_new(object, "reward", json_string(run->campaign->rewards[move->choice].id));
    if (move->kind == MOVE_ANSWER && move->choice != DECLINED)
        json_object_set_new(object, "answer", json_integer(move->choice));
    if (move->kind == MOVE_HINT)
        json_object_set_new(object, "round", json_integer(move->choice));
    if (move->kind == MOVE_DEPLOY) {
        json_t *stations = json_array();
        for (int i = 0; i < run->company.count; i++)
            json_array_append_new(stations, json_string(station_names[move->stations[i]]));
        json_object_set_new(object, "stations", stations);
    }
    if (move->kind == MOVE_FOUGHT) {
        json_absorb(object, json_pack("{sb si}", "won", result->won, "rounds", result->rounds));
        json_absorb(object,
                    (road_chosen(run, run->stop).foe ? json_of_duel : json_of_battle)(result));
    }
    /* Repeated on every later line, so that run_summary.c need read only the last. */
    if (result->delegated || run_was_aided(run))
        json_object_set_new(object, "aided", json_true());
    return object;
}

static bool read_stations(const json_t *list, int count, enum station *stations)
{
    for (int i = 0; i < count; i++) {
        const int station = json_to_choice(json_array_get(list, (size_t)i), NAMES(station_names));
        if (station < 0)
            return false;
        stations[i] = (enum station)station;
    }
    return true;
}

bool run_move_from_json(const struct run *run, const json_t *object, struct move *move)
{
    const struct campaign *campaign = run->campaign;
    const int kind = json_to_choice(json_object_get(object, "move"), NAMES(move_names));
    const json_t *reward = json_object_get(object, "reward");
    *move = (struct move){.kind = (enum move_kind)max_int(kind, 0), .choice = NO_REWARD};
    switch (kind) {
    case MOVE_WAY:
        return json_int_at(object, "way", 0, MOST_WAYS - 1, &move->choice);
    case MOVE_DEPLOY:
        return read_stations(json_object_get(object, "stations"), run->company.count,
                             move->stations);
    case MOVE_FOUGHT:
        move->result.won = json_is_true(json_object_get(object, "won"));
        return json_int_at(object, "rounds", 1, MOST_COUNTED / MOST_STOPS, &move->result.rounds) &&
               (road_chosen(run, run->stop).foe ? read_duel(object, run, &move->result)
                                                : read_battle(object, &move->result));
    case MOVE_REWARD:
        return !reward || (move->choice = json_to_choice(
                               reward, IDS_IN(campaign->rewards, campaign->reward_count))) >= 0;
    case MOVE_ANSWER:
        return !json_object_get(object, "answer") ||
               json_int_at(object, "answer", 0, MOST_OFFERS - 1, &move->choice);
    case MOVE_HINT:
        return json_int_at(object, "round", 1, MOST_COUNTED, &move->choice);
    default:
        return kind == MOVE_GIVE_UP;
    }
}
