#include "ui/duel/plain.h"

#include <stdlib.h>
#include <string.h>

#include "ui/duel/coach_words.h"
#include "ui/duel/help_words.h"
#include "ui/duel/result_words.h"

enum { LONGEST_ANSWER = 80 };

struct plain_io {
    FILE *in, *out;
    struct session *session;
    struct oracle *oracle;
    struct player_names names;
    struct duel_stats stats;
};

/* Returns the trimmed answer, or NULL at the end of the input. */
static const char *ask(const struct plain_io *io, const char *question, char answer[LONGEST_ANSWER])
{
    text_line(io->out, "%s", question);
    fflush(io->out);
    size_t length = 0;
    int byte;
    while ((byte = getc(io->in)) != EOF && byte != '\n')
        if (length < LONGEST_ANSWER - 1)
            answer[length++] = (char)byte;
    answer[length] = '\0';
    return byte == EOF && length == 0 ? NULL : text_trim(answer);
}

static bool is_word(const char *answer, const char *word)
{
    return text_same(answer, word) || text_same(answer, (char[]){word[0], '\0'});
}

static void print_position(const struct plain_io *io)
{
    const struct duel_game *game = &io->session->duel;
    text_line(io->out, "Round %d. %s first.", game->duel.round,
              game->duel.first == 0 ? "You go" : "It goes");
    for (int seat = 0; seat < SEATS; seat++) {
        const struct fighter *fighter = &game->duel.fighter[seat];
        char more[120] = "";
        for (enum status_id status = 0; status < STATUS_COUNT; status++)
            if (fighter->status[status])
                TEXT_APPEND(more, ", %s", words_for_status(fighter, status).text);
        text_line(io->out, "%s: health %d of %d, charge %d, heals %d%s.", io->names.name[seat],
                  fighter->hp, fighter->max_hp, fighter->charge, fighter->heals, more);
    }
}

static void print_progress(const struct plain_io *io)
{
    const struct duel *duel = &io->session->duel.duel;
    const struct build *build = duel->build[0];
    for (int i = 0; build && i < build->combo_count; i++) {
        const struct combo *combo = &build->combos[i];
        const int done = combo_progress(combo, duel->recent[0]);
        if (done > 0)
            text_line(io->out, "Your %s: %d of %d, and %s is next.", combo->name, done,
                      combo->length, action_names[combo->steps[done]]);
    }
}

/* Text that holds the user's words goes out a line at a time, to be made safe. A tab ends a term.
 */
static void print_page(const struct plain_io *io, char *text)
{
    for (char *line; (line = strtok_r(text, "\n", &text));) {
        const int term = (int)strcspn(line, "\t");
        text_line(io->out, "%.*s%s%s", term, line, line[term] ? ": " : "",
                  line + term + (line[term] != 0));
    }
}

static void print_fighters(const struct plain_io *io)
{
    char text[HELP_SIZE] = "";
    if (!duel_is_standard(&io->session->duel.duel))
        words_for_fighters(&io->session->duel.duel, &io->names, text, sizeof text);
    print_page(io, text);
}

static void print_results(const struct plain_io *io, struct known_reply foe)
{
    const struct duel_game *game = &io->session->duel;
    if (foe.doubtful)
        text_line(io->out, "If it is no bluff:");
    for (enum action action = 0; action < ACTION_NONE; action++) {
        if (duel_refusal(&game->duel.fighter[0], action) != REFUSAL_NONE)
            continue;
        const struct result result = words_for_result(&game->duel, action, foe.reply);
        text_line(io->out, "  %d, %s: %s (you %s%s%s, it %s).", action + 1, action_names[action],
                  result.words.text, result.own_health.text, result.affliction ? " and " : "",
                  result.affliction ? result.affliction : "", result.change[1].text);
    }
}

static void print_forecast(const struct plain_io *io)
{
    const struct duel_game *game = &io->session->duel;
    text_line(io->out, "Your/its health, by its reply (* you lose the turn):");
    for (enum action action = 0; action < ACTION_NONE; action++) {
        if (duel_refusal(&game->duel.fighter[0], action) != REFUSAL_NONE)
            continue;
        const struct replies replies = words_for_forecast(&game->duel, action);
        struct sentence line = {""};
        for (int i = 0; i < replies.count; i++)
            TEXT_APPEND(line.text, "%s%s", i ? ", " : "", replies.cases[i].text);
        text_line(io->out, "If you %s: %s.", action_names[action], line.text);
    }
}

static void print_sign(const struct plain_io *io)
{
    const struct sign sign = sign_of(&io->session->duel, 1);
    if (sign.tell.meter != NO_METER)
        text_line(io->out, "Its wariness is %d of %d%s.", sign.tell.meter, METER_MOST,
                  sign.tell.wary ? ", and it is wary" : "");
    if (sign.kind != SIGN_NOTHING)
        text_line(io->out, "%s (%s).", sign.headline, sign.detail);
    if (sign.plan.name)
        text_line(io->out, "%s", words_for_plan(&sign.plan).text);
    if (sign.note.text[0])
        text_line(io->out, "%s", sign.note.text);
    const struct known_reply foe = known_reply_of(&sign, &io->session->duel.duel);
    if (foe.known)
        print_results(io, foe);
}

static void print_moves(const struct plain_io *io)
{
    const struct duel_game *game = &io->session->duel;
    for (enum action action = 0; action < ACTION_NONE; action++)
        text_line(io->out, "%d, %s: %s.", action + 1, action_names[action],
                  words_for_preview(&game->duel, action).text);
    text_line(io->out, "Or type forecast, %schains, hint, rules or quit.",
              duel_is_standard(&game->duel) ? "" : "fighters, ");
}

static void print_chains(const struct plain_io *io)
{
    struct chain_list chains = {0};
    chain_list_of(&chains, &io->session->duel, 1);
    if (chains.capacity > 0)
        text_line(io->out, "It has %d of %d chains.", chains.chains, chains.capacity);
    char *text = chain_list_text(&chains);
    print_page(io, text);
    free(text);
    chain_list_free(&chains);
}

/* A duel between builds has no solution, and needs none. Any other that has none is false, and the
 * player is told why. */
static bool get_solution(const struct plain_io *io, const struct solution **solution)
{
    struct error error;
    double share_done;
    *solution = NULL;
    if (!duel_is_standard(&io->session->duel.duel))
        return true;
    if (oracle_is_busy(io->oracle, io->session->duel.rules, &share_done))
        text_line(io->out, "The coach is still solving the duel, which takes some seconds.");
    fflush(io->out);
    *solution = oracle_ask(io->oracle, io->session->duel.rules, &error);
    if (!*solution)
        text_line(io->out, "%s", error.text);
    return *solution;
}

static void print_hint(const struct plain_io *io)
{
    const struct duel_game *game = &io->session->duel;
    const struct solution *solution;
    const struct tell shown = duel_game_tell(game, 1);
    const int left = flow_take_hint(io->session);
    struct reading reading;
    if (left != HINT_REFUSED && get_solution(io, &solution) &&
        reading_of(solution, &game->duel, &shown, &reading))
        fprintf(io->out, "%s\n", words_for_hint(&reading, &shown).text);
    if (left != HINT_FREE)
        text_line(io->out, "%s", words_for_hints_left(left).text);
}

static void print_review(const struct plain_io *io)
{
    const struct solution *solution;
    if (!get_solution(io, &solution))
        return;
    const struct review review = review_of(&io->session->history, solution);
    fprintf(io->out,
            "Your %schance to win, round by round:", review.is_estimate ? "estimated " : "");
    for (int i = 0; i < io->session->history.count; i++)
        fprintf(io->out, " %.0f%%", 100 * review.chance[i]);
    fputs(".\n", io->out);
    text_line(io->out, "%s", words_for_reads(&review).text);
    for (int i = 0; i < review.mistake_count; i++)
        text_line(io->out, "%s", words_for_mistake(&review.mistakes[i]).text);
    for (int i = 0; i < review.habit_count; i++)
        text_line(io->out, "%s.",
                  words_for_habit(io->session->player[1].mind.brain, &review.habits[i]).text);
    free(review.chance);
}

static void answer_question(const struct plain_io *io, const char *word)
{
    char rules[HELP_SIZE];
    if (is_word(word, "chains")) {
        print_chains(io);
    } else if (is_word(word, "forecast")) {
        print_forecast(io);
    } else if (text_same(word, "fighters") && !duel_is_standard(&io->session->duel.duel)) {
        print_fighters(io);
    } else if (is_word(word, "hint")) {
        print_hint(io);
    } else if (is_word(word, "rules")) {
        words_for_help(&io->session->duel.duel, io->session->matchup.spec[1], rules, sizeof rules);
        fputs(rules, io->out);
    } else {
        if (word[0] && word[0] != '?')
            text_line(io->out, "'%s' is no move.", word);
        print_moves(io);
    }
}

static bool take_command(const struct plain_io *io)
{
    struct duel_game *game = &io->session->duel;
    char answer[LONGEST_ANSWER];
    print_position(io);
    print_progress(io);
    if (game->duel.round == 1)
        print_moves(io);
    print_sign(io);
    for (const char *word;
         (word = ask(io, "Your move? (? lists them)", answer)) && !is_word(word, "quit");) {
        const bool numbered = word[0] >= '1' && word[0] < '1' + ACTION_COUNT && !word[1];
        const int action = numbered ? word[0] - '1' : names_find(ACTION_NAMES, word);
        if (action < 0)
            answer_question(io, word);
        else if (duel_game_submit(game, 0, (enum action)action))
            return true;
        else
            text_line(io->out, "You cannot %s: %s.", action_names[action],
                      words_for_preview(&game->duel, (enum action)action).text);
    }
    return false;
}

static void print_outcome(const struct plain_io *io)
{
    const struct standing standing = session_standing(io->session);
    for (int kind = 0; kind < STAT_KINDS; kind++)
        text_line(io->out, "%s: you %d, it %d.", duel_stat_names[kind], io->stats.count[kind][0],
                  io->stats.count[kind][1]);
    int feints = 0;
    for (int i = 0; i < io->session->history.count; i++)
        feints += io->session->history.rounds[i].feinted;
    if (feints)
        text_line(io->out, "You landed %d feint%s.", feints, text_plural(feints));
    if (!io->session->matchup.in_campaign)
        text_line(io->out, "So far: won %d, lost %d.", standing.verdicts[VERDICT_SEAT_0],
                  standing.verdicts[VERDICT_SEAT_1]);
}

static void print_round(struct plain_io *io)
{
    const struct round_log log = words_for_round(&io->session->duel, &io->names);
    for (int i = 0; i < log.count; i++)
        text_line(io->out, "%s", log.line[i].words.text);
}

static bool play(struct plain_io *io)
{
    struct duel_game *game = &io->session->duel;
    struct error error;
    for (enum flow_step step; (step = flow_step(io->session, &error)) != FLOW_OVER;) {
        if (step == FLOW_SAVE_FAILED)
            text_line(io->out, "This game is not being saved, but you can play on. %s", error.text);
        if (step == FLOW_NEEDS_COMMAND && !take_command(io))
            return false;
        if (step == FLOW_EVENTS)
            print_round(io);
        if (step == FLOW_EVENTS || step == FLOW_REPLAYED)
            duel_stats_add(&io->stats, game);
    }
    if (!bot_could_start(game->player[1]->bot, &error))
        return false;
    text_line(io->out, "%s",
              game->forfeiter >= 0
                  ? "The bot forfeits."
                  : words_for_verdict(&io->names, game->verdict, game->before.round).text);
    print_outcome(io);
    return true;
}

/* It gives up after a few wrong answers, since a script may send the same move for ever. */
static bool wants_rematch(const struct plain_io *io)
{
    enum { MOST_SLIPS = 3 };
    char answer[LONGEST_ANSWER];
    for (int slips = 0; slips < MOST_SLIPS;) {
        const char *word = ask(io, "A rematch? (yes or no) Or type review.", answer);
        if (!word || is_word(word, "no") || is_word(word, "quit"))
            return false;
        if (is_word(word, "yes"))
            return true;
        if (is_word(word, "review"))
            print_review(io);
        else
            text_line(io->out, "'%s' is not yes, no or review.%s", word,
                      ++slips < MOST_SLIPS ? "" : " That is taken as no.");
    }
    return false;
}

bool plain_duel(FILE *in, FILE *out, struct session *session, struct oracle *oracle,
                struct error *failure)
{
    const struct player_spec *foe = session->matchup.spec[1];
    struct plain_io io = {in, out, session, oracle, .names = {{HUMAN.title, foe->title}, true}};
    if (duel_is_standard(&session->duel.duel))
        oracle_foresee(oracle, session->duel.rules);
    text_line(out, "You against %s%s.", io.names.name[1],
              session->recording ? ", where you left off" : "");
    if (player_spec_changes(foe).text[0])
        text_line(out, "It plays with %s.", player_spec_changes(foe).text);
    if (foe->brain && player_spec_about(foe)[0])
        text_line(out, "%s", player_spec_about(foe));
    if (!session->recording && player_spec_lesson(foe))
        text_line(out, "%s", player_spec_lesson(foe));
    print_fighters(&io);
    while (play(&io) && !session->matchup.in_campaign && wants_rematch(&io)) {
        flow_rematch(session);
        io.stats = (struct duel_stats){0};
    }
    if (flow_can_be_resumed(session) && !session->matchup.in_campaign)
        text_line(out, "The duel is saved: 'feint --plain' goes on with it.");
    return bot_could_start(session->player[1].bot, failure) &&
           (!ferror(in) || error_set(failure, "cannot read the input"));
}
