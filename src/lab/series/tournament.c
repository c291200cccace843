#include "lab/series/tournament.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "lab/series/series.h"
#include "lab/series/standings.h"
#include "lab/series/tournament_state.h"

enum { WAIT_NANOSECONDS = 2000000, FOLDER_NAME_BYTES = 40 };

/* A match is saved after a hundredth of the time that the run has taken, within these limits. */
static const double LEAST_SAVE_SECONDS = 0.1, MOST_SAVE_SECONDS = 60, SAVE_SHARE = 0.01;

struct tournament {
    const struct match *match;
    const struct player_spec *specs;
    int count;
    struct series series;
    struct tryout tryouts[MOST_RATED];
    json_t *reports[MOST_RATED * MOST_RATED]; /* by a * count + b; the series owns them */

    struct state_file *state;
    const json_t *saved[MOST_RATED * MOST_RATED]; /* likewise, from the state file */
    int playing[SEATS];
    int64_t games_saved; /* of that match */
    double began, last_saved;
};

/* Keeps letters and digits of any script, so that no name can lead to another folder. */
static const char *file_name_of(struct arena *arena, const char *name)
{
    char kept[FOLDER_NAME_BYTES];
    TEXT_FORMAT(kept, "%s", name);
    text_sanitize(kept);
    for (char *at = kept; *at; at++) {
        const bool is_word = (*at >= '0' && *at <= '9') || (*at >= 'a' && *at <= 'z') ||
                             (*at >= 'A' && *at <= 'Z') || (*at & 0x80 && at[1] != '?') ||
                             (*at & 0xc0) == 0x80;
        *at = (char)(is_word ? *at : '_');
    }
    return arena_copy(arena, kept);
}

const char *tournament_folder(struct arena *arena, const struct match *match,
                              const struct player_spec *specs, int a, int b)
{
    return arena_format(arena, "%s/%d-%s-vs-%d-%s", match->record, a + 1,
                        file_name_of(arena, specs[a].name), b + 1,
                        file_name_of(arena, specs[b].name));
}

static bool save_match(struct tournament *self, const struct match_result *result,
                       struct error *error)
{
    if (!self->state || match_games(&result->tally) == self->games_saved)
        return true;
    self->games_saved = match_games(&result->tally);
    self->last_saved = clock_seconds();
    return state_file_add(
        self->state, tournament_entry_of_match(self->playing[0], self->playing[1], result), error);
}

static bool save_now_and_then(void *context, const struct match_result *so_far, struct error *error)
{
    struct tournament *self = context;
    const double now = clock_seconds(), waited = now - self->last_saved;
    const bool is_due = waited > MOST_SAVE_SECONDS ||
                        (waited > LEAST_SAVE_SECONDS && waited > SAVE_SHARE * (now - self->began));
    /* The end of a match is saved later, after any drop that it led to. */
    return !is_due || match_games(&so_far->tally) == self->match->games ||
           save_match(self, so_far, error);
}

static bool decide(struct tournament *self, int player, const struct tryout *tryout,
                   struct error *error)
{
    self->tryouts[player] = *tryout;
    return state_file_add(self->state, tournament_entry_of_tryout(player, tryout), error);
}

static bool drop(struct tournament *self, int side, const struct match_result *result,
                 struct error *error)
{
    struct tryout out = {ADMISSION_DROPPED, .why = result->complaint[side].why};
    memcpy(out.forfeits, result->tally.player[side].forfeits, sizeof out.forfeits);
    out.forfeits[FORFEIT_TIMEOUT] -= result->tally.unplayed[side];
    return decide(self, self->playing[side], &out, error);
}

static bool play_match(struct tournament *self, struct error *error)
{
    const int a = self->playing[0], b = self->playing[1], pair = a * self->count + b;
    struct arena arena = {0};
    struct match one = *self->match;
    struct match_result resumed = {0}, result;
    struct conduct conduct[SEATS] = {{.has_answered = true}, {.has_answered = true}};
    if (self->saved[pair] && tournament_entry_to_result(self->saved[pair], &one, &resumed))
        one.resumed = &resumed;
    self->games_saved = match_games(&resumed.tally);
    for (int side = 0; side < SEATS; side++) {
        one.spec[side] = &self->specs[self->playing[side]];
        one.conduct[side] = &conduct[side];
        conduct[side].forbids_floods = true;
        conduct[side].is_dropped = resumed.tally.unplayed[side] > 0;
    }
    one.record = one.record ? tournament_folder(&arena, &one, self->specs, a, b) : NULL;
    one.checkpoint = (struct checkpoint){self->state ? save_now_and_then : NULL, self};
    self->reports[pair] = series_play(&self->series, one, &result, error);
    arena_free(&arena);

    bool ok = self->reports[pair];
    for (int side = 0; ok && side < SEATS; side++)
        ok = !conduct[side].is_dropped || drop(self, side, &result, error);
    return ok && save_match(self, &result, error);
}

/* Sets `playing` to the first two who have yet to meet and can do so now; false if there are none.
 * It also counts the matches that may still come. */
static bool choose_match(struct tournament *self)
{
    bool found = false;
    self->series.planned = (int)json_array_size(self->series.reports);
    for (int a = 0; a < self->count; a++) {
        for (int b = a + 1; b < self->count; b++) {
            const enum admission of_a = self->tryouts[a].admission,
                                 of_b = self->tryouts[b].admission;
            if (self->reports[a * self->count + b] || of_a > ADMISSION_RANKED ||
                of_b > ADMISSION_RANKED)
                continue;
            self->series.planned++;
            if (!found && of_a == ADMISSION_RANKED && of_b == ADMISSION_RANKED) {
                self->playing[0] = a;
                self->playing[1] = b;
                found = true;
            }
        }
    }
    self->series.planned = max_int(self->series.planned, 1);
    return found;
}

static bool play_all(struct tournament *self, const struct tryouts *tryouts, struct error *error)
{
    while (!self->series.interrupted) {
        bool is_waiting = false;
        for (int i = 0; i < self->count; i++) {
            if (self->tryouts[i].admission != ADMISSION_PENDING)
                continue;
            const struct tryout *result = tryouts_result(tryouts, i);
            /* A signal that stops the tournament may have killed the bot too. */
            series_idle(&self->series);
            is_waiting = is_waiting || !result;
            if (result && !self->series.interrupted && !decide(self, i, result, error))
                return false;
        }
        const bool can_play = choose_match(self);
        if (!can_play && !is_waiting)
            break;
        if (!can_play)
            nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
        else if (!play_match(self, error))
            return false;
    }
    return true;
}

/* Only matches between ranked players count, in an order that does not depend on the tryouts. */
static json_t *conclude(struct tournament *self)
{
    json_t *counted = json_array();
    for (int pair = 0; pair < self->count * self->count; pair++) {
        if (self->tryouts[pair / self->count].admission != ADMISSION_RANKED ||
            self->tryouts[pair % self->count].admission != ADMISSION_RANKED)
            self->reports[pair] = NULL;
        if (self->reports[pair])
            json_array_append(counted, self->reports[pair]);
    }
    json_decref(self->series.reports);
    self->series.reports = counted;
    return series_end(&self->series, self->match, "players",
                      standings_new(self->specs, self->tryouts, self->count, self->reports));
}

json_t *tournament_play(const struct match *match, const struct player_spec *specs, int count,
                        struct state_file *state, struct error *error)
{
    struct tournament *self = NEW(struct tournament, 1);
    self->match = match;
    self->specs = specs;
    self->count = count;
    self->state = state;
    self->series = series_begin(match->heartbeat, count * (count - 1) / 2);
    self->began = self->last_saved = clock_seconds();
    for (int i = 0; i < count; i++)
        self->tryouts[i].admission = specs[i].command ? ADMISSION_PENDING : ADMISSION_RANKED;

    bool ok =
        !state || tournament_state_read(state, match, count, self->tryouts, self->saved, error);
    if (ok) {
        struct tryouts *tryouts = tryouts_start(match, specs, self->tryouts, count);
        ok = play_all(self, tryouts, error);
        tryouts_free(tryouts);
    }
    json_t *report = ok ? conclude(self) : NULL;
    if (!ok)
        series_free(&self->series);
    free(self);
    return report;
}
