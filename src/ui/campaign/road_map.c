#include "ui/campaign/road_map.h"

#include "ui/campaign/way_words.h"

enum { NARROWEST_COLUMN = 13, WIDEST_COLUMN = 22, GAP = 3 };

struct drawing {
    struct ui *ui;
    const struct run *run;
    struct rect area;
    int first, count, width;             /* of its columns */
    bool is_live[MOST_STOPS][MOST_WAYS]; /* the way was taken, or can still be */
};

static int first_of_act(const struct campaign *campaign, int stop)
{
    while (stop > 0 && campaign->stops[stop - 1].act_number == campaign->stops[stop].act_number)
        stop--;
    return stop;
}

static int end_of_act(const struct campaign *campaign, int stop)
{
    const int act = campaign->stops[stop].act_number;
    while (stop < campaign->stop_count && campaign->stops[stop].act_number == act)
        stop++;
    return stop;
}

int road_map_rows(const struct run *run, int stop)
{
    int ways = 1;
    for (int at = first_of_act(run->campaign, stop); at < end_of_act(run->campaign, stop); at++)
        ways = max_int(ways, road_ways(run, at));
    return 2 * ways - 1;
}

int road_map_number(const struct run *run, int way)
{
    int number = 0;
    for (int other = 0; other <= way; other++)
        number += road_is_open(run, other);
    return road_is_open(run, way) ? number : 0;
}

static void find_live_ways(struct drawing *map)
{
    const struct run *run = map->run;
    for (int stop = 0; stop < map->first + map->count; stop++) {
        for (int way = 0; way < road_ways(run, stop); way++) {
            bool *is_live = &map->is_live[stop][way];
            if (stop <= run->stop)
                *is_live =
                    stop < run->stop ? run->stop_records[stop].way == way : road_is_open(run, way);
            for (int from = 0; stop > run->stop && from < MOST_WAYS; from++)
                *is_live |= map->is_live[stop - 1][from] && road_leads(run, stop, from, way);
        }
    }
}

static int row_of(const struct drawing *map, int stop, int way)
{
    return map->area.y + (map->area.height + 1) / 2 - road_ways(map->run, stop) + 2 * way;
}

static int left_of(const struct drawing *map, int stop)
{
    return map->area.x + (stop - map->first) * map->width;
}

static int style_of_path(const struct drawing *map, int stop, int from, int to)
{
    const bool is_live = map->is_live[stop - 1][from] && map->is_live[stop][to];
    return !is_live ? STYLE_FAINT : stop < map->run->stop ? STYLE_HEALTH : STYLE_STRONG;
}

static void draw_symbol(const struct drawing *map, int x, int y, int style, const char *unicode,
                        const char *ascii)
{
    draw_text(map->ui, (struct rect){x, y, GAP, 1}, style, "%s", glyph(map->ui, unicode, ascii));
}

/* A line down the gap, with a branch to each way on either side. */
static void draw_junction(const struct drawing *map, int stop)
{
    static const char *const joints[2][2][2][2] = {
        /* by: a line above, one below, a way to the left, one to the right */
        {{{"   ", "───"}, {"───", "───"}}, {{" │ ", " ┌─"}, {"─┐ ", "─┬─"}}},
        {{{" │ ", " └─"}, {"─┘ ", "─┴─"}}, {{" │ ", " ├─"}, {"─┤ ", "─┼─"}}}};
    const int top = min_int(row_of(map, stop - 1, 0), row_of(map, stop, 0));
    const int bottom = 2 * map->area.y + map->area.height - 1 - top;
    for (int y = top; y <= bottom; y++) {
        bool has_way[2] = {false};
        for (int side = 0; side < 2; side++)
            for (int way = 0; way < road_ways(map->run, stop - 1 + side); way++)
                has_way[side] |= row_of(map, stop - 1 + side, way) == y;
        draw_symbol(map, left_of(map, stop) - GAP, y,
                    stop < map->run->stop ? STYLE_FAINT : STYLE_STRONG,
                    joints[y > top][y < bottom][has_way[0]][has_way[1]],
                    has_way[0]   ? (has_way[1] ? "-+-" : "-+ ")
                    : has_way[1] ? " +-"
                                 : " | ");
    }
}

static void draw_paths(const struct drawing *map, int stop)
{
    const struct run *run = map->run;
    const int x = left_of(map, stop) - GAP, ways = road_ways(run, stop);
    for (int way = 0; way < ways; way++) {
        const int y = row_of(map, stop, way);
        draw_symbol(map, x, y, style_of_path(map, stop, way, way), "───", "---");
        if (way + 1 == ways)
            break;
        const bool down = road_leads(run, stop, way, way + 1),
                   up = road_leads(run, stop, way + 1, way);
        const int down_style = style_of_path(map, stop, way, way + 1),
                  up_style = style_of_path(map, stop, way + 1, way);
        if (down && up)
            draw_symbol(map, x, y + 1, down_style == STYLE_FAINT ? up_style : down_style, " ╳",
                        " X");
        else if (down)
            draw_symbol(map, x, y + 1, down_style, " ╲", " \\");
        else
            draw_symbol(map, x, y + 1, up_style, " ╱", " /");
    }
}

static int style_of_site(const struct site *site)
{
    if (site->is_rival || site->way->is_elite)
        return STYLE_HARM;
    if (site->fight != FIGHT_NONE)
        return site->foe ? STYLE_THEIRS : STYLE_MINE;
    return site->event && !site->way->label ? STYLE_MAGIC
           : site->event                    ? STYLE_HEALTH
                                            : STYLE_ENERGY;
}

static void draw_spot(const struct drawing *map, struct spot spot, bool is_marked)
{
    const struct run *run = map->run;
    const struct site site = road_site(run, spot.stop, spot.way);
    const bool is_live = map->is_live[spot.stop][spot.way],
               is_last = spot.stop == map->first + map->count - 1;
    const struct rect area = {left_of(map, spot.stop), row_of(map, spot.stop, spot.way),
                              map->width - (is_last ? 0 : GAP - 1), 1};
    char sign[8] = " ";
    if (is_live && spot.stop == run->stop)
        TEXT_FORMAT(sign, "%s ", key_label_of('0' + road_map_number(run, spot.way)).text);
    else if (is_live && spot.stop < run->stop && site.fight != FIGHT_NONE &&
             !run->stop_records[spot.stop].result.won)
        TEXT_FORMAT(sign, "%s", glyph(map->ui, "✗", "x"));
    else if (is_live && spot.stop < run->stop)
        TEXT_FORMAT(sign, "%s", glyph(map->ui, "✓", "+"));
    int used = draw_text(map->ui, area,
                         is_marked               ? STYLE_KEY | STYLE_INVERSE
                         : spot.stop < run->stop ? STYLE_HEALTH
                                                 : STYLE_KEY,
                         "%s", sign);
    used += draw_text(map->ui, rect_after(area, used),
                      is_marked ? STYLE_KEY | STYLE_INVERSE
                      : is_live ? style_of_site(&site)
                                : STYLE_FAINT,
                      "%s%s ", way_label(&site), site.way->is_elite ? "!" : "");
    if (!is_last && used < area.width)
        draw_fill(map->ui, rect_after(area, used),
                  is_live ? (spot.stop < run->stop ? STYLE_HEALTH : STYLE_STRONG) : STYLE_FAINT,
                  glyph(map->ui, "─", "-"));
    draw_hotspot(map->ui, area, INPUT_ITEM + spot.stop * MOST_WAYS + spot.way);
    if (is_marked)
        draw_cursor(area.x, area.y);
}

void road_map_draw(struct ui *ui, struct rect area, const struct run *run, struct spot shown,
                   bool is_marked)
{
    const int first = first_of_act(run->campaign, shown.stop),
              end = end_of_act(run->campaign, shown.stop);
    struct drawing map = {ui, run,
                          .count = max_int(min_int(end - first, area.width / NARROWEST_COLUMN), 1)};
    map.first = clamp_int(shown.stop - 1, first, end - map.count);
    map.width = min_int(area.width / map.count, WIDEST_COLUMN);
    map.area = rect_centred(area, map.width * map.count, area.height);
    find_live_ways(&map);
    for (int stop = map.first; stop < map.first + map.count; stop++) {
        if (stop > map.first)
            (road_is_junction(run, stop) ? draw_junction : draw_paths)(&map, stop);
    }
    for (int stop = map.first; stop < map.first + map.count; stop++)
        for (int way = 0; way < road_ways(run, stop); way++)
            draw_spot(&map, (struct spot){stop, way},
                      is_marked && stop == shown.stop && way == shown.way);
}
