#include "ui/widgets/foe_card.h"

#include "ui/widgets/build_words.h"
#include "ui/widgets/portrait.h"
#include "ui/widgets/skyline.h"

enum { FEW_CHAINS = 2, SOME_CHAINS = 5, SHADOW = 234, MOST_TRAIT_ROWS = 6 };

void foe_card_scene(struct pane *pane, const struct scene_figure pair[SEATS], int rows_below)
{
    const struct ui *ui = pane->ui;
    const int room = pane->rest.height - rows_below;
    const int scale =
        room > 2 * PORTRAIT_ROWS && pane->rest.width >= 2 * SEATS * PORTRAIT_COLUMNS ? 2 : 1;
    struct canvas canvas = canvas_new(
        pane_take(pane, clamp_int(room, PORTRAIT_ROWS + 1, (PORTRAIT_ROWS + 1) * scale + 1)));
    skyline_paint(ui, &canvas, scale);
    for (int seat = 0; seat < SEATS; seat++) {
        struct sprite sprite;
        if (pair[seat].spec)
            sprite_of_player_spec(pair[seat].spec, &sprite, &(struct error){0});
        else
            look_load(pair[seat].look, &sprite, &(struct error){0});
        canvas_stamp(&canvas, &sprite.pose[pair[seat].stance],
                     (struct stamp){canvas.width * (2 + 3 * seat) / 7,
                                    canvas.height - (ui->painted ? scale : 0), scale, seat == 1,
                                    pair[seat].in_shadow && ui->painted ? SHADOW : COLOUR_CLEAR,
                                    portrait_outline(ui)});
    }
    canvas_finish(ui, &canvas);
    pane_take(pane, room > 0);
}

static const char *how_many_habits(int capacity)
{
    return capacity == 0             ? "no habits"
           : capacity <= FEW_CHAINS  ? "few habits"
           : capacity <= SOME_CHAINS ? "some habits"
                                     : "many habits";
}

const char *foe_card_note(struct arena *arena, const struct player_spec *spec)
{
    const struct settings *settings = &spec->settings;
    const struct duel_profile *duel_profile = &spec->brain->duel_profile;
    if (brain_file_kind(spec->brain) == BATTLE_ENCOUNTER)
        return settings->plays ? "its squads run plays" : "each fights alone";
    if (!brain_file_duels(spec->brain))
        return player_spec_has_drills(spec) ? "drills its squads"
               : settings->task_tree        ? "follows a battle plan"
                                            : "has no plan";
    const struct build *build = player_spec_build(spec);
    if (build && build->combo_count > 0)
        return arena_format(arena, "known for: %.*s", CLIP(build->combos[0].name, 18));
    return arena_format(arena, "%s, %s", how_many_habits(settings->capacity),
                        duel_profile->notes.on      ? "reads yours"
                        : duel_profile->wariness.on ? "and bluffs"
                        : settings->lookahead > 1   ? "thinks far ahead"
                        : settings->lookahead == 1  ? "thinks ahead"
                                                    : "acts on impulse");
}

static void draw_traits(struct pane *pane, const struct player_spec *spec)
{
    const struct settings *settings = &spec->settings;
    const struct duel_profile *duel_profile = &spec->brain->duel_profile;
    if (settings->capacity == 0)
        pane_fact(pane, "Habits", STYLE_PLAIN, "None: it plans afresh every turn.");
    else
        pane_fact(pane, "Habits", STYLE_PLAIN, "Remembers %d chain%s of plans%s.",
                  settings->capacity, text_plural(settings->capacity),
                  duel_profile->check.on ? ", and drops a plan that would be a blunder" : "");
    if (settings->lookahead == 0)
        pane_fact(pane, "Thought", STYLE_PLAIN, "Never weighs what you will do next.");
    else
        pane_fact(pane, "Thought", STYLE_PLAIN, "With no habit to follow, thinks %d round%s ahead.",
                  settings->lookahead, text_plural(settings->lookahead));
    if (duel_profile->wariness.on || duel_profile->notes.on)
        pane_fact(pane, "Guile", STYLE_PLAIN, "%s%s",
                  duel_profile->wariness.on ? "Grows wary, and then bluffs. " : "",
                  duel_profile->notes.on ? "Takes notes on you." : "");
}

void foe_card_build(struct pane *pane, const struct build *build, bool is_yours)
{
    const struct rules rules = build_rules(build, &pane->ui->settings.rules);
    pane_text(pane, STYLE_STRONG, words_for_numbers(build, &rules).text);
    for (int i = 0; i < build->combo_count; i++) {
        const struct combo *combo = &build->combos[i];
        pane_paragraph(pane, STYLE_PLAIN, 2,
                       sentence_of("%.*s (%s): %s.", CLIP(combo->name, 24),
                                   words_for_steps(combo).text, words_for_combo(combo).text)
                           .text);
    }
    for (int i = 0; i < build->trait_count; i++) {
        const struct trait *trait = &build->traits[i];
        pane_paragraph(
            pane, STYLE_GUARD, 2,
            sentence_of("%.*s. %s.", CLIP(trait->name, 24),
                        words_for_trait(trait, is_yours ? OWNER_READER : OWNER_OPPONENT).text)
                .text);
    }
}

void foe_card_duellist(struct pane *pane, const struct scene_figure pair[SEATS], const char *record)
{
    const struct player_spec *foe = pair[1].spec;
    const char *about = player_spec_about(foe), *idea = player_spec_lesson(foe);
    const int idea_rows = idea ? 2 + pane_rows_for(pane, idea) : 0;
    foe_card_scene(pane, pair, 1 + pane_rows_for(pane, about) + idea_rows + MOST_TRAIT_ROWS);
    pane_title(pane, STYLE_THEIRS, foe->title, record);
    pane_text(pane, STYLE_PLAIN, about);
    if (foe->fighter) {
        foe_card_build(pane, &foe->fighter->build, false);
    } else if (pane->rest.height >= idea_rows + MOST_TRAIT_ROWS - 2) {
        pane_take(pane, 1);
        draw_traits(pane, foe);
    }
    if (idea) {
        pane_section(pane, "How to beat it");
        pane_text(pane, STYLE_PLAIN, idea);
    }
}

void foe_card_commander(struct pane *pane, const struct player_spec *spec)
{
    const struct settings *settings = &spec->settings;
    pane_title(pane, STYLE_THEIRS, spec->title, NULL);
    pane_text(pane, STYLE_PLAIN, player_spec_about(spec));
    pane_take(pane, 1);
    pane_fact(pane, "Plan", STYLE_PLAIN,
              settings->task_tree ? "Gives each squad a task." : "None: squads rush at you.");
    pane_fact(pane, "Order", STYLE_PLAIN,
              settings->formations ? "Fights in formation." : "Fights as a crowd.");
    pane_fact(pane, "Tells", STYLE_PLAIN,
              player_spec_has_drills(spec) ? "Its drills can be read."
                                           : "None: it keeps no drills.");
}

int foe_card_commander_rows(const struct pane *pane, const struct player_spec *spec)
{
    enum { FACTS = 3 };
    return 2 + pane_rows_for(pane, player_spec_about(spec)) + FACTS;
}
