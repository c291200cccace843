#include "lab/series/tournament_state.h"

enum { TALLY_COUNTS = sizeof(struct match_tally) / sizeof(int64_t) };

json_t *tournament_entry_of_tryout(int player, const struct tryout *tryout)
{
    return json_pack(
        "{si ss so so}", "player", player, "status", admission_names[tryout->admission], "forfeits",
        json_of_counts(tryout->forfeits, FORFEIT_REASONS), "why", json_of_complaint(&tryout->why));
}

json_t *tournament_entry_of_match(int a, int b, const struct match_result *result)
{
    json_t *complaints = json_array();
    for (int side = 0; side < SEATS; side++)
        json_array_append_new(complaints,
                              json_pack("{sI so}", "game", (json_int_t)result->complaint[side].game,
                                        "why", json_of_complaint(&result->complaint[side].why)));
    return json_pack("{si si sf so so}", "a", a, "b", b, "seconds", result->seconds, "complaints",
                     complaints, "counts",
                     json_of_counts((const int64_t *)&result->tally, TALLY_COUNTS));
}

bool tournament_entry_to_result(const json_t *entry, const struct match *match,
                                struct match_result *result)
{
    *result = (struct match_result){.seconds = report_real(entry, "seconds")};
    for (size_t side = 0; side < SEATS; side++) {
        const json_t *complaint = json_array_get(report_field(entry, "complaints"), side);
        result->complaint[side].game = report_count(complaint, "game");
        error_format(&result->complaint[side].why, "%s", report_text(complaint, "why"));
    }
    if (!json_to_counts(report_field(entry, "counts"), (int64_t *)&result->tally, TALLY_COUNTS))
        return false;
    const int64_t games = match_games(&result->tally), pair = 2 * (int64_t)match_bout(match);
    return result->seconds >= 0 && result->seconds < INT32_MAX &&
           (games == match->games || (games < match->games && games % pair == 0));
}

static bool read_tryout(const json_t *entry, struct tryout *tryout)
{
    const int admission = json_to_choice(report_field(entry, "status"), NAMES(admission_names));
    if (admission <= ADMISSION_PENDING)
        return false;
    tryout->admission = (enum admission)admission;
    error_format(&tryout->why, "%s", report_text(entry, "why"));
    return json_to_counts(report_field(entry, "forfeits"), tryout->forfeits, FORFEIT_REASONS);
}

bool tournament_state_read(const struct state_file *state, const struct match *match, int count,
                           struct tryout *tryouts, const json_t **matches, struct error *error)
{
    for (size_t i = 0; i < json_array_size(state->entries); i++) {
        const json_t *entry = json_array_get(state->entries, i);
        struct match_result result;
        int a, b;
        if (json_int_at(entry, "player", 0, count - 1, &a) && read_tryout(entry, &tryouts[a]))
            continue;
        if (!json_int_at(entry, "a", 0, count - 1, &a) ||
            !json_int_at(entry, "b", a + 1, count - 1, &b) ||
            !tournament_entry_to_result(entry, match, &result))
            return state_file_refuse(state, error);
        matches[a * count + b] = entry;
    }
    return true;
}
