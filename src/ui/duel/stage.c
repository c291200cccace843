#include "ui/duel/stage.h"

enum { FIGURE_ROWS = 3, FIGURE_MARGIN = 12, FIGURE_REACH = 4, TRAIL = 7, MOST_PIPS = 4 };

enum posture {
    POSE_READY,
    POSE_THROW,
    POSE_GATHER,
    POSE_GUARD,
    POSE_REEL,
    POSE_FALLEN,
    POSE_CHEER
};

/* By pose, seat and row. Seat 0 stands on the left. */
static const char *const figures[][SEATS][FIGURE_ROWS] = {
    [POSE_READY] = {{"  O  ", " /|\\ ", " / \\ "}, {"  O  ", " /|\\ ", " / \\ "}},
    [POSE_THROW] = {{"   O ", "  /|-", " / > "}, {" O   ", "-|\\  ", " < \\ "}},
    [POSE_GATHER] = {{"  O  ", " <|> ", " / \\ "}, {"  O  ", " <|> ", " / \\ "}},
    [POSE_GUARD] = {{"  O  ", "  |X ", " / \\ "}, {"  O  ", " X|  ", " / \\ "}},
    [POSE_REEL] = {{"O    ", " \\|\\ ", " / \\ "}, {"    O", " /|/ ", " / \\ "}},
    [POSE_FALLEN] = {{"", "", "O-+-<"}, {"", "", ">-+-O"}},
    [POSE_CHEER] = {{" \\O/ ", "  |  ", " / \\ "}, {" \\O/ ", "  |  ", " / \\ "}},
};

/* By Unicode or ASCII, charge, the thrower's seat, and row. */
static const char *const gloves[2][3][SEATS][FIGURE_ROWS] = {
    {
        {{"  ▄  ", "▐▐██▌", ""}, {"  ▄  ", "▐██▌▌", ""}},
        {{"  █▄▄▄ ", "▐▐█████", "  ▀▀▀▀ "}, {" ▄▄▄█  ", "█████▌▌", " ▀▀▀▀  "}},
        {{"▗▗ ██▄███▄ ", "▐▐█████████", "▝▝ ▀█████▀ "},
         {" ▄███▄██ ▖▖", "█████████▌▌", " ▀█████▀ ▘▘"}},
    },
    {
        {{"", "[(@)", ""}, {"", "(@)]", ""}},
        {{"  n__ ", "[(@@@)", "  \"\"\" "}, {" __n  ", "(@@@)]", " \"\"\"  "}},
        {{"  (@)@@@. ", "[[@@@@@@@)", "  `@@@@@' "}, {" .@@@(@)  ", "(@@@@@@@]]", " `@@@@@'  "}},
    },
};

struct tableau {
    const struct ui *ui;
    const struct stage *stage;
    struct rect floor; /* a row for pop-ups, then the figures' three */
    int x[SEATS];      /* the middle of each figure */
};

static bool has_landed(const struct stage *stage)
{
    return stage->turn && stage->frame >= STAGE_IMPACT;
}

/* A fighter as it is to be shown: health drains over the frames after the impact. */
static struct fighter shown(const struct stage *stage, int seat)
{
    if (!has_landed(stage))
        return stage->fighter[seat];
    struct fighter now = stage->turn->after[seat];
    const int left = max_int(0, STAGE_FRAMES - 4 - stage->frame);
    now.hp += (stage->fighter[seat].hp - now.hp) * left / (STAGE_FRAMES - 3 - STAGE_IMPACT);
    return now;
}

static void draw_health(const struct ui *ui, struct rect half, int seat,
                        const struct fighter *fighter)
{
    const int width = min_int(half.width - 10, 48) / 12 * 12;
    const int full = (fighter->hp * width + fighter->max_hp - 1) / fighter->max_hp;
    const int style = fighter->hp * 3 <= fighter->max_hp ? STYLE_HARM : STYLE_HEALTH;
    const struct rect bar = {seat ? half.x + half.width - width : half.x, half.y, width, 1};
    draw_fill(ui, bar, STYLE_FAINT, glyph(ui, "░", "."));
    draw_fill(ui, (struct rect){seat ? bar.x + width - full : bar.x, bar.y, full, 1}, style,
              glyph(ui, "█", "#"));
    const struct rect rest = {seat ? half.x : bar.x + width + 1, half.y, half.width - width - 1, 1};
    draw_aligned(ui, rest, seat ? ALIGN_RIGHT : ALIGN_LEFT, STYLE_STRONG, "%d/%d", fighter->hp,
                 fighter->max_hp);
}

static void draw_status(const struct ui *ui, struct rect row, int seat, const struct rules *rules,
                        const struct fighter *fighter)
{
    char parts[4][48] = {"charge "};
    static const int styles[] = {STYLE_ENERGY, STYLE_PLAIN, STYLE_HEX, STYLE_HARM};
    if (rules->charge_max > MOST_PIPS || rules->charge_max == 0)
        TEXT_APPEND(parts[0], "%d", fighter->charge);
    for (int i = 0; i < rules->charge_max && rules->charge_max <= MOST_PIPS; i++)
        TEXT_APPEND(parts[0], "%s",
                    i < fighter->charge ? glyph(ui, "●", "*") : glyph(ui, "○", "-"));
    TEXT_FORMAT(parts[1], "heals %d", fighter->heals);
    if (fighter->weak)
        TEXT_FORMAT(parts[2], "weak %d", fighter->weak);
    if (fighter->stunned)
        TEXT_FORMAT(parts[3], "STUNNED");

    for (int i = 0; i < COUNT_OF(parts); i++) {
        const int used =
            draw_aligned(ui, row, seat ? ALIGN_RIGHT : ALIGN_LEFT, styles[i], "%s", parts[i]);
        row.x += seat || !used ? 0 : used + 2;
        row.width -= used ? used + 2 : 0;
    }
}

/* Text centred on column `x`, in a row of the floor. */
static void put(const struct tableau *scene, int x, int row, int style, const char *text)
{
    const int left = max_int(scene->floor.x, x - draw_width(text) / 2);
    draw_text(scene->ui, rect_after(rect_row(scene->floor, row), left - scene->floor.x), style,
              "%s", text);
}

static void put_number(const struct tableau *scene, int seat, int style, int number)
{
    char text[16];
    TEXT_FORMAT(text, " %+d ", number);
    put(scene, scene->x[seat], 0, style | STYLE_INVERSE, text);
}

static enum posture pose_of(const struct stage *stage, int seat)
{
    const struct duel_event *turn = stage->turn;
    if (shown(stage, seat).hp == 0)
        return POSE_FALLEN;
    if (shown(stage, !seat).hp == 0)
        return POSE_CHEER;
    if (stage->guarding[seat])
        return POSE_GUARD;
    if (!turn)
        return stage->fighter[seat].stunned ? POSE_REEL : POSE_READY;
    if (stage->fighter[seat].stunned)
        return POSE_REEL;

    const enum action action = turn->outcome.action;
    const bool strikes = action == ACTION_ATTACK || action == ACTION_STUN;
    if (turn->seat != seat)
        return strikes && has_landed(stage) && turn->outcome.effect == EFFECT_DONE ? POSE_REEL
                                                                                   : POSE_READY;
    return action == ACTION_BLOCK               ? POSE_GUARD
           : strikes || action == ACTION_DEBUFF ? POSE_THROW
                                                : POSE_GATHER;
}

static int toward_foe(int seat)
{
    return seat ? -1 : 1;
}

static void draw_shield(const struct tableau *scene, int seat, int rows, int style)
{
    static const char *const edges[SEATS][FIGURE_ROWS] = {{"\\\\", "||", "//"},
                                                          {"//", "||", "\\\\"}};
    for (int row = FIGURE_ROWS - rows; row < FIGURE_ROWS; row++)
        put(scene, scene->x[seat] + (seat ? -3 : 4), row + 1, style,
            glyph(scene->ui, row == 1 ? "██" : "▐▌", edges[seat][row]));
}

static void draw_stars(const struct tableau *scene, int x, int row)
{
    static const char *const stars[] = {"* . *", " * . ", ". * .", " . * "};
    put(scene, x, row, STYLE_ENERGY, stars[scene->stage->frame / 2 % COUNT_OF(stars)]);
}

static void draw_figure(const struct tableau *scene, int seat)
{
    const struct stage *stage = scene->stage;
    const enum posture pose = pose_of(stage, seat);
    const int style = shown(stage, seat).weak ? STYLE_HEX : seat ? STYLE_THEIRS : STYLE_MINE;
    for (int row = 0; row < FIGURE_ROWS; row++)
        put(scene, scene->x[seat], row + 1, style, figures[pose][seat][row]);
    if (stage->guarding[seat])
        draw_shield(scene, seat, FIGURE_ROWS, STYLE_GUARD);
    if (shown(stage, seat).stunned && pose != POSE_FALLEN)
        draw_stars(scene, scene->x[seat], 0);
}

/* Where a thing of this width is that flies from the actor, and stops short of the other. */
static int flight(const struct tableau *scene, int width)
{
    const struct stage *stage = scene->stage;
    const int seat = stage->turn->seat, way = toward_foe(seat);
    const int from = scene->x[seat] + way * (3 + width / 2);
    const int to = scene->x[!seat] - way * ((stage->guarding[!seat] ? 5 : 2) + width / 2);
    const int frame = min_int(stage->frame, STAGE_IMPACT);
    /* It gathers speed. */
    return from + (to - from) * frame * (frame + STAGE_IMPACT) / (2 * STAGE_IMPACT * STAGE_IMPACT);
}

static void draw_attack(const struct tableau *scene)
{
    const struct stage *stage = scene->stage;
    const struct outcome *outcome = &stage->turn->outcome;
    const int seat = stage->turn->seat, way = toward_foe(seat);
    const char *const *glove = gloves[!scene->ui->unicode][min_int(outcome->charge, 2)][seat];
    const int width = draw_width(glove[1]), since = stage->frame - STAGE_IMPACT;
    const bool parried = outcome->effect == EFFECT_GUARDED;
    const int x = flight(scene, width) - (parried && since > 0 ? way * since * 2 : 0);

    for (int i = 1; since < 0 && i <= min_int(TRAIL, stage->frame); i++)
        put(scene, x - way * (width / 2 + i), 2, STYLE_FAINT, glyph(scene->ui, "≡", "="));
    for (int row = 0; row < FIGURE_ROWS && since < 7; row++)
        put(scene, x, row + 1, STYLE_HARM, glove[row]);
    if (since >= 0 && parried)
        put(scene, scene->x[!seat], 0, STYLE_GUARD | STYLE_INVERSE, " PARRY ");
    else if (since >= 0)
        put_number(scene, !seat, STYLE_HARM, -outcome->amount);
}

/* Sparks that close in on a figure. */
static void draw_charge(const struct tableau *scene, int seat)
{
    const int reach = 3 + max_int(0, STAGE_IMPACT - scene->stage->frame) * 2 / 3;
    for (int row = 1; row <= FIGURE_ROWS; row++) {
        put(scene, scene->x[seat] - reach - (row == 2), row, STYLE_ENERGY,
            has_landed(scene->stage) ? "(" : ">");
        put(scene, scene->x[seat] + reach + (row == 2), row, STYLE_ENERGY,
            has_landed(scene->stage) ? ")" : "<");
    }
    if (has_landed(scene->stage))
        put(scene, scene->x[seat], 0, STYLE_ENERGY | STYLE_INVERSE, " CHARGED ");
}

/* Crosses that rise round a figure. */
static void draw_heal(const struct tableau *scene, int seat)
{
    static const int across[] = {-5, 4, -3, 6};
    for (int i = 0; i < COUNT_OF(across); i++)
        put(scene, scene->x[seat] + across[i],
            FIGURE_ROWS - (scene->stage->frame / 3 + i) % FIGURE_ROWS, STYLE_HEALTH, "+");
    if (has_landed(scene->stage))
        put_number(scene, seat, STYLE_HEALTH, scene->stage->turn->outcome.amount);
}

static void draw_stun(const struct tableau *scene, int seat)
{
    if (!has_landed(scene->stage))
        draw_stars(scene, flight(scene, 5), 1 + scene->stage->frame / 2 % 2);
    else if (scene->stage->turn->outcome.effect == EFFECT_GUARDED)
        put(scene, scene->x[!seat], 0, STYLE_GUARD | STYLE_INVERSE, " NO STUN ");
}

static void draw_debuff(const struct tableau *scene, int seat)
{
    const int x = has_landed(scene->stage) ? scene->x[!seat] : flight(scene, 7);
    const bool billows = scene->stage->frame / 3 % 2;
    put(scene, x, 1, STYLE_HEX,
        billows ? glyph(scene->ui, "░▒▒░░", "(~~~)") : glyph(scene->ui, "░░▒▒░", "~(~)~"));
    put(scene, x, 2, STYLE_HEX,
        billows ? glyph(scene->ui, "░▒▓▒▓▒░", "(~~~~~)") : glyph(scene->ui, "▒░▒▓▒░▒", "~(~~~)~"));
    if (has_landed(scene->stage))
        put(scene, x, 0, STYLE_HEX | STYLE_INVERSE, " WEAK ");
}

static void draw_turn(const struct tableau *scene)
{
    const struct duel_event *turn = scene->stage->turn;
    switch (turn->outcome.effect == EFFECT_LOST ? ACTION_NONE : turn->outcome.action) {
    case ACTION_ATTACK:
        draw_attack(scene);
        break;
    case ACTION_CHARGE:
        draw_charge(scene, turn->seat);
        break;
    case ACTION_BLOCK:
        draw_shield(scene, turn->seat, min_int(1 + scene->stage->frame / 4, FIGURE_ROWS),
                    STYLE_GUARD);
        if (has_landed(scene->stage))
            put(scene, scene->x[turn->seat], 0, STYLE_GUARD | STYLE_INVERSE, " GUARD ");
        break;
    case ACTION_HEAL:
        draw_heal(scene, turn->seat);
        break;
    case ACTION_STUN:
        draw_stun(scene, turn->seat);
        break;
    case ACTION_DEBUFF:
        draw_debuff(scene, turn->seat);
        break;
    case ACTION_NONE:
        if (has_landed(scene->stage))
            put(scene, scene->x[turn->seat], 0, STYLE_ENERGY | STYLE_INVERSE, " TURN LOST ");
        break;
    }
}

static struct tableau set_scene(struct rect area)
{
    const int margin = FIGURE_MARGIN * area.width / LEAST_COLUMNS + 1;
    return (struct tableau){
        .floor = {area.x, area.y + area.height - FIGURE_ROWS - 1, area.width, FIGURE_ROWS + 1},
        .x = {area.x + margin, area.x + area.width - 1 - margin}};
}

struct stage_room stage_room_in(struct rect area)
{
    const struct tableau scene = set_scene(area);
    const int behind = scene.x[0] - area.x - FIGURE_REACH;
    return (struct stage_room){rect_inset(scene.floor, behind + 2 * FIGURE_REACH, 0),
                               {{area.x, scene.floor.y, behind, scene.floor.height},
                                rect_after(scene.floor, area.width - behind)}};
}

void stage_draw(const struct ui *ui, struct rect area, const struct stage *stage)
{
    struct tableau scene = set_scene(area);
    scene.ui = ui;
    scene.stage = stage;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct fighter fighter = shown(stage, seat);
        const struct rect half = {area.x + seat * (area.width - area.width / 2), area.y,
                                  area.width / 2, 1};
        draw_health(ui, half, seat, &fighter);
        draw_status(ui, rect_row(half, 1), seat, stage->rules, &fighter);
        draw_figure(&scene, seat);
    }
    if (stage->turn)
        draw_turn(&scene);
}
