/*
 * How one cell of the map looks. A tile is the cell's rectangle on the screen, from one character
 * to four by two. The map and its legend both draw with these functions, and choose no colours.
 *
 * Ground is dim and never a letter, so that only units stand out. The first side is light on dark,
 * the second dark on light, and the acting unit has the most contrast, so hue is never needed.
 */
#ifndef UI_SKIRMISH_MAP_TILES_H
#define UI_SKIRMISH_MAP_TILES_H

#include "grid/map.h"
#include "ui/term/paint.h"

enum post_owner { POST_NONE, POST_OPEN, POST_FIRST_SIDE, POST_SECOND_SIDE };

struct ground {
    struct cell at; /* picks the texture */
    const struct terrain *terrain;
    bool has_face; /* a wall with no wall to its south */
    enum post_owner post;
    bool fogged, smoky, in_blast, in_reach, threatened, aimed_at;
};

/* A mark on the ground. */
enum decal {
    DECAL_FALLEN,
    DECAL_FLAG,
    DECAL_POT,
    DECAL_STEP,
    DECAL_SLOT,
    DECAL_ANCHOR,
    DECAL_CURSOR
};

/* In order of priority, for a tile with room for only one. */
enum badge { BADGE_BLAST, BADGE_TELL, BADGE_TARGET, BADGE_STUN, BADGE_GUARD, BADGE_CHARGE, BADGES };

enum highlight { HIGHLIGHT_NONE, HIGHLIGHT_CHOICE, HIGHLIGHT_CURSOR, HIGHLIGHT_ACTOR };

struct token {
    char sign, squad; /* `squad` is a digit, or 0 */
    int side;
    int hp, max_hp;
    bool has[BADGES];
    enum direction facing, tells_towards;
    bool in_rank, shows_squad;
    enum highlight highlight;
};

enum health_level { HEALTH_GOOD, HEALTH_HURT, HEALTH_DYING };

static inline enum health_level health_level_of(int hp, int max_hp)
{
    return 3 * hp <= max_hp ? HEALTH_DYING : 3 * hp <= 2 * max_hp ? HEALTH_HURT : HEALTH_GOOD;
}

/* Returns the part of a tile from its letter rightwards. */
static inline struct rect tile_letter_area(struct rect tile)
{
    return rect_row(rect_after(tile, tile.height > 1), tile.height - 1);
}

static inline struct shade shade_of(const uint8_t colours[2])
{
    return (struct shade){colours[0], colours[1]};
}

/* tile_ground.c */
void tile_ground(const struct ui *ui, struct rect tile, const struct ground *ground);
void tile_decal(const struct ui *ui, struct rect tile, enum decal decal);
void tile_vehicle(const struct ui *ui, struct rect tile, char sign);
void tile_last_seen(const struct ui *ui, struct rect tile, char sign);
struct pen tile_post_pen(enum post_owner post);

/* Draws one cell of the line from an attacker to the target of its tell. */
void tile_tell_line(const struct ui *ui, struct rect tile, int side, enum direction way,
                    bool is_head);
const char *tile_arrow(const struct ui *ui, enum direction way);

/* tile_token.c */
void tile_token(const struct ui *ui, struct rect tile, const struct token *token);

/* Draws a health bar across a row. */
void gauge_draw(const struct ui *ui, struct rect row, int part, int whole);

#endif
