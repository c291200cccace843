#include "ui/duel/duel_view.h"

#include <stdlib.h>
#include <string.h>

#include "ui/duel/help_words.h"
#include "ui/widgets/page.h"

void duel_view_show_chains(struct ui *ui, const struct duel_view *view)
{
    const size_t size =
        (size_t)(view->chains[0].count + view->chains[1].count + SEATS) * sizeof(struct link_line) +
        strlen(ABOUT_CHAINS);
    char *text = NEW(char, size);
    for (int seat = view->names.you; seat < SEATS; seat++) {
        const struct chain_list *chains = &view->chains[seat];
        text_append(text, size, "%s%.*s\n", text[0] ? "\n" : "", CLIP(view->names.name[seat], 40));
        if (chains->count == 0)
            text_append(text, size, "%s\n", chains->why_empty);
        for (int i = 0; i < chains->count; i++)
            text_append(text, size, "%s\n", chain_list_line(&chains->links[i]).text);
    }
    text_append(text, size, "%s", ABOUT_CHAINS);
    page_show(ui, "Chains, the most recently used first", text);
    free(text);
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
        if (player_spec_lacks_judge(specs[seat], game->rules))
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
