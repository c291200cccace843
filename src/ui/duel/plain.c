#include "ui/duel/plain.h"

#include "record/playback.h"
#include "record/saves.h"
#include "ui/duel/duel_words.h"
#include "ui/widgets/chain_panel.h"

enum { LONGEST_ANSWER = 80 };

struct reading {
    FILE *in, *out;
    struct session *session;
    struct oracle *oracle;
    struct cast cast;
};

/* NULL at the end of the input. */
static const char *ask(const struct reading *reading, const char *question,
                       char answer[LONGEST_ANSWER])
{
    text_line(reading->out, "%s", question);
    fflush(reading->out);
    size_t length = 0;
    int byte;
    while ((byte = getc(reading->in)) != EOF && byte != '\n')
        if (length < LONGEST_ANSWER - 1)
            answer[length++] = (char)byte;
    answer[length] = '\0';
    return byte == EOF && length == 0 ? NULL : text_trim(answer);
}

static bool is_word(const char *answer, const char *word)
{
    return text_same(answer, word) || text_same(answer, (char[]){word[0], '\0'});
}

static void tell_position(const struct reading *reading)
{
    const struct duel_game *game = &reading->session->duel;
    text_line(reading->out, "Round %d. %s first.", game->duel.round,
              game->duel.first == 0 ? "You go" : "It goes");
    for (int seat = 0; seat < SEATS; seat++) {
        const struct fighter *fighter = &game->duel.fighter[seat];
        char more[120] = "";
        if (fighter->weak)
            TEXT_APPEND(more, ", weak for %d", fighter->weak);
        TEXT_APPEND(more, "%s%s%s", fighter->stunned ? ", stunned" : "",
                    fighter->block_wait ? ", cannot block" : "",
                    fighter->stun_wait ? ", cannot stun" : "");
        text_line(reading->out, "%s: health %d, charge %d, heals %d%s.", reading->cast.name[seat],
                  fighter->hp, fighter->charge, fighter->heals, more);
    }
}

static void tell_moves(const struct reading *reading)
{
    const struct duel_game *game = &reading->session->duel;
    for (enum action action = 0; action < ACTION_NONE; action++)
        text_line(reading->out, "%d, %s: %s.", action + 1, action_names[action],
                  words_for_preview(game->rules, &game->duel, action).text);
    text_line(reading->out, "Or type chains, hint, rules or quit.");
}

static void tell_chains(const struct reading *reading)
{
    const struct player *foe = &reading->session->player[1];
    struct chain_panel panel = {0};
    if (foe->mind.network)
        chain_panel_build(&foe->mind, foe->has_decided ? &foe->decision : NULL, PANEL_MOST_ROWS,
                          &panel);
    else
        text_line(reading->out, "This player keeps no chains.");
    for (struct panel_row *row = panel.row; row < panel.row + panel.count; row++)
        text_line(reading->out, "%s %s%s%s", text_trim(row->occasion), row->answer,
                  row->mark[0] ? ", " : "", row->mark);
}

static void tell_hint(const struct reading *reading)
{
    const struct duel_game *game = &reading->session->duel;
    struct error error;
    struct advice advice;
    if (!reading->oracle->solution)
        text_line(reading->out, "The coach may need some seconds, the first time.");
    fflush(reading->out);
    const struct solution *solution = oracle_ask(reading->oracle, game->rules, &error);
    if (!solution)
        text_line(reading->out, "%s", error.text);
    else if (solution_advise(solution, game->duel.fighter, game->duel.first, &advice))
        text_line(reading->out, "%s", words_for_advice(&advice).text);
}

static void answer_question(const struct reading *reading, const char *word)
{
    char rules[4096];
    if (is_word(word, "chains")) {
        tell_chains(reading);
    } else if (is_word(word, "hint")) {
        tell_hint(reading);
    } else if (is_word(word, "rules")) {
        words_for_rules(reading->session->duel.rules, rules, sizeof rules);
        fputs(rules, reading->out);
    } else {
        if (word[0] && word[0] != '?')
            text_line(reading->out, "'%s' is no move.", word);
        tell_moves(reading);
    }
}

static bool take_command(const struct reading *reading)
{
    struct duel_game *game = &reading->session->duel;
    char answer[LONGEST_ANSWER];
    tell_position(reading);
    if (game->duel.round == 1)
        tell_moves(reading);
    for (const char *word;
         (word = ask(reading, "Your move? (? lists them)", answer)) && !is_word(word, "quit");) {
        const bool numbered = word[0] >= '1' && word[0] < '1' + ACTION_COUNT && !word[1];
        const int action = numbered ? word[0] - '1' : names_find(ACTION_NAMES, word);
        if (action < 0)
            answer_question(reading, word);
        else if (duel_game_submit(game, 0, (enum action)action))
            return true;
        else
            text_line(reading->out, "You cannot %s: %s.", action_names[action],
                      words_for_preview(game->rules, &game->duel, (enum action)action).text);
    }
    return false;
}

static bool play(const struct reading *reading)
{
    struct duel_game *game = &reading->session->duel;
    struct error error;
    for (enum game_step step; (step = duel_game_step(game)) != GAME_OVER;) {
        if (saves_take_failure(reading->session, &error))
            text_line(reading->out, "This game is not being saved, but you can play on. %s",
                      error.text);
        if (step == GAME_NEEDS_COMMAND && !take_command(reading))
            return false;
        for (int i = 0; step == GAME_EVENTS && i < game->events.count; i++)
            text_line(reading->out, "%s",
                      words_for_turn(game->rules, &reading->cast, &game->events.turn[i]).text);
    }
    if (!bot_could_start(game->player[1]->bot, &error))
        return false;
    text_line(reading->out, "%s",
              game->forfeiter >= 0
                  ? "The bot forfeits."
                  : words_for_verdict(&reading->cast, game->verdict, game->before.round).text);
    return true;
}

bool plain_duel(FILE *in, FILE *out, struct session *session, struct oracle *oracle,
                struct error *failure)
{
    const struct reading reading = {
        in, out, session, oracle, {{HUMAN.title, session->matchup.entrant[1]->title}, true}};
    struct error error;
    char answer[LONGEST_ANSWER];
    text_line(out, "You against %s%s.", reading.cast.name[1],
              session->tape ? ", where you left off" : "");
    if (session->tape) {
        playback_verify(session, &error);
        saves_resume(session);
    } else {
        saves_record(session);
    }
    for (const char *word; play(&reading) &&
                           (word = ask(&reading, "A rematch? (yes or no)", answer)) &&
                           is_word(word, "yes");)
        saves_rematch(session);
    const struct recorder *recorder = session->recorder;
    if (session->duel.verdict == VERDICT_OPEN && !session->player[1].bot && recorder->file >= 0 &&
        !recorder->failed)
        text_line(out, "The duel is saved: 'feint --plain' goes on with it.");
    saves_close(session);
    return bot_could_start(session->player[1].bot, failure) &&
           (!ferror(in) || error_set(failure, "cannot read the input"));
}
