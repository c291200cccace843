#include "play/players/player.h"

#include "play/bot/duel_bot.h"
#include "play/coach/reading.h"
#include "play/coach/search.h"
#include "play/players/learner.h"

void player_init(struct player *player, const struct player_spec *spec)
{
    *player = (struct player){.spec = spec};
    if (spec->command)
        player->bot = bot_new(spec->command);
    if (spec->brain) {
        const struct brain *brain = &spec->brain->brain;
        const struct tuning tuning = settings_tuning(&spec->settings, brain->language->vocabulary);
        mind_init(&player->mind, brain, &tuning, &player->tally.mind);
        player->duellist = (struct duellist){.mind = &player->mind,
                                             .duel_profile = &spec->brain->duel_profile,
                                             .lookahead = spec->settings.lookahead,
                                             .tells = (enum tells)spec->settings.tells};
    }
}

void player_free(struct player *player)
{
    bot_free(player->bot);
    mind_free(&player->mind);
}

void player_forget(struct player *player)
{
    player->script_at = 0;
    if (player->mind.network)
        duellist_forget(&player->duellist);
}

void player_begin(struct player *player)
{
    player->has_decided = false;
    if (player->mind.network)
        duellist_begin(&player->duellist);
}

static enum action follow_script(struct player *player, const struct fighter *fighter)
{
    const enum action action = player->spec->script[player->script_at];
    player->script_at = (player->script_at + 1) % player->spec->script_length;
    if (duel_refusal(fighter, action) == REFUSAL_NONE)
        return action;
    player->tally.illegal++;
    return ACTION_ATTACK;
}

static enum action think(struct player *player, const struct duel *duel, int seat, struct rng *rng)
{
    const struct duel view = duel_seen_from(duel, seat);
    player->has_decided = true;
    return duellist_decide(&player->duellist, &view, rng, &player->decision, player->notes);
}

static enum action pick_at_random(const struct fighter *fighter, struct rng *rng)
{
    const struct action_list choices = duel_choices(fighter);
    return choices.action[rng_below(rng, choices.count)];
}

static enum action play_solved(const struct solution *solution, const struct duel *duel, int seat,
                               const struct tell *shown, struct rng *rng)
{
    const struct duel view = duel_seen_from(duel, seat);
    struct reading reading;
    return reading_of(solution, &view, shown, &reading)
               ? (enum action)rng_weighted(rng, reading.share, ACTION_COUNT)
               : ACTION_ATTACK;
}

static enum action play_as_learner(const struct duel *duel, int seat, const struct tell *shown,
                                   struct rng *rng)
{
    const struct duel view = duel_seen_from(duel, seat);
    return learner_choose(&view, shown, rng);
}

static enum action play_as_tactician(const struct duel *duel, int seat, const struct tell *shown)
{
    const struct duel view = duel_seen_from(duel, seat);
    double lead[ACTION_COUNT + 1];
    return search_actions(&view, shown, TACTICIAN_ROUNDS, lead);
}

static enum action ask_bot(struct player *player, const struct duel *duel, int seat,
                           const struct tell *shown)
{
    const struct duel view = duel_seen_from(duel, seat);
    const enum action action = duel_bot_choose(player->bot, &view, shown);
    if (action == ACTION_NONE)
        player->tally.forfeits[player->bot->forfeit]++;
    return action;
}

struct tell player_tell(const struct player *player, const struct duel *duel, int seat)
{
    const struct duel view = duel_seen_from(duel, seat);
    return player->duellist.mind ? duellist_tell(&player->duellist, &view) : NO_TELL;
}

enum action player_choose(struct player *player, const struct duel *duel, int seat,
                          const struct tell *shown, struct rng *rng)
{
    const int64_t start = player_start_timing(player);
    enum action action;
    switch (player->spec->kind) {
    case PLAYER_BRAIN:
        action = think(player, duel, seat, rng);
        break;
    case PLAYER_SCRIPT:
        action = follow_script(player, &duel->fighter[seat]);
        break;
    case PLAYER_PERFECT:
        action = play_solved(player->solution, duel, seat, &NO_TELL, rng);
        break;
    case PLAYER_READER:
        action = play_solved(player->solution, duel, seat, shown, rng);
        break;
    case PLAYER_LEARNER:
        action = play_as_learner(duel, seat, shown, rng);
        break;
    case PLAYER_TACTICIAN:
        action = play_as_tactician(duel, seat, shown);
        break;
    case PLAYER_BOT:
        action = ask_bot(player, duel, seat, shown);
        break;
    default:
        action = pick_at_random(&duel->fighter[seat], rng);
    }
    player_stop_timing(player, start);
    return action;
}

void player_observe(struct player *player, const struct duel *before, const struct duel *after,
                    int seat, const enum action choice[SEATS])
{
    if (player->duellist.mind) {
        const struct duel view = duel_seen_from(before, seat);
        const struct duel view_after = duel_seen_from(after, seat);
        duellist_observe(&player->duellist, &view, &view_after, choice[seat], choice[!seat]);
    } else if (player->bot) {
        const struct duel view = duel_seen_from(after, seat);
        duel_bot_round(player->bot, before->round, &view, choice[seat], choice[!seat]);
    }
}
