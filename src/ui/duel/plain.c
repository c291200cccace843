#include "ui/duel/plain.h"

#include <stdlib.h>

#include "ui/duel/coach_words.h"
#include "ui/duel/help_words.h"
#include "ui/duel/result_words.h"

enum { LONGEST_ANSWER = 80 };

struct talk {
    FILE *in, *out;
    struct session *session;
    struct oracle *oracle;
    struct cast cast;
    struct feats feats;
};

/* NULL at the end of the input. */
static const char *ask(const struct talk *talk, const char *question, char answer[LONGEST_ANSWER])
{
    text_line(talk->out, "%s", question);
    fflush(talk->out);
    size_t length = 0;
    int byte;
    while ((byte = getc(talk->in)) != EOF && byte != '\n')
        if (length < LONGEST_ANSWER - 1)
            answer[length++] = (char)byte;
    answer[length] = '\0';
    return byte == EOF && length == 0 ? NULL : text_trim(answer);
}

static bool is_word(const char *answer, const char *word)
{
    return text_same(answer, word) || text_same(answer, (char[]){word[0], '\0'});
}

static void tell_position(const struct talk *talk)
{
    const struct duel_game *game = &talk->session->duel;
    text_line(talk->out, "Round %d. %s first.", game->duel.round,
              game->duel.first == 0 ? "You go" : "It goes");
    for (int seat = 0; seat < SEATS; seat++) {
        const struct fighter *fighter = &game->duel.fighter[seat];
        char more[120] = "";
        for (enum status_id status = 0; status < STATUS_COUNT; status++)
            if (fighter->status[status])
                TEXT_APPEND(more, ", %s", words_for_status(fighter, status).text);
        text_line(talk->out, "%s: health %d of %d, charge %d, heals %d%s.", talk->cast.name[seat],
                  fighter->hp, fighter->max_hp, fighter->charge, fighter->heals, more);
    }
}

static bool may(const struct duel_game *game, enum action action)
{
    return duel_refusal(&game->duel.fighter[0], action) == REFUSAL_NONE;
}

static void tell_results(const struct talk *talk, struct foreseen foreseen)
{
    const struct duel_game *game = &talk->session->duel;
    if (foreseen.doubtful)
        text_line(talk->out, "If it is no bluff:");
    for (enum action action = 0; action < ACTION_NONE; action++) {
        if (!may(game, action))
            continue;
        const struct result result = words_for_result(&game->duel, action, foreseen.reply);
        text_line(talk->out, "  %d, %s: %s (you %s, it %s).", action + 1, action_names[action],
                  result.words.text, result.change[0].text, result.change[1].text);
    }
}

static void tell_forecast(const struct talk *talk)
{
    const struct duel_game *game = &talk->session->duel;
    text_line(talk->out, "Your/its health, by its reply (* you lose the turn):");
    for (enum action action = 0; action < ACTION_NONE; action++) {
        if (!may(game, action))
            continue;
        const struct replies replies = words_for_forecast(&game->duel, action);
        struct sentence line = {""};
        for (int i = 0; i < replies.count; i++)
            TEXT_APPEND(line.text, "%s%s", i ? ", " : "", replies.cases[i].text);
        text_line(talk->out, "If you %s: %s.", action_names[action], line.text);
    }
}

static void tell_sign(const struct talk *talk)
{
    const struct sign sign = sign_of(&talk->session->duel, 1);
    if (sign.tell.meter != NO_METER)
        text_line(talk->out, "Its wariness is %d of %d%s.", sign.tell.meter, METER_MOST,
                  sign.tell.wary ? ", and it is wary" : "");
    if (sign.kind != SIGN_NOTHING)
        text_line(talk->out, "%s (%s).", sign.headline, sign.detail);
    const struct foreseen foreseen = foreseen_of(&sign, &talk->session->duel.duel);
    if (foreseen.known)
        tell_results(talk, foreseen);
}

static void tell_moves(const struct talk *talk)
{
    const struct duel_game *game = &talk->session->duel;
    for (enum action action = 0; action < ACTION_NONE; action++)
        text_line(talk->out, "%d, %s: %s.", action + 1, action_names[action],
                  words_for_preview(&game->duel, action).text);
    text_line(talk->out, "Or type forecast, chains, hint, rules or quit.");
}

static void tell_chains(const struct talk *talk)
{
    struct chain_list chains = {0};
    chain_list_of(&chains, &talk->session->duel, 1);
    if (chains.capacity > 0)
        text_line(talk->out, "It has %d of %d chains.", chains.chains, chains.capacity);
    if (chains.count == 0)
        text_line(talk->out, "%s", chains.why_empty);
    for (int i = 0; i < chains.count; i++)
        text_line(talk->out, "%s", chain_list_line(&chains.links[i]).text);
    chain_list_free(&chains);
}

/* NULL, with the reason told, if the duel cannot be solved. */
static const struct solution *consult(const struct talk *talk)
{
    struct error error;
    double share_done;
    if (oracle_is_busy(talk->oracle, talk->session->duel.rules, &share_done))
        text_line(talk->out, "The coach is still solving the duel, which takes some seconds.");
    fflush(talk->out);
    const struct solution *solution = oracle_ask(talk->oracle, talk->session->duel.rules, &error);
    if (!solution)
        text_line(talk->out, "%s", error.text);
    return solution;
}

static void tell_hint(const struct talk *talk)
{
    const struct duel_game *game = &talk->session->duel;
    const struct solution *solution = consult(talk);
    const struct tell shown = duel_game_tell(game, 1);
    struct reading reading;
    if (solution && reading_of(solution, &game->duel, &shown, &reading))
        fprintf(talk->out, "%s\n", words_for_hint(&reading, &shown).text);
}

static void tell_review(const struct talk *talk)
{
    const struct solution *solution = consult(talk);
    if (!solution)
        return;
    const struct review review = review_of(&talk->session->history, solution);
    fputs("Your chance to win, round by round:", talk->out);
    for (int i = 0; i < talk->session->history.count; i++)
        fprintf(talk->out, " %.0f%%", 100 * review.chance[i]);
    fputs(".\n", talk->out);
    text_line(talk->out, "%s", words_for_reads(&review).text);
    for (int i = 0; i < review.mistake_count; i++)
        text_line(talk->out, "%s", words_for_mistake(&review.mistakes[i]).text);
    for (int i = 0; i < review.habit_count; i++)
        text_line(talk->out, "%s.",
                  words_for_habit(talk->session->player[1].mind.brain, &review.habits[i]).text);
    free(review.chance);
}

static void answer_question(const struct talk *talk, const char *word)
{
    char rules[HELP_SIZE];
    if (is_word(word, "chains")) {
        tell_chains(talk);
    } else if (is_word(word, "forecast")) {
        tell_forecast(talk);
    } else if (is_word(word, "hint")) {
        tell_hint(talk);
    } else if (is_word(word, "rules")) {
        words_for_help(talk->session->duel.rules, talk->session->matchup.spec[1], rules,
                       sizeof rules);
        fputs(rules, talk->out);
    } else {
        if (word[0] && word[0] != '?')
            text_line(talk->out, "'%s' is no move.", word);
        tell_moves(talk);
    }
}

static bool take_command(const struct talk *talk)
{
    struct duel_game *game = &talk->session->duel;
    char answer[LONGEST_ANSWER];
    tell_position(talk);
    if (game->duel.round == 1)
        tell_moves(talk);
    tell_sign(talk);
    for (const char *word;
         (word = ask(talk, "Your move? (? lists them)", answer)) && !is_word(word, "quit");) {
        const bool numbered = word[0] >= '1' && word[0] < '1' + ACTION_COUNT && !word[1];
        const int action = numbered ? word[0] - '1' : names_find(ACTION_NAMES, word);
        if (action < 0)
            answer_question(talk, word);
        else if (duel_game_submit(game, 0, (enum action)action))
            return true;
        else
            text_line(talk->out, "You cannot %s: %s.", action_names[action],
                      words_for_preview(&game->duel, (enum action)action).text);
    }
    return false;
}

static void tell_outcome(const struct talk *talk)
{
    const struct standing standing = session_standing(talk->session);
    for (int kind = 0; kind < FEAT_KINDS; kind++)
        text_line(talk->out, "%s: you %d, it %d.", feat_names[kind], talk->feats.count[kind][0],
                  talk->feats.count[kind][1]);
    int feints = 0;
    for (int i = 0; i < talk->session->history.count; i++)
        feints += talk->session->history.rounds[i].feinted;
    if (feints)
        text_line(talk->out, "You landed %d feint%s.", feints, text_plural(feints));
    text_line(talk->out, "So far: won %d, lost %d.", standing.verdicts[VERDICT_SEAT_0],
              standing.verdicts[VERDICT_SEAT_1]);
}

static void tell_round(struct talk *talk)
{
    const struct round_news news = words_for_round(&talk->session->duel, &talk->cast);
    for (int i = 0; i < news.count; i++)
        text_line(talk->out, "%s", news.line[i].words.text);
}

static bool play(struct talk *talk)
{
    struct duel_game *game = &talk->session->duel;
    struct error error;
    for (enum flow_step step; (step = flow_step(talk->session, &error)) != FLOW_OVER;) {
        if (step == FLOW_SAVE_FAILED)
            text_line(talk->out, "This game is not being saved, but you can play on. %s",
                      error.text);
        if (step == FLOW_NEEDS_COMMAND && !take_command(talk))
            return false;
        if (step == FLOW_EVENTS)
            tell_round(talk);
        if (step == FLOW_EVENTS || step == FLOW_REPLAYED)
            feats_add(&talk->feats, &game->events);
    }
    if (!bot_could_start(game->player[1]->bot, &error))
        return false;
    text_line(talk->out, "%s",
              game->forfeiter >= 0
                  ? "The bot forfeits."
                  : words_for_verdict(&talk->cast, game->verdict, game->before.round).text);
    tell_outcome(talk);
    return true;
}

static bool wants_rematch(const struct talk *talk)
{
    char answer[LONGEST_ANSWER];
    const char *word;
    while ((word = ask(talk, "A rematch? (yes or no) Or type review.", answer)) &&
           is_word(word, "review"))
        tell_review(talk);
    return word && is_word(word, "yes");
}

bool plain_duel(FILE *in, FILE *out, struct session *session, struct oracle *oracle,
                struct error *failure)
{
    const struct player_spec *foe = session->matchup.spec[1];
    struct talk talk = {in, out, session, oracle, .cast = {{HUMAN.title, foe->title}, true}};
    oracle_foresee(oracle, session->duel.rules);
    text_line(out, "You against %s%s.", talk.cast.name[1],
              session->recording ? ", where you left off" : "");
    if (player_spec_changes(foe).text[0])
        text_line(out, "It plays with %s.", player_spec_changes(foe).text);
    if (foe->brain && player_spec_about(foe)[0])
        text_line(out, "%s", player_spec_about(foe));
    if (!session->recording && player_spec_lesson(foe))
        text_line(out, "%s", player_spec_lesson(foe));
    while (play(&talk) && wants_rematch(&talk)) {
        flow_rematch(session);
        talk.feats = (struct feats){0};
    }
    if (flow_can_be_resumed(session))
        text_line(out, "The duel is saved: 'feint --plain' goes on with it.");
    return bot_could_start(session->player[1].bot, failure) &&
           (!ferror(in) || error_set(failure, "cannot read the input"));
}
