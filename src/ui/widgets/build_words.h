/* A fighter's combos and traits in words, all made from what they do. */
#ifndef UI_WIDGETS_BUILD_WORDS_H
#define UI_WIDGETS_BUILD_WORDS_H

#include "rules/build.h"
#include "ui/widgets/fact_words.h"
#include "ui/widgets/sentence.h"

/* "+4 damage, stuns". Damage that is not added to an attack is "deals 4". */
struct sentence words_for_effects(const struct effects *effects, bool on_attack);

/* "block, attack, attack" */
struct sentence words_for_steps(const struct combo *combo);

/* "+6 damage, unstoppable" */
struct sentence words_for_combo(const struct combo *combo);

/* "On a parry, if it is charged: deals 3" */
struct sentence words_for_trait(const struct trait *trait, enum owner owner);

/* "34 health, attack 5, 2 heals", and whatever other numbers the build has of its own. */
struct sentence words_for_numbers(const struct build *build, const struct rules *rules);

/* Appends all of that as the lines of a page. */
void words_for_build(const struct build *build, const struct rules *rules, enum owner owner,
                     char *text, size_t size);

#endif
