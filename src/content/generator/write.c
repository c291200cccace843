/* Writes a layout as a scenario that a person can read and edit, with a task tree for each side. */
#include <ctype.h>
#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#include "content/generator/layout.h"

static const char *const halves[SIDES] = {"west", "east"};

/* Two spellings of a place: `value` for a key, such as a zone's name, and `words` for a task's
 * name. A zone's name begins with what it is, since the map has room for only the start. */
struct label {
    char value[80], words[80];
};

enum blank { NEAR, FAR, OWN, THEIRS, WING, RALLY, BLANKS };

static const char *const blank_names[BLANKS] = {"near", "far", "own", "theirs", "wing", "rally"};

/* What each blank in a plan, such as $near, stands for on one side. */
struct blanks {
    struct label label[BLANKS][MOST_OWN_POSTS];
    int count[BLANKS];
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
        TEXT_FORMAT(label.value, "%s", name);
        TEXT_FORMAT(label.words, "the %s", name);
    } else {
        TEXT_FORMAT(label.value, "%s_%s", name, end);
        TEXT_FORMAT(label.words, "the %s %s", end, name);
    }
    return label;
}

static struct label own_label(const struct writer *writer, int number, int owner)
{
    struct label label;
    const char *name = writer->layout->own[number].name;
    TEXT_FORMAT(label.value, "%s_%s", name, halves[owner]);
    TEXT_FORMAT(label.words, "%s %s", owner == writer->side ? "our" : "their", name);
    return label;
}

/* Returns the index of the middle post that is nearer to the western side's main body. */
static int nearer_middle(const struct layout *layout)
{
    const int last = layout->middle_count - 1;
    const struct cell home = layout->squads[0].at;
    return cell_distance(home, area_centre(layout->middle[last].area)) <
                   cell_distance(home, area_centre(layout->middle[0].area))
               ? last
               : 0;
}

/* Returns a task capacity that admits any one squad but the main body. */
static int wing_size(const struct layout *layout)
{
    int size = 1;
    for (int i = 1; i < layout->army->squad_count; i++)
        size = max_int(size, layout->squads[i].size);
    return size;
}

/* Returns the cell halfway from the main body to the nearer middle post. */
static struct cell rallying_point(const struct writer *writer)
{
    const struct layout *layout = writer->layout;
    const struct cell home = layout->squads[0].at;
    const struct cell post = area_centre(layout->middle[nearer_middle(layout)].area);
    const struct cell point = {(home.x + post.x) / 2, (home.y + post.y) / 2};
    return writer->side ? layout_twin(layout, point) : point;
}

static struct blanks blanks_for(const struct writer *writer)
{
    const struct layout *layout = writer->layout;
    const int last = layout->middle_count - 1;
    const int near =
        writer->side && layout->turned ? last - nearer_middle(layout) : nearer_middle(layout);
    const struct cell rally = rallying_point(writer);
    struct blanks blanks = {.count = {[NEAR] = 1,
                                      [FAR] = last,
                                      [OWN] = layout->own_count,
                                      [THEIRS] = layout->own_count,
                                      [WING] = 1,
                                      [RALLY] = 1}};
    blanks.label[NEAR][0] = middle_label(layout, near);
    blanks.label[FAR][0] = middle_label(layout, last - near);
    for (int i = 0; i < layout->own_count; i++) {
        blanks.label[OWN][i] = own_label(writer, i, writer->side);
        blanks.label[THEIRS][i] = own_label(writer, i, !writer->side);
    }
    TEXT_FORMAT(blanks.label[WING][0].value, "%d", wing_size(layout));
    TEXT_FORMAT(blanks.label[RALLY][0].value, "[%d, %d]", rally.x, rally.y);
    return blanks;
}

/* Fills each blank with its value of index `number`. Returns false if there are no more values. */
static bool fill_line(const struct blanks *blanks, const char *line, int number, char *filled,
                      size_t size)
{
    int copies = 1;
    for (filled[0] = '\0'; *line;) {
        const size_t plain = strcspn(line, "$");
        text_append(filled, size, "%.*s", (int)plain, line);
        line += plain;
        if (!*line)
            break;
        char name[16];
        const size_t length =
            strspn(++line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        TEXT_FORMAT(name, "%.*s", (int)length, line);
        line += length;
        const int blank = names_find(NAMES(blank_names), name);
        if (blank < 0 || blanks->count[blank] == 0)
            return false;
        copies = max_int(copies, blanks->count[blank]);
        const struct label *label = &blanks->label[blank][number % blanks->count[blank]];
        text_append(filled, size, "%s",
                    isupper((unsigned char)name[0]) ? label->words : label->value);
    }
    return number < copies;
}

static void write_tasks(const struct writer *writer)
{
    const struct blanks blanks = blanks_for(writer);
    for (const char *rest = writer->layout->plan->tasks; *rest;) {
        char line[400], filled[400];
        const size_t length = strcspn(rest, "\n");
        TEXT_FORMAT(line, "%.*s", (int)length, rest);
        rest += length + (rest[length] == '\n');
        for (int i = 0; fill_line(&blanks, line, i, filled, sizeof filled); i++)
            fprintf(writer->out, "      %s\n", filled);
    }
}

/* Quotes the name if it has any character that is special in YAML. */
static void write_name(FILE *out, const char *name)
{
    json_t *quoted =
        strpbrk(name, "#:,[]{}&*!|>%@`\"\n") || strchr("'-?", name[0]) ? json_string(name) : NULL;
    if (quoted)
        json_dumpf(quoted, out, JSON_ENCODE_ANY);
    else
        fputs(name, out);
    json_decref(quoted);
}

static void write_squad(const struct writer *writer, const struct squad_draft *squad)
{
    const struct squad_recipe *recipe = squad->recipe;
    const struct cell at = writer->side ? layout_twin(writer->layout, squad->at) : squad->at;
    FILE *out = writer->out;
    fputs("      - {name: ", out);
    write_name(out, recipe->name);
    fprintf(out, ", at: [%d, %d], ", at.x, at.y);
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
    write_tasks(writer);
}

static void write_map(FILE *out, const struct map *map)
{
    fputs("map: |\n", out);
    for (int y = 0; y < map->height; y++) {
        fputs("  ", out);
        for (int x = 0; x < map->width; x++)
            fputc(map_terrain(map, (struct cell){x, y})->sign, out);
        fputc('\n', out);
    }
}

static void write_zone(FILE *out, struct label label, struct area area)
{
    fprintf(out, "  %s: [%d, %d, %d, %d]\n", label.value, area.x, area.y, area.width, area.height);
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
    fprintf(out, "objective:\n  mode: %s\n  breaks_at: %d\n", mode_names[layout->mode],
            layout->plan->breaks_at);
    if (layout->mode != MODE_CAPTURE)
        return;
    fprintf(out, "  points: %d\n  zones: [",
            layout->plan->rounds * (layout->own_count + layout->middle_count));
    for (int i = 0; i < layout->middle_count; i++)
        fprintf(out, "%s%s", i ? ", " : "", middle_label(layout, i).value);
    for (int i = 0; i < layout->own_count; i++)
        fprintf(out, ", %s, %s", own_label(writer, i, 0).value, own_label(writer, i, 1).value);
    fputs("]\n", out);
}

void layout_write(FILE *out, const struct layout *layout)
{
    const struct writer sides[SIDES] = {{out, layout, 0}, {out, layout, 1}};
    fprintf(out, "# feint generate %s %s --mode %s --seed %" PRIu64 "\n", layout->land->name,
            layout->army->name, mode_names[layout->mode], layout->seed);
    fputs("name: ", out);
    write_name(out, layout->name);
    fprintf(out, "\nabout: >-\n  %s\n", layout->land->about);
    fprintf(out, "briefing: >-\n  %s\n  %s\n  This is field %" PRIu64 ".\nsight: %d\n",
            layout->land->about, layout->army->about, layout->seed, layout->sight);
    write_map(out, &layout->map);
    write_zones(&sides[0]);
    write_objective(&sides[0]);
    fputs("sides:\n", out);
    write_side(&sides[0]);
    if (layout->turned)
        write_side(&sides[1]);
    else
        fputs("  - {name: East, mirror: true}\n", out);
}
