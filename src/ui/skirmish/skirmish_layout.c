#include "ui/skirmish/skirmish_layout.h"

enum {
    GAP = 2,
    SIDE_COLUMNS = 30,
    MARGIN_COLUMNS = 18, /* the narrowest that a card can use */
    CARD_COLUMNS = 40,
    LOG_COLUMNS = 56,
    PROMPT_ROWS = 2,
    BAR_ROWS = 2,
    LEAST_MAP_ROWS = 16,
    TALL_STACK_ROWS = 17, /* enough for CARD_SQUADS and CARD_LOOK together */
    GOOD_LOG_ROWS = 6,
    MOST_STACKS = 6
};

/* Cards, one under another. */
struct stack {
    struct rect area;
    const struct card_request *cards[CARDS];
    int count, rows; /* the least that they need */
};

struct stack_list {
    struct skirmish_layout *layout;
    struct stack stacks[MOST_STACKS];
    int count;
};

static int rows_for(const struct map *map, struct scale scale)
{
    return max_int(map->height * scale.rows, LEAST_MAP_ROWS);
}

/* `room` is shared by the map, the side and any cards under the map. */
static bool fits(struct scale scale, const struct map *map, struct rect room, int side)
{
    const int spare_columns = room.width - map->width * scale.columns,
              spare_rows = room.height - rows_for(map, scale);
    return room.height >= map->height * scale.rows &&
           (spare_columns >= GAP + side ||
            (spare_columns >= 0 && spare_rows >= TALL_STACK_ROWS - 2 &&
             room.width >= LOG_COLUMNS + GAP + CARD_COLUMNS + 2));
}

static struct scale scale_for(const struct layout_request *request, struct rect room)
{
    static const struct scale large[] = {{4, 2}, {3, 2}, {3, 1}}, usual = {2, 1}, small = {1, 1};
    for (int i = 0; i < COUNT_OF(large); i++)
        if (fits(large[i], request->map, room, SIDE_COLUMNS) &&
            request->map->width * large[i].columns >= LEAST_COLUMNS - SIDE_COLUMNS)
            return request->zoom == 0 ? large[i] : request->zoom == 1 ? usual : small;
    const int zoom = request->zoom + !request->has_melee;
    return zoom == 0 ? large[COUNT_OF(large) - 1] : zoom == 1 ? usual : small;
}

static struct rect map_area_for(const struct layout_request *request, struct scale scale,
                                struct rect room)
{
    const int side = max_int(SIDE_COLUMNS, request->asked.least_columns);
    const int whole = request->map->width * scale.columns;
    struct rect area = room;
    area.height = min_int(room.height, rows_for(request->map, scale));
    if (!fits(scale, request->map, room, side))
        area.width = room.width - GAP - side;
    else if (room.width - whole >= GAP + side)
        area.width = max_int(whole, min_int(LEAST_COLUMNS, room.width - GAP - side));
    else if (room.width - whole >= GAP + MARGIN_COLUMNS)
        area.width = whole;
    return area;
}

static void add_stack(struct stack_list *list, struct rect area)
{
    list->stacks[list->count++] = (struct stack){.area = area};
}

static void add_side_stacks(struct stack_list *list, struct rect side)
{
    const int count = clamp_int((side.width + GAP) / (CARD_COLUMNS + GAP), 1, MOST_STACKS / 2);
    const int width = (side.width + GAP) / count - GAP;
    for (int i = 0; side.width > 0 && i < count; i++)
        add_stack(list, (struct rect){side.x + i * (width + GAP), side.y, width, side.height});
}

/* Adds a stack under the map, taking columns from the right of the messages. False if no room. */
static bool add_bottom_stack(struct stack_list *list, const struct card_request *card)
{
    struct rect *messages = &list->layout->messages;
    const int width = min_int(CARD_COLUMNS, messages->width - GAP - LOG_COLUMNS);
    if (list->count == MOST_STACKS || width < max_int(card->least_columns, SIDE_COLUMNS) ||
        messages->height - 1 < card->least_rows)
        return false;
    messages->width -= width + GAP;
    add_stack(list, (struct rect){messages->x + messages->width + GAP, messages->y + 1, width,
                                  messages->height - 1});
    return true;
}

static void place_card(struct stack_list *list, const struct card_request *card)
{
    struct stack *stack = list->stacks;
    while (stack < list->stacks + list->count &&
           (stack->area.width < card->least_columns ||
            stack->rows + card->least_rows > stack->area.height))
        stack++;
    if (stack == list->stacks + list->count && !add_bottom_stack(list, card))
        return;
    stack->cards[stack->count++] = card;
    stack->rows += card->least_rows;
}

/* Shares spare rows among the cards that want more. The last card gets any that remain. */
static void size_cards(const struct stack *stack, struct rect *cards)
{
    int rows[CARDS], spare = stack->area.height - stack->rows;
    for (int i = 0; i < stack->count; i++)
        rows[i] = stack->cards[i]->least_rows;
    for (int before = -1; spare != before;) {
        before = spare;
        for (int i = 0; i < stack->count; i++) {
            const bool takes = spare > 0 && rows[i] < stack->cards[i]->most_rows;
            rows[i] += takes;
            spare -= takes;
        }
    }
    struct rect area = stack->area;
    for (int i = 0; i < stack->count; i++) {
        area.height = rows[i] + (i == stack->count - 1 ? spare : 0);
        cards[stack->cards[i]->card] = area;
        area.y += area.height;
    }
}

static void place_cards(struct skirmish_layout *layout, const struct layout_request *request)
{
    struct stack_list list = {.layout = layout};
    struct card_request asked = request->asked;
    add_side_stacks(&list, layout->side);
    if (asked.least_rows > 0) {
        asked.least_rows = min_int(asked.least_rows, layout->map.height - 1);
        asked.least_columns = min_int(asked.least_columns, SIDE_COLUMNS);
        place_card(&list, &asked);
    }
    for (const struct card_request *card = request->cards;
         card < request->cards + request->card_count; card++)
        if (!(asked.least_rows > 0 && card->card == asked.card) &&
            (card->card != CARD_LOG || layout->messages.height < GOOD_LOG_ROWS))
            place_card(&list, card);
    for (int i = 0; i < list.count; i++)
        size_cards(&list.stacks[i], layout->cards);
}

struct skirmish_layout skirmish_layout_of(struct rect screen, const struct layout_request *request)
{
    const struct rect room = {0, 1, screen.width,
                              screen.height - 1 - PROMPT_ROWS - request->message_rows - BAR_ROWS};
    struct skirmish_layout layout = {.scale = scale_for(request, room),
                                     .heading = rect_row(screen, 0),
                                     .bars = {0, screen.height - BAR_ROWS, screen.width, BAR_ROWS}};
    layout.map = map_area_for(request, layout.scale, room);
    const int top = layout.map.y + layout.map.height, left = layout.map.width + GAP;
    layout.side = (struct rect){left, 1, max_int(screen.width - left, 0), layout.map.height};
    layout.side.width -= layout.side.width > SIDE_COLUMNS;

    /* The side runs down to the keys, if that leaves the prompt enough columns. */
    const bool side_is_tall =
        layout.map.width >= LEAST_COLUMNS && layout.side.width >= SIDE_COLUMNS;
    const int width = side_is_tall ? layout.map.width : screen.width;
    if (side_is_tall)
        layout.side.height = layout.bars.y - 1;
    layout.caption = (struct rect){0, top, width, 1};
    layout.line = (struct rect){1, top + 1, width - 1, 1};
    layout.messages =
        (struct rect){1, top + PROMPT_ROWS, width - 2, layout.bars.y - top - PROMPT_ROWS};
    layout.tell = rect_row(layout.messages, 0);
    place_cards(&layout, request);
    return layout;
}
