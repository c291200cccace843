/* The legend, drawn with the map's own tiles, and its second page: the units' letters. */
#include "ui/skirmish/display.h"

enum { ENTRY_COLUMNS = 19, SAMPLE_COLUMNS = 3 };

enum sample {
    SAMPLE_TOKEN,
    SAMPLE_GROUND,
    SAMPLE_DECAL,
    SAMPLE_LAST_SEEN,
    SAMPLE_VEHICLE,
    SAMPLE_TERRAINS /* expands to an entry for each terrain */
};

#define UNIT(letter, team, health, ...) \
    .token = {.sign = (letter), .side = (team), .hp = (health), .max_hp = 10, __VA_ARGS__}

/* The two sides come first; then the most useful entries, since the card may not hold all. */
static const struct entry {
    const char *words;
    enum sample sample;
    enum decal decal;
    struct ground ground;
    struct token token;
} entries[] = {
    {NULL, UNIT('S', 0, 10, .highlight = HIGHLIGHT_NONE)},
    {NULL, UNIT('s', 1, 10, .highlight = HIGHLIGHT_NONE)},
    {"the one to move", UNIT('@', 0, 10, .highlight = HIGHLIGHT_ACTOR)},
    {"half its health", UNIT('S', 0, 5, .highlight = HIGHLIGHT_NONE)},
    {"near death", UNIT('S', 0, 2, .highlight = HIGHLIGHT_NONE)},
    {"charged", UNIT('s', 1, 10, .has[BADGE_CHARGE] = true)},
    {"aims: a tell", UNIT('s', 1, 10, .has[BADGE_TELL] = true, .tells_towards = WEST)},
    {"a tell's target", UNIT('A', 0, 10, .has[BADGE_TARGET] = true)},
    {"guards this way", UNIT('G', 0, 10, .has[BADGE_GUARD] = true, .facing = EAST)},
    {"stunned", UNIT('s', 1, 10, .has[BADGE_STUN] = true)},
    {"in reach", SAMPLE_GROUND, .ground.in_reach = true},
    {"under threat", SAMPLE_GROUND, .ground.threatened = true},
    {"both of those", SAMPLE_GROUND, .ground = {.in_reach = true, .threatened = true}},
    {"out of sight", SAMPLE_GROUND, .ground.fogged = true},
    {.sample = SAMPLE_TERRAINS},
    {"post or goal", SAMPLE_DECAL, .ground.post = POST_OPEN, .decal = DECAL_FLAG},
    {"about to burn", SAMPLE_GROUND, .ground.in_blast = true},
    {"a unit in that", UNIT('S', 0, 10, .has[BADGE_BLAST] = true)},
    {"smoke", SAMPLE_GROUND, .ground.smoky = true},
    {"in rank", UNIT('S', 0, 10, .in_rank = true)},
    {"last seen here", SAMPLE_LAST_SEEN, .token.sign = 's'},
    {"empty ballista", SAMPLE_VEHICLE, .token.sign = 'b'},
    {"fell here", SAMPLE_DECAL, .decal = DECAL_FALLEN},
    {"the way it goes", SAMPLE_DECAL, .decal = DECAL_STEP},
    {"formation slot", SAMPLE_DECAL, .decal = DECAL_SLOT},
};

static void draw_sample(const struct ui *ui, struct rect tile, const struct entry *entry)
{
    tile_ground(ui, tile, &entry->ground);
    if (entry->sample == SAMPLE_TOKEN)
        tile_token(ui, tile, &entry->token);
    else if (entry->sample == SAMPLE_DECAL)
        tile_decal(ui, tile, entry->decal);
    else if (entry->sample != SAMPLE_GROUND)
        (entry->sample == SAMPLE_LAST_SEEN ? tile_last_seen : tile_vehicle)(ui, tile,
                                                                            entry->token.sign);
}

/* Fills `list` with the entries, expanding the map's terrains. Returns how many. */
static int list_entries(struct arena *arena, struct terrains terrains, struct entry *list)
{
    int count = 0;
    for (const struct entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        if (entry->sample != SAMPLE_TERRAINS) {
            list[count] = *entry;
            list[count++].ground.terrain = terrains.kinds;
            continue;
        }
        for (const struct terrain *kind = terrains.kinds + 1;
             kind < terrains.kinds + terrains.count; kind++)
            list[count++] = (struct entry){
                arena_format(arena, "%s%s", kind->name, kind->slow ? ": slow" : ""), SAMPLE_GROUND,
                .ground = {.terrain = kind, .has_face = terrain_is_wall(kind)}};
    }
    return count;
}

static void draw_signs(struct ui *ui, struct rect area, const struct display *display)
{
    const int columns = max_int(1, area.width / ENTRY_COLUMNS), width = area.width / columns;
    const struct terrains terrains = display->viewpoint.view->map->terrains;
    struct arena arena = {0};
    struct entry *list = ARENA_NEW(&arena, struct entry, COUNT_OF(entries) + terrains.count);
    const int count = list_entries(&arena, terrains, list);
    struct pane pane = {ui, area};
    display_card_heading(ui, &pane, display, CARD_LEGEND, "Legend");
    const int rows = min_int(pane.rest.height, (count + columns - 1) / columns);
    for (int i = 0; i < min_int(count, rows * columns); i++) {
        const struct rect row = {area.x + i / rows * width, pane.rest.y + i % rows, width, 1};
        const struct entry *entry = &list[i];
        const bool is_ours = i == display_side(display);
        draw_sample(ui, (struct rect){row.x, row.y, SAMPLE_COLUMNS, 1}, entry);
        draw_text(ui, rect_after(row, SAMPLE_COLUMNS + 1), STYLE_FAINT, "%s",
                  i >= SIDES                        ? entry->words
                  : display_side(display) == NOBODY ? display->viewpoint.scenario->tree_spec[i].name
                  : is_ours                         ? "yours"
                                                    : "theirs");
    }
    arena_free(&arena);
}

static void draw_letters(struct ui *ui, struct rect area, const struct display *display)
{
    const struct setup *setup = &display->viewpoint.scenario->setup;
    struct pane pane = {ui, area};
    display_card_heading(ui, &pane, display, CARD_LEGEND, "Letters");
    for (int i = 0; i < setup->class_count; i++) {
        const struct unit_class *class = &setup->classes[i];
        draw_text(ui, pane_take(&pane, 1), STYLE_PLAIN, "%c  %s", class->sign, class->name);
    }
    pane_paragraph(
        &pane, STYLE_FAINT, 0,
        keyed(
            "The first side is in capitals, and @ is its captain. {?} says what each class does."));
}

void card_legend_draw(struct ui *ui, struct rect area, const struct display *display)
{
    (display->panel == PANEL_LETTERS ? draw_letters : draw_signs)(ui, area, display);
}
