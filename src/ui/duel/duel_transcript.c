#include "ui/duel/duel_transcript.h"

#include "record/playback.h"
#include "ui/duel/tell_words.h"

static void print_player(FILE *out, const struct duel_game *game, int seat, const char *called)
{
    const struct player_spec *spec = game->player[seat]->spec;
    struct sentence line = sentence_of("%.*s", CLIP(called, 60));
    if (!text_same(spec->name, called))
        TEXT_APPEND(line.text, " (%.*s)", CLIP(spec->name, 60));
    const struct build *build = game->duel.build[seat];
    if (build && build->name[0])
        TEXT_APPEND(line.text, ", with the fighter %.*s", CLIP(build->name, 30));
    text_line(out, "  %s", line.text);
}

static void print_fighters(FILE *out, const struct duel *duel, const struct player_names *names)
{
    for (int seat = 0; seat < SEATS; seat++) {
        const struct fighter *fighter = &duel->fighter[seat];
        struct sentence more = {""};
        for (enum status_id status = 0; status < STATUS_COUNT; status++)
            if (fighter->status[status])
                TEXT_APPEND(more.text, ", %s", words_for_status(fighter, status).text);
        text_line(out, "  %s: health %d of %d, charge %d, heals %d%s", names->name[seat],
                  fighter->hp, fighter->max_hp, fighter->charge, fighter->heals, more.text);
    }
}

static void print_sign(FILE *out, const struct sign *sign, const char *name)
{
    if (sign->kind > SIGN_QUIET)
        text_line(out, "  %s shows a tell. %s (%s).", name, sign->headline, sign->detail);
    if (sign->plan.name)
        text_line(out, "  %s shows a plan. %s", name, words_for_plan(&sign->plan).text);
}

/* Returns false if the recording has no more rounds. */
static bool print_round(FILE *out, struct session *session, const struct player_names *names)
{
    const struct duel_game *game = &session->duel;
    const struct sign signs[SEATS] = {sign_of(game, 0), sign_of(game, 1)};
    if (playback_step(session, &(struct error){0}) != PLAYBACK_EVENTS)
        return false;
    fputc('\n', out);
    text_line(out, "Round %d: %s has the initiative", game->before.round,
              names->name[game->before.first]);
    print_fighters(out, &game->before, names);
    for (int seat = 0; seat < SEATS; seat++)
        print_sign(out, &signs[seat], names->name[seat]);
    const struct round_log log = words_for_round(game, names);
    for (int i = 0; i < log.count; i++)
        text_line(out, "    %s", log.line[i].words.text);
    return true;
}

void duel_transcript(FILE *out, struct session *session)
{
    session_restart(session);
    const struct duel_game *game = &session->duel;
    struct sentence called[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        const struct player_spec *spec = game->player[seat]->spec;
        called[seat] = sentence_of("%s", spec->kind == PLAYER_HUMAN ? "Player" : spec->title);
    }
    /* The difference goes in front, where it survives the cutting of a long name. */
    if (text_same(called[0].text, called[1].text))
        for (int seat = 0; seat < SEATS; seat++)
            called[seat] = sentence_of("%s %s", seat ? "Second" : "First", called[seat].text);
    const struct player_names names = {{called[0].text, called[1].text}, false};

    text_line(out, "A duel, seed %llu, between", (unsigned long long)session->matchup.seed);
    for (int seat = 0; seat < SEATS; seat++)
        print_player(out, game, seat, names.name[seat]);
    while (print_round(out, session, &names))
        continue;

    fputc('\n', out);
    if (game->verdict == VERDICT_OPEN)
        text_line(out, "The recording stops here, with the duel unfinished.");
    else if (game->forfeiter >= 0)
        text_line(out, "%s broke the protocol and forfeits, so %s wins in round %d.",
                  names.name[game->forfeiter], names.name[!game->forfeiter], game->before.round);
    else
        text_line(out, "%s", words_for_verdict(&names, game->verdict, game->before.round).text);
    print_fighters(out, &game->duel, &names);
}
