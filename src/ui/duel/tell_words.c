#include "ui/duel/tell_words.h"

#include <assert.h>
#include <string.h>

static void describe_habit(struct sign *sign, const struct network *network)
{
    const struct tell *tell = &sign->tell;
    const struct link *link = tell->under_way ? NULL : network_link(network, tell->place);
    sign->kind = tell->doubtful ? SIGN_DOUBTFUL : SIGN_SURE;
    TEXT_FORMAT(sign->headline, "It %s %s%s", tell->doubtful ? "may" : "will",
                action_capitals[tell->action], tell->doubtful ? "?" : "");
    if (tell->doubtful)
        TEXT_FORMAT(sign->detail, "wary: it may bluff");
    else if (!link)
        TEXT_FORMAT(sign->detail, "its plan goes on");
    else if (link->played > 1)
        TEXT_FORMAT(sign->detail, "seen %d times", link->played);
    else if (link->steps_played > 0)
        TEXT_FORMAT(sign->detail, "a habit, %s", link->played ? "seen once" : "heard of");
    else
        TEXT_FORMAT(sign->detail, "planned, not seen");
}

static struct sign sign_of_tell(const struct duel_game *game, int seat)
{
    const struct player *player = game->player[seat];
    const struct tell tell = duel_game_tell(game, seat);
    if (!player->mind.network || game->verdict != VERDICT_OPEN)
        return (struct sign){SIGN_NOTHING, .tell = tell};
    if (game->duel.fighter[seat].stunned)
        return (struct sign){SIGN_QUIET, tell, "It is stunned", .detail = "and loses this turn"};

    struct sign sign = {SIGN_EXPECTS, tell, .detail = "a chance to feint"};
    if (tell.expects != ACTION_NONE)
        TEXT_FORMAT(sign.headline, "It expects %s", action_capitals[tell.expects]);
    else if (tell.action != ACTION_NONE)
        describe_habit(&sign, player->mind.network);
    else if (tell.will_think)
        return (struct sign){SIGN_QUIET, tell, "It will think", .detail = "no habit fits"};
    else if (player->duellist.tells == TELLS_OFF)
        return (struct sign){SIGN_QUIET, tell, "No tell", .detail = "tells are off"};
    else
        return (struct sign){SIGN_QUIET, tell, "No tell", .detail = "no seen habit fits"};
    return sign;
}

/* What it could do next, for a round in which it shows no plan. */
static struct sentence describe_prospects(const struct duel *duel, int seat)
{
    const struct build *build = duel->build[seat];
    struct sentence line = {""};
    for (int i = 0; i < build->combo_count; i++) {
        const struct combo *combo = &build->combos[i];
        if (combo_progress(combo, duel->recent[seat]) == combo->length - 1)
            return sentence_of("It could finish %.*s with its %s.", CLIP(combo->name, 30),
                               action_names[combo_last_step(combo)]);
        TEXT_APPEND(line.text, "%s%.*s (%s)",
                    i ? ", " : "Its combos start: ", CLIP(combo->name, 30),
                    action_names[combo->steps[0]]);
    }
    return line;
}

/* Names the seat's combo that its foe has seen, and the actions that would feint against a guard.
 */
static struct sentence describe_feints(const struct duel *duel, int seat)
{
    struct sentence line =
        sentence_of("It has seen %.*s coming.", CLIP(duel_threat(duel, seat)->name, 20));
    int count = 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        enum action choice[SEATS] = {ACTION_BLOCK, ACTION_BLOCK};
        choice[seat] = (enum action)action;
        if (duel_refusal(&duel->fighter[seat], choice[seat]) == REFUSAL_NONE &&
            duel_is_feint(duel, seat, choice))
            TEXT_APPEND(line.text, "%s%s", count++ ? ", " : " To feint: ", action_names[action]);
    }
    return line;
}

struct sign sign_of(const struct duel_game *game, int seat)
{
    struct sign sign = sign_of_tell(game, seat);
    const struct duel *duel = &game->duel;
    if (duel_is_standard(duel) || game->verdict != VERDICT_OPEN)
        return sign;
    sign.plan = plan_words_of(game, seat, &sign.tell);
    const bool can_be_feinted = duel_threat(duel, !seat) &&
                                duel_refusal(&duel->fighter[seat], ACTION_BLOCK) == REFUSAL_NONE;
    if (sign.kind == SIGN_EXPECTS && !can_be_feinted)
        TEXT_FORMAT(sign.detail, "by its notes");
    if (sign.kind == SIGN_EXPECTS && can_be_feinted)
        sign.note = describe_feints(duel, !seat);
    else if (!sign.plan.name && !duel->fighter[seat].stunned)
        sign.note = describe_prospects(duel, seat);
    return sign;
}

static struct sentence *add_line(struct round_log *log, enum line_kind kind, int seat)
{
    assert(log->count < COUNT_OF(log->line));
    log->line[log->count] = (struct round_line){kind, seat, {""}};
    return &log->line[log->count++].words;
}

static void add_aftermath(struct round_log *log, const struct duel_game *game,
                          const struct player_names *names, int seat)
{
    const struct aftermath after = duel_game_aftermath(game, seat);
    const char *name = names->name[seat];
    const struct duel_event *turn = duel_event_of(&game->events, seat);
    if (turn && turn->feint) {
        const bool is_you = names->you && seat == 0;
        *add_line(log, LINE_FEINT, seat) =
            sentence_of("FEINT! %.*s is still ready, and %s guard is down.",
                        CLIP(duel_threat(&game->before, seat)->name, 30),
                        is_you || !names->you ? "its" : "your");
        return;
    }
    if (after.bluffed)
        TEXT_FORMAT(add_line(log, LINE_MIND, seat)->text, "%.*s's %s was a bluff.", CLIP(name, 40),
                    action_capitals[after.tell.action]);
    if (after.meter_change && after.tell.meter != NO_METER) {
        static const char *const causes[2][2] = {
            {"'s tell went unpunished", " saw its tell countered"},
            {" held its combo back", " saw its combo blocked"}};
        const bool feints = game->player[seat]->duellist.duel_profile->wariness.feint > 0;
        *add_line(log, LINE_MIND, seat) = sentence_of(
            "%.*s%s: its wariness %s to %d.", CLIP(name, 40), causes[feints][after.punished],
            after.punished ? "rises" : "falls", after.tell.meter + after.meter_change);
    }
    /* Where fighters have combos, a feint is a rule of the game, and this is only a surprise. */
    const bool is_feint = duel_is_standard(&game->duel);
    if (after.feinted && (is_feint || !duel_game_feinted(game, !seat)))
        TEXT_FORMAT(add_line(log, is_feint ? LINE_FEINT : LINE_MIND, !seat)->text,
                    "%s%.*s %s %s, and %s chose %s.", is_feint ? "FEINT! " : "", CLIP(name, 40),
                    after.tell.expects == ACTION_NONE ? "misread" : "expected",
                    after.tell.expects == ACTION_NONE ? "a habit"
                                                      : action_capitals[after.tell.expects],
                    names->you ? "you" : names->name[!seat], action_names[game->choice[!seat]]);
}

static void add_turn(struct round_log *log, const struct duel_game *game,
                     const struct player_names *names, const struct duel_event *turn)
{
    static const char *const manners[] = {
        [MANNER_NONE] = "", [MANNER_HABIT] = " By habit.", [MANNER_THOUGHT] = " It thought."};
    const enum manner manner =
        duel_is_standard(&game->duel) ? duel_game_aftermath(game, turn->seat).manner : MANNER_NONE;
    struct sentence *line = add_line(log, LINE_TURN, turn->seat);
    *line = sentence_of("%s%s", words_for_turn(names, turn).text, manners[manner]);

    /* A short log has room for few lines, so effects join the turn's if they fit. */
    const struct sentence effects = words_for_turn_effects(names, &game->before, turn);
    if (effects.text[0] && strlen(line->text) + strlen(effects.text) < DUEL_LOG_COLUMNS)
        TEXT_APPEND(line->text, " %s", effects.text);
    else if (effects.text[0])
        *add_line(log, LINE_EFFECT, turn->seat) = effects;
}

/* In the standard duel, only a break that a brain's own `while` or `expect` asks for is news. */
static void add_break(struct round_log *log, const struct duel_game *game,
                      const struct player_names *names, int seat)
{
    struct broken_plan broken = duel_game_aftermath(game, seat).broken;
    if (broken.why == BREAK_NONE)
        broken = duel_game_tell(game, seat).broken;
    const bool is_news = !duel_is_standard(&game->duel) || broken.why == BREAK_UNMET ||
                         broken.why == BREAK_SURPRISED;
    const struct duel_event *foes_turn = duel_event_of(&game->events, !seat);
    if (broken.why != BREAK_NONE && is_news && game->verdict == VERDICT_OPEN &&
        !(foes_turn && foes_turn->feint))
        *add_line(log, LINE_BREAK, seat) = sentence_of(
            "%.*s's %s.", CLIP(names->name[seat], 20),
            words_for_break(game->player[seat]->mind.brain, &broken, owner_in(names, seat)).text);
}

struct round_log words_for_round(const struct duel_game *game, const struct player_names *names)
{
    struct round_log log = {.count = 0};
    for (int i = 0; i < game->events.count; i++)
        add_turn(&log, game, names, &game->events.turn[i]);
    for (int seat = 0; seat < SEATS; seat++) {
        add_aftermath(&log, game, names, seat);
        add_break(&log, game, names, seat);
    }
    return log;
}
