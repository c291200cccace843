#include "ui/duel/duel_view.h"

#include <stdlib.h>
#include <string.h>

#include "ui/duel/help_words.h"
#include "ui/widgets/page.h"

void duel_view_show_chains(struct ui *ui, const struct duel_view *view)
{
    struct arena arena = {0};
    const char *text = "";
    for (int seat = view->names.you; seat < SEATS; seat++) {
        char *chains = chain_list_text(&view->chains[seat]);
        text = arena_format(&arena, "%s%s%.*s\n%s", text, text[0] ? "\n" : "",
                            CLIP(view->names.name[seat], 40), chains);
        free(chains);
    }
    page_show(ui, "Chains, the most recently used first",
              arena_format(&arena, "%s%s", text, ABOUT_CHAINS));
    arena_free(&arena);
}

void duel_view_show_fighters(struct ui *ui, const struct duel_view *view)
{
    char text[HELP_SIZE] = "";
    words_for_fighters(&view->game->duel, &view->names, text, sizeof text);
    page_show(ui, "The fighters", text);
}

void duel_view_refresh(struct duel_view *view)
{
    for (int seat = 0; seat < SEATS; seat++) {
        view->sign[seat] = sign_of(view->game, seat);
        chain_list_of(&view->chains[seat], view->game, seat);
    }
}

void duel_view_free(struct duel_view *view)
{
    for (int seat = 0; seat < SEATS; seat++)
        chain_list_free(&view->chains[seat]);
    free(view->stage);
}

void duel_view_begin(struct duel_view *view, const struct duel_game *game)
{
    const struct player_spec *const specs[] = {game->player[0]->spec, game->player[1]->spec};
    view->game = game;
    view->names = (struct player_names){{specs[0]->title, specs[1]->title}, !view->watched};
    /* A spectator's log names both fighters, and never says "you". */
    if (view->watched && specs[0]->kind == PLAYER_HUMAN)
        view->names.name[0] = "Player";
    view->cursor = ACTION_ATTACK;
    view->notice[0] = '\0';
    view->log.count = view->feints = 0;
    view->stats = (struct duel_stats){0};
    free(view->stage);
    view->stage = stage_new(specs, &view->trouble);
    for (int seat = 0; seat < SEATS; seat++)
        if (duel_is_standard(&game->duel) && player_spec_lacks_judge(specs[seat], game->rules))
            log_add(&view->log, 1, STYLE_STRONG,
                    sentence_of("%.*s has no judge for these rules: see 'feint train'.",
                                CLIP(view->names.name[seat], 20))
                        .text);
    duel_view_refresh(view);
}

void duel_view_note_forfeit(struct ui *ui, struct duel_view *view)
{
    const struct duel_game *game = view->game;
    if (game->forfeiter >= 0)
        log_forfeit(ui, &view->log, game->before.round, game->player[game->forfeiter]);
}
