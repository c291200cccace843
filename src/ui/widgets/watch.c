#include "ui/widgets/watch.h"

#include "record/playback.h"
#include "ui/widgets/page.h"

enum { FLAT_OUT_MILLISECONDS = 120 }; /* for a round, with no animation */

static const enum speed speeds[] = {SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_OFF};

static void change_speed(struct ui *ui, int by)
{
    int at = 0;
    while ((int)speeds[at] != ui->settings.speed)
        at++;
    ui->settings.speed = (int)speeds[clamp_int(at + by, 0, COUNT_OF(speeds) - 1)];
}

static int round_of(const struct session *session)
{
    return session->matchup.scenario ? skirmish_game_viewpoint(session->skirmish).view->round
                                     : session->duel.duel.round;
}

/* Plays up to that round without animation. Returns false if the game ends first. */
static bool run_to(struct ui *ui, const struct watch_client *client,
                   const struct watch_controls *controls, int round)
{
    bool goes_on = true;
    while (goes_on && !ui->closed && !*ui->stop && round_of(client->session) < round)
        goes_on = client->advance(ui, client->context, controls, false);
    return goes_on;
}

/* A bot might not play the same game again. */
static bool can_rewind(const struct session *session)
{
    return !session->player[0].bot && !session->player[1].bot;
}

static bool reload(struct ui *ui, const struct watch_client *client)
{
    struct error error;
    if (!session_reload(client->session, ui->config, &error)) {
        ui_warn(ui, "Not reloaded: the game goes on as it was", &error);
        return false;
    }
    client->begin(client->context);
    return true;
}

static void describe(const struct ui *ui, const struct watch_client *client,
                     struct watch_controls *controls, bool over)
{
    static const char *const paces[] = {[SPEED_OFF] = "flat out",
                                        [SPEED_SLOW] = "slow",
                                        [SPEED_NORMAL] = "normal",
                                        [SPEED_FAST] = "fast"};
    struct hint *hints = controls->hints;
    int count = 0;
    hints[count++] = (struct hint){"Space", controls->paused ? "play" : "pause", ' '};
    hints[count++] = (struct hint){".", "step", '.'};
    if (can_rewind(client->session))
        hints[count++] = (struct hint){",", "back", ','};
    if (!client->session->recording)
        hints[count++] = (struct hint){"r", "reload", 'r'};
    hints[count++] = (struct hint){"+", "faster", '+'};
    hints[count++] = (struct hint){"-", "slower", '-'};
    hints[count++] = (struct hint){"?", "help", '?'};
    hints[count++] = (struct hint){"q", "quit", 'q'};
    controls->hint_count = count;
    TEXT_FORMAT(controls->status, "%s, speed %s",
                over               ? "The end"
                : controls->paused ? "Paused"
                                   : "Playing",
                paces[ui->settings.speed]);
}

void watch_run(struct ui *ui, const struct watch_client *client)
{
    const int usual_speed = ui->settings.speed;
    struct watch_controls controls = {0};
    bool goes_on = true;
    ui->skipped_by = 0;
    ui->repeats.are_harmless = true;
    for (int key = 0; !input_is_back(key);) {
        const bool flat_out = ui->settings.speed == SPEED_OFF;
        const int pending = ui->skipped_by;
        ui->skipped_by = 0;
        describe(ui, client, &controls, !goes_on);
        key = client->key(ui, client->context, &controls, pending,
                          controls.paused || !goes_on ? FOREVER : flat_out * FLAT_OUT_MILLISECONDS);

        const int round = round_of(client->session);
        controls.paused = key == ' ' ? !controls.paused
                                     : controls.paused || key == '.' || key == '>' || key == ',';
        if (key == '+' || key == '=' || key == '-') {
            change_speed(ui, key == '-' ? -1 : 1);
        } else if ((key == ',' || key == '<' || key == '0') && can_rewind(client->session)) {
            session_restart(client->session);
            client->begin(client->context);
            goes_on = run_to(ui, client, &controls, key == '0' ? 1 : max_int(round - 1, 1));
        } else if (key == 'r' && !client->session->recording) {
            if (reload(ui, client))
                goes_on = run_to(ui, client, &controls, 1);
        } else if (goes_on && (key == '>' || (key == INPUT_TIMEOUT && flat_out))) {
            goes_on = run_to(ui, client, &controls, round + 1);
        } else if (goes_on && (key == '.' || key == INPUT_TIMEOUT)) {
            goes_on = client->advance(ui, client->context, &controls, true);
        }
    }
    ui->repeats.are_harmless = false;
    ui->settings.speed = usual_speed;
}

bool watch_step(struct session *session)
{
    struct error error;
    if (session->recording)
        return playback_step(session, &error) == PLAYBACK_EVENTS;
    return (session->matchup.scenario ? skirmish_game_step(session->skirmish)
                                      : duel_game_step(&session->duel)) == GAME_EVENTS;
}
