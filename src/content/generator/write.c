/* A layout as a scenario that a person can read and edit, with a task tree for each side. */
#include <inttypes.h>

#include "content/generator/layout.h"

enum { BREAKS_AT = 25, ROUNDS_TO_WIN = 16, MUSTER_ROUNDS = 3 };

static const char *const halves[SIDES] = {"west", "east"};

/* The name of a zone, and how a task speaks of it. */
struct label {
    char zone[80], words[80];
};

/* One side's part of the file. */
struct writer {
    FILE *out;
    const struct layout *layout;
    int side;
};

static struct label middle_label(const struct layout *layout, int number)
{
    struct label label;
    const char *name = layout->middle[number].name, *end = number ? "south" : "north";
    if (layout->middle_count == 1) {
        TEXT_FORMAT(label.zone, "%s", name);
        TEXT_FORMAT(label.words, "the %s", name);
    } else {
        TEXT_FORMAT(label.zone, "%s_%s", end, name);
        TEXT_FORMAT(label.words, "the %s %s", end, name);
    }
    return label;
}

static struct label own_label(const struct writer *writer, int number, int owner)
{
    struct label label;
    const char *name = writer->layout->own[number].name;
    TEXT_FORMAT(label.zone, "%s_%s", halves[owner], name);
    TEXT_FORMAT(label.words, "%s %s", owner == writer->side ? "our" : "their", name);
    return label;
}

/* The middle posts in this side's order: first the nearer to its main body. */
static struct label nearer_middle(const struct writer *writer, int rank)
{
    const struct layout *layout = writer->layout;
    const int last = layout->middle_count - 1;
    const struct cell home = layout->squads[0].at;
    const bool south = cell_distance(home, area_centre(layout->middle[last].area)) <
                       cell_distance(home, area_centre(layout->middle[0].area));
    return middle_label(layout, south ^ rank ^ (writer->side && layout->turned) ? last : 0);
}

/* A capacity that lets in any one squad but the main body. */
static int wing_size(const struct layout *layout)
{
    int size = 1;
    for (int i = 1; i < layout->army->squad_count; i++)
        size = max_int(size, layout->squads[i].size);
    return size;
}

static void write_capture_tasks(const struct writer *writer)
{
    const struct layout *layout = writer->layout;
    FILE *out = writer->out;
    const int wing = wing_size(layout);
    const struct label first = nearer_middle(writer, 0);
    for (int i = 0; i < layout->own_count; i++) {
        const struct label post = own_label(writer, i, writer->side);
        fprintf(out,
                "      - {name: take %s, priority: 80, capacity: %d, order: capture, at: %s}\n",
                post.words, wing, post.zone);
    }
    fputs("      - name: win the middle\n"
          "        priority: 60\n"
          "        aggression: 6\n"
          "        tasks:\n",
          out);
    for (int i = 0; i < layout->middle_count; i++) {
        const struct label post = nearer_middle(writer, i);
        fprintf(out, "          - {name: take %s, order: capture, at: %s}\n", post.words,
                post.zone);
    }
    fputs("      - {name: fall on them, priority: 50, when: [enemies_seen >= 3], order: attack}\n",
          out);
    for (int i = 0; i < layout->own_count; i++) {
        const struct label post = own_label(writer, i, !writer->side);
        fprintf(out, "      - {name: raid %s, priority: 40, order: capture, at: %s}\n", post.words,
                post.zone);
    }
    fprintf(out, "      - {name: keep %s, priority: 10, order: hold, at: %s, aggression: 6}\n",
            first.words, first.zone);
}

static void write_rout_tasks(const struct writer *writer)
{
    const struct layout *layout = writer->layout;
    FILE *out = writer->out;
    const struct label first = nearer_middle(writer, 0);
    fputs("      - {name: fall on them, priority: 70, when: [enemies_seen > 0], order: attack}\n",
          out);
    fprintf(out, "      - {name: gain %s, priority: 40, order: capture, at: %s}\n", first.words,
            first.zone);
    fputs("      - {name: hunt them down, priority: 10, order: search}\n", out);
    (void)layout;
}

static void write_squad(const struct writer *writer, const struct squad_draft *squad)
{
    const struct squad_recipe *recipe = squad->recipe;
    const struct cell at = writer->side ? layout_twin(writer->layout, squad->at) : squad->at;
    FILE *out = writer->out;
    fprintf(out, "      - {name: %s, at: [%d, %d], ", recipe->name, at.x, at.y);
    if (recipe->formation)
        fprintf(out, "formation: %s, ", recipe->formation);
    if (squad->arrives > 1)
        fprintf(out, "arrives: %d, ", squad->arrives);
    fputs("units: {", out);
    for (int i = 0, written = 0; i < recipe->class_count; i++)
        if (squad->counts[i] > 0)
            fprintf(out, "%s%s: %d", written++ ? ", " : "", recipe->classes[i], squad->counts[i]);
    fputs("}}\n", out);
}

static void write_side(const struct writer *writer)
{
    const struct layout *layout = writer->layout;
    fprintf(writer->out, "  - name: %s\n    squads:\n", writer->side ? "East" : "West");
    for (int i = 0; i < layout->army->squad_count; i++)
        write_squad(writer, &layout->squads[i]);
    fputs("    tasks:\n", writer->out);
    (layout->mode == MODE_CAPTURE ? write_capture_tasks : write_rout_tasks)(writer);
}

static void write_map(FILE *out, const struct map *map)
{
    fputs("map: |\n", out);
    for (int y = 0; y < map->height; y++) {
        fputs("  ", out);
        for (int x = 0; x < map->width; x++)
            fputc(TERRAIN_SIGNS[map_terrain(map, (struct cell){x, y})], out);
        fputc('\n', out);
    }
}

static void write_zone(FILE *out, struct label label, struct area area)
{
    fprintf(out, "  %s: [%d, %d, %d, %d]\n", label.zone, area.x, area.y, area.width, area.height);
}

static void write_zones(const struct writer *writer)
{
    const struct layout *layout = writer->layout;
    fputs("zones:\n", writer->out);
    for (int i = 0; i < layout->middle_count; i++)
        write_zone(writer->out, middle_label(layout, i), layout->middle[i].area);
    for (int i = 0; layout->mode == MODE_CAPTURE && i < layout->own_count; i++) {
        write_zone(writer->out, own_label(writer, i, 0), layout->own[i].area);
        write_zone(writer->out, own_label(writer, i, 1),
                   layout_twin_area(layout, layout->own[i].area));
    }
}

static void write_objective(const struct writer *writer)
{
    const struct layout *layout = writer->layout;
    FILE *out = writer->out;
    fprintf(out, "objective:\n  mode: %s\n  breaks_at: %d\n", mode_names[layout->mode], BREAKS_AT);
    if (layout->mode != MODE_CAPTURE)
        return;
    fprintf(out, "  points: %d\n  zones: [",
            ROUNDS_TO_WIN * (layout->own_count + layout->middle_count));
    for (int i = 0; i < layout->middle_count; i++)
        fprintf(out, "%s%s", i ? ", " : "", middle_label(layout, i).zone);
    for (int i = 0; i < layout->own_count; i++)
        fprintf(out, ", %s, %s", own_label(writer, i, 0).zone, own_label(writer, i, 1).zone);
    fputs("]\n", out);
}

void layout_write(FILE *out, const struct layout *layout)
{
    const struct writer sides[SIDES] = {{out, layout, 0}, {out, layout, 1}};
    fprintf(out, "# feint generate %s %s --mode %s --seed %" PRIu64 "\n", layout->land->name,
            layout->army->name, mode_names[layout->mode], layout->seed);
    fprintf(out, "name: %s\nabout: >-\n  %s\n", layout->name, layout->land->about);
    fprintf(out, "briefing: >-\n  %s\n  %s\n  This is field %" PRIu64 ".\nsight: %d\n",
            layout->land->about, layout->army->about, layout->seed, layout->sight);
    write_map(out, &layout->map);
    write_zones(&sides[0]);
    write_objective(&sides[0]);
    fputs("sides:\n", out);
    for (int side = 0; side < SIDES; side++)
        write_side(&sides[side]);
}
