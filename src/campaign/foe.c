#include "campaign/foe.h"

#include "campaign/loadout.h"
#include "campaign/run_rng.h"
#include "content/yaml/json_value.h"

enum { PLAYER, FOE };
enum { LOOKS = 1000000, MOST_HP = 999, MOST_ATTACK = 99, MOST_FOE_HEALS = 9 };

/* A foe that is being put together. */
struct making {
    struct arena *arena;
    const struct run *run;
    const struct site *site;
    struct terms terms;
    struct road_foe *foe;
    struct error *error;
};

/* Returns the player's combos, the most used first. */
static struct held_combos favourites(const struct run *run)
{
    struct held_combos held = loadout_combos(run);
    for (int i = 1; i < held.count; i++) {
        const int gain = held.gain[i];
        int at = i;
        for (; at > 0 && run->gains[held.gain[at - 1]].uses < run->gains[gain].uses; at--)
            held.gain[at] = held.gain[at - 1];
        held.gain[at] = gain;
    }
    return held;
}

/* Returns the fighter's document with the player's favourite combos, and without any of its own
 * that clash with those. */
static const struct node *copy_combos(const struct making *making, const struct fighter_file *file)
{
    struct arena *arena = making->arena;
    struct road_foe *foe = making->foe;
    const struct held_combos held = favourites(making->run);
    const struct node *combos = NULL;
    foe->copied_count = clamp_int(terms_amount(&making->terms, TERM_COPIED), 0, held.count);
    for (int i = 0; i < foe->copied_count; i++) {
        const struct skill *skill = loadout_skill(making->run, held.gain[i]);
        foe->copied[i] = skill->combo;
        combos = node_with(arena, combos, skill->combo->name, skill->document);
    }
    for (int i = 0; combos && combos->count < MOST_COMBOS && i < file->build.combo_count; i++) {
        const struct combo *own = &file->build.combos[i];
        bool clashes = node_get(combos, own->name);
        for (int copy = 0; copy < foe->copied_count; copy++)
            clashes = clashes || combos_clash(own, foe->copied[copy]);
        if (!clashes)
            combos =
                node_with(arena, combos, own->name, &node_get(file->document, "combos")->items[i]);
    }
    return combos ? node_with(arena, file->document, "combos", combos) : file->document;
}

/* The health that the terms add to a foe's own. */
static int extra_hp(const struct making *making, int own)
{
    const struct terms *terms = &making->terms;
    return terms_amount(terms, TERM_FOE_HP) + terms_times(terms, TERM_FOE_HP_PERCENT, own) / 100 +
           terms_times(terms, TERM_FOE_HP_PER_KNOWN, making->foe->known) +
           terms_times(terms, TERM_FOE_HP_PER_RANK, company_strength(&making->run->company).ranks);
}

/* Returns the foe's fighter as its kind and the terms have it, before any numbers are added. */
static const struct fighter_file *plain_fighter(const struct making *making)
{
    const struct foe_kind *kind = making->site->foe;
    const struct node *nothing =
        &(struct node){NODE_MAP, .place = making->run->campaign->duellist->place};
    const struct node *named =
        node_with(making->arena, kind->fighter ? kind->fighter : nothing, "name",
                  &(struct node){NODE_TEXT, .text = kind->name, .place = nothing->place});
    return fighter_file_compile(making->arena, kind->id,
                                node_merge(making->arena, named, making->terms.foe_fighter),
                                making->error);
}

static bool equip(const struct making *making, const struct fighter_file *plain,
                  const struct node *document)
{
    const struct rules rules = build_rules(&plain->build, &making->run->campaign->sources.rules);
    const int hp = rules.hp + extra_hp(making, rules.hp),
              attack = rules.attack + terms_amount(&making->terms, TERM_FOE_ATTACK);
    document = fighter_with_number(making->arena, document, "hp", clamp_int(hp, 1, MOST_HP));
    document =
        fighter_with_number(making->arena, document, "attack", clamp_int(attack, 1, MOST_ATTACK));
    document = fighter_with_number(
        making->arena, document, "heals",
        clamp_int(terms_amount(&making->terms, TERM_FOE_HEALS), 0, MOST_FOE_HEALS));
    return (making->foe->spec.fighter =
                fighter_file_compile(making->arena, plain->id, document, making->error));
}

static json_t *plan_for(const struct combo *combo)
{
    json_t *steps = json_array();
    for (int i = 0; i < combo->length; i++)
        json_array_append_new(steps, json_string(action_names[combo->steps[i]]));
    return json_pack("{ss so}", "method", combo->name, "do", steps);
}

/* Returns the brain's task of named plans, with a plan for each combo that was copied, and none
 * that is named for a combo that was dropped for them. It is NULL if there is nothing to change. */
static json_t *plans_with_copies(const struct making *making, const struct fighter_file *plain,
                                 const struct node *fighter)
{
    const struct node *task = NULL, *had = plain ? node_get(plain->document, "combos") : NULL;
    const struct node_list brain = making->site->foe->brain;
    for (int i = 0; !task && i < brain.count; i++)
        task = node_get(node_get(&brain.items[i], "tasks"), FIGHT_TASK);
    const struct node_list own = node_as_list(node_get(task, "methods"));
    if (making->foe->copied_count == 0 || own.count == 0)
        return NULL;
    json_t *methods = json_array(), *changed = json_of_node(task);
    const struct node *has = node_get(fighter, "combos");
    for (int i = 0; i < making->foe->copied_count; i++)
        json_array_append_new(methods, plan_for(making->foe->copied[i]));
    for (int i = 0; i < own.count; i++) {
        const char *name = "";
        node_text(node_get(&own.items[i], "method"), &name, &(struct error){0});
        const struct node *combo = node_get(has, name);
        const bool is_replaced =
            combo ? combo - has->items < making->foe->copied_count : node_get(had, name) != NULL;
        if (!is_replaced)
            json_array_append_new(methods, json_of_node(&own.items[i]));
    }
    json_object_set_new(changed, "methods", methods);
    return json_pack("{so}", FIGHT_TASK, changed);
}

/* Returns the document that makes this foe of its kind. It takes ownership of `tasks`. */
static const struct node *own_document(const struct making *making, json_t *tasks)
{
    const struct site *site = making->site;
    const struct foe_kind *kind = site->foe;
    struct rng rng =
        run_rng(making->run->start.seed, RUN_STREAM_LOOK, site->stop * MOST_WAYS + site->number);
    json_t *words =
        json_pack("{ss ss so*}", "name", site->name, "about", kind->about, "tasks", tasks);
    if (kind->brain.count == 0)
        json_object_set_new(words, "look", json_integer(rng_below(&rng, LOOKS)));
    const struct node *own =
        json_to_node(making->arena, words, making->run->campaign->duellist->place, making->error);
    json_decref(words);
    return own ? node_merge(making->arena, own, making->terms.mind[FIGHT_DUEL]) : NULL;
}

static bool make_mind(const struct making *making, const struct node *own)
{
    const struct campaign *campaign = making->run->campaign;
    const struct site *site = making->site;
    const struct node_list brain = site->foe->brain;
    struct lineage lineage = {{own, campaign->duellist}, .count = 1 + max_int(brain.count, 1)};
    for (int i = 0; i < brain.count; i++)
        lineage.documents[1 + i] = &brain.items[i];
    /* A judge knows only the standard duel, and is slow to read. */
    if (!making->run->hero && !site->foe->fighter)
        lineage.judges = (struct node_list){campaign->sources.judge, 1};
    /* With no look of its own, a brain has the sprite that is named for it. */
    const struct brain_file *file =
        own ? brain_file_compile(making->arena, brain.count > 0 ? site->foe->id : site->name,
                                 &lineage, making->error)
            : NULL;
    if (!file)
        return false;
    struct player_spec *spec = &making->foe->spec;
    *spec = player_spec_from_brain(file, &(struct config){0});
    road_apply_settings(making->run, site, &spec->settings);
    return player_spec_suits(spec, BATTLE_DUEL, making->error);
}

static bool form_habits(const struct making *making)
{
    struct road_foe *foe = making->foe;
    const struct site *site = making->site;
    if (site->foe->brain.count > 0) {
        const struct fight_result *meeting =
            site->is_rival ? habits_last_meeting(making->run, site->stop) : NULL;
        foe->habits = meeting ? habits_kept(making->arena, meeting, &foe->spec) : NULL;
        return true;
    }
    foe->habits =
        habits_drawn(making->arena, making->run, site, &making->terms, &foe->spec, making->error);
    for (int i = 0; foe->habits && i < foe->habits->count; i++)
        foe->known += foe->habits->chains[i].links[0].steps_played > 0;
    return foe->habits;
}

/* The terms add to whatever the fighters' traits did at the start. */
static void set_up_fighters(const struct making *making)
{
    const struct terms *terms = &making->terms;
    struct road_foe *foe = making->foe;
    foe->opening = duel_new(&making->run->campaign->sources.rules);
    duel_equip(&foe->opening,
               (const struct build *[]){foe->own_fighter ? &foe->own_fighter->build : NULL,
                                        player_spec_build(&foe->spec)},
               foe->rules);
    struct fighter *me = &foe->opening.fighter[PLAYER], *it = &foe->opening.fighter[FOE];
    me->hp = max_int(making->run->hp - (me->max_hp - me->hp), 1);
    me->heals = making->run->heals;
    me->charge = clamp_int(me->charge + terms_amount(terms, TERM_CHARGE), 0, me->rules->charge_max);
    me->weak = (uint8_t)min_int(me->weak, me->rules->weak_turns);

    const struct rules *rules = it->rules;
    if (!foe->spec.fighter) {
        it->hp = clamp_int(it->hp + extra_hp(making, it->hp), 1, rules->hp);
        it->heals = clamp_int(terms_amount(terms, TERM_FOE_HEALS), 0, rules->heals);
    }
    it->stunned = it->stunned || terms_amount(terms, TERM_FOE_STUNNED) > 0;
    it->charge = it->stunned ? 0
                             : clamp_int(it->charge + terms_amount(terms, TERM_FOE_CHARGE), 0,
                                         rules->charge_max);
    it->weak =
        (uint8_t)clamp_int(it->weak + terms_amount(terms, TERM_FOE_WEAK), 0, rules->weak_turns);
    it->stun_wait =
        (uint8_t)clamp_int(terms_amount(terms, TERM_FOE_STUN_WAIT), 0, rules->stun_wait);
}

const struct road_foe *foe_make(struct arena *arena, const struct run *run, const struct site *site,
                                struct error *error)
{
    struct road_foe *foe = ARENA_NEW(arena, struct road_foe, 1);
    const struct making making = {arena, run, site, road_terms(arena, run, site), foe, error};
    const bool has_fighter = run->hero || site->foe->fighter;
    const struct fighter_file *plain = has_fighter ? plain_fighter(&making) : NULL;
    if ((has_fighter && !plain) ||
        (run->hero && !(foe->own_fighter = loadout_fighter(arena, run, error))))
        return NULL;
    const struct node *fighter = plain ? copy_combos(&making, plain) : NULL;
    if (!make_mind(&making, own_document(&making, plans_with_copies(&making, plain, fighter))) ||
        !form_habits(&making) || (plain && !equip(&making, plain, fighter)))
        return NULL;
    set_up_fighters(&making);
    return foe;
}
