#include "ui/duel/scene.h"

#include <assert.h>
#include <string.h>

#include "ui/widgets/sentence.h"

enum {
    /* The key frames of a turn, around TURN_IMPACT. */
    WIND_UP = 1,
    LUNGE = 5,
    RELEASE = 6,
    RECOIL = TURN_IMPACT + 1,
    WORD = TURN_IMPACT + 4,
    WITHDRAW = TURN_IMPACT + 6,
    CAUGHT = TURN_IMPACT + 10,
    RECOVER = TURN_FRAMES - 3,

    /* Offsets from a fighter's feet. */
    FRONT = 5,
    HAND = 9,
    SHIELD = 14,
    WAIST = 3,
    BROW = 13,
    OVERHEAD = 10,

    PALE_BLUE = 111,
    PALE_GOLD = 229,
    PALE_GREEN = 157,
    VIOLET = 177
};

struct scene_builder {
    const struct duel_anim *anim;
    struct duel_scene scene;
    int distance;
    int frame, actor, target;
};

/* Interpolates between two values from frame `first` to `last`, accelerating. */
static int ease_in(int from, int to, int frame, int first, int last)
{
    const int span = last - first, done = clamp_int(frame - first, 0, span);
    return from + (to - from) * done * (done + span) / (2 * span * span);
}

/* Returns the height of something thrown at frame `first` that lands at `last`. */
static int arc(int height, int frame, int first, int last)
{
    const int span = last - first, done = clamp_int(frame - first, 0, span);
    return 4 * height * done * (span - done) / (span * span);
}

static struct placed_prop *add(struct scene_builder *builder, enum prop prop, struct stage_pos at)
{
    assert(builder->scene.prop_count < MOST_PROPS);
    struct placed_prop *placed = &builder->scene.props[builder->scene.prop_count++];
    *placed = (struct placed_prop){prop, .at = at};
    return placed;
}

/* Spells out a word in front of a seat. */
static void show_word(struct scene_builder *builder, int seat, enum tone tone, const char *text)
{
    struct caption *caption = &builder->scene.caption;
    const int since = builder->frame - WORD;
    if (since < 0 || builder->frame == TURN_FRAMES - 1)
        return;
    *caption = (struct caption){.shown = 2 * (since + 1), .size = 1, .tone = tone};
    TEXT_FORMAT(caption->text, "%s", text);
    caption->at = (struct stage_pos){seat, builder->distance / 2, OVERHEAD};
}

static void show_number(struct scene_builder *builder, int seat, enum tone tone, int number)
{
    show_word(builder, seat, tone, sentence_of("%+d", number).text);
    builder->scene.caption.at =
        (struct stage_pos){seat, SHIELD, OVERHEAD - (builder->frame < WITHDRAW)};
}

static enum stance stance_of(const struct fighter *fighter, bool guarding)
{
    return fighter->hp == 0   ? STANCE_FALLEN
           : guarding         ? STANCE_GUARDING
           : fighter->stunned ? STANCE_STUNNED
           : fighter->weak    ? STANCE_WEAK
           : fighter->charge  ? STANCE_CHARGED
                              : STANCE_READY;
}

static struct placed_prop glove_of(const struct fighter *fighter, int seat)
{
    const int size = fighter->hp ? min_int(fighter->charge, PROP_GREAT_GLOVE - PROP_GLOVE) : 0;
    const bool dropped = fighter->hp == 0 || fighter->stunned;
    return (struct placed_prop){(enum prop)(PROP_GLOVE + size),
                                .at = {seat, HAND + size, dropped ? 0 : WAIST - size / 2},
                                .lying = dropped};
}

/* Poses a fighter by its status. The actor shows the turn's result before the target does. */
static void pose_idle(struct scene_builder *builder, int seat)
{
    const struct duel_anim *anim = builder->anim;
    const bool acts = anim->phase == ANIM_TURN && seat == builder->actor;
    const struct fighter *fighter = builder->frame >= (acts ? CAUGHT : RECOVER)
                                        ? anim_fighter(anim, seat)
                                        : &anim->fighter[seat];
    builder->scene.figure[seat] =
        (struct stage_figure){stance_of(fighter, anim->guarding[seat]), .at.seat = seat};
    builder->scene.glove[seat] = glove_of(fighter, seat);
    if (fighter->stunned && fighter->hp > 0) {
        const int swing = anim->phase == ANIM_TURN && acts ? builder->frame / 3 % 2 : 0;
        add(builder, PROP_SPARK, (struct stage_pos){seat, 6, BROW - 2 * swing});
        add(builder, PROP_SPARK, (struct stage_pos){seat, -8, BROW - 2 + 2 * swing});
        add(builder, PROP_SPARK, (struct stage_pos){seat, 10, BROW - 3 + 2 * swing});
    }
    if (anim->guarding[seat]) {
        const bool struck = anim->phase == ANIM_TURN && builder->frame == TURN_IMPACT &&
                            anim->turn->outcome.result == TURN_GUARDED;
        add(builder, PROP_SHIELD, (struct stage_pos){seat, SHIELD, 0})->flash =
            struck ? COLOUR_WHITE : COLOUR_CLEAR;
    }
}

/* The actor leans back and then forward, and recovers a frame after its glove returns. */
static void lunge(struct scene_builder *builder)
{
    struct stage_figure *figure = &builder->scene.figure[builder->actor];
    if (builder->frame < WIND_UP || builder->frame > CAUGHT)
        return;
    figure->stance = builder->frame < LUNGE ? figure->stance : STANCE_STRIKING;
    figure->at.forward = builder->frame < LUNGE ? -2 : 1;
}

/* Returns the distance from the actor to the point of impact. */
static int reach(const struct scene_builder *builder)
{
    return builder->distance - (builder->anim->guarding[builder->target] ? SHIELD + 1 : FRONT);
}

static void burst(struct scene_builder *builder)
{
    const struct stage_pos at = {builder->actor, reach(builder), WAIST};
    if (builder->frame == TURN_IMPACT)
        add(builder, PROP_BURST, at);
    else if (builder->frame == RECOIL || builder->frame == RECOIL + 1)
        add(builder, PROP_EMBERS, at);
}

/* The target flashes, and is then pushed `back` pixels. */
static void stagger(struct scene_builder *builder, uint8_t flash, int back)
{
    struct stage_figure *figure = &builder->scene.figure[builder->target];
    if (builder->frame == TURN_IMPACT)
        figure->flash = flash;
    if (builder->frame < RECOIL || builder->frame >= RECOVER)
        return;
    figure->stance = STANCE_HIT;
    figure->at.forward = builder->frame == RECOIL ? -back / 2 : -back;
    if (builder->frame > RECOIL)
        builder->scene.glove[builder->target].at.forward -= back;
}

/* The target is thrown into the air, and lands fallen. */
static void knock_down(struct scene_builder *builder)
{
    enum { LANDING = CAUGHT - 2, HEIGHT = 5 };
    struct stage_figure *figure = &builder->scene.figure[builder->target];
    if (builder->frame <= RECOIL)
        return;
    figure->stance = builder->frame < WORD + 1 ? STANCE_HIT : STANCE_FALLEN;
    figure->at =
        (struct stage_pos){builder->target, -3, arc(HEIGHT, builder->frame, RECOIL, LANDING)};
    builder->scene.glove[builder->target] =
        glove_of(&builder->anim->turn->after[builder->target], builder->target);
    builder->scene.glove[builder->target].at.up =
        2 * arc(HEIGHT, builder->frame, RECOIL, LANDING + 2);
    if (builder->frame >= LANDING && builder->frame < CAUGHT + 2)
        add(builder, PROP_DUST, figure->at);
}

static void attack(struct scene_builder *builder, const struct outcome *outcome)
{
    const int frame = builder->frame;
    const bool parried = outcome->result == TURN_GUARDED;
    struct placed_prop *glove = &builder->scene.glove[builder->actor];
    const int size = (int)glove->prop - PROP_GLOVE, home = glove->at.forward, drawn_back = home - 4,
              end = reach(builder) - 4 - size;
    lunge(builder);
    glove->lying = frame >= LUNGE && frame < CAUGHT - 1;
    if (frame < RELEASE) {
        glove->at.forward = max_int(drawn_back, home - 2 * max_int(0, frame - WIND_UP));
    } else if (frame < WITHDRAW && !(parried && frame > TURN_IMPACT)) {
        glove->at.forward = ease_in(drawn_back, end, frame, LUNGE, TURN_IMPACT);
    } else if (frame < CAUGHT) {
        const int from = parried ? TURN_IMPACT : WITHDRAW - 1;
        glove->at.forward = ease_in(home, end, -frame, 1 - CAUGHT, -from);
        glove->at.up += parried ? arc(6, frame, TURN_IMPACT, WORD + 1) : 0;
    }
    if (frame > RELEASE + 1 && frame <= TURN_IMPACT)
        add(builder, PROP_STREAK,
            (struct stage_pos){builder->actor, glove->at.forward - 8 - size, WAIST});
    burst(builder);
    if (parried) {
        show_word(builder, builder->target, TONE_GUARD, "PARRY");
        return;
    }
    stagger(builder, COLOUR_WHITE, 2 + 2 * size);
    show_number(builder, builder->target, TONE_HARM, -outcome->amount);
    if (builder->anim->turn->after[builder->target].hp == 0)
        knock_down(builder);
}

/* Sparks close in on the glove, and it swells. */
static void charge(struct scene_builder *builder)
{
    static const struct stage_pos from[] = {{0, 9, 9}, {0, -3, 11}, {0, 13, 1}};
    struct placed_prop *glove = &builder->scene.glove[builder->actor];
    if (builder->frame >= WIND_UP && builder->frame < CAUGHT)
        builder->scene.figure[builder->actor].stance = STANCE_CHARGED;
    for (int i = 0; i < COUNT_OF(from) && builder->frame > WIND_UP && builder->frame < TURN_IMPACT;
         i++)
        add(builder, PROP_SPARK,
            (struct stage_pos){builder->actor,
                               HAND + ease_in(from[i].forward, 0, builder->frame, i, TURN_IMPACT),
                               WAIST + ease_in(from[i].up, 0, builder->frame, i, TURN_IMPACT)});
    *glove = glove_of(anim_fighter(builder->anim, builder->actor), builder->actor);
    glove->flash = builder->frame == TURN_IMPACT ? PALE_GOLD : COLOUR_CLEAR;
    if (builder->frame >= RECOIL && builder->frame < WORD)
        add(builder, PROP_EMBERS, (struct stage_pos){builder->actor, glove->at.forward, 0});
    show_word(builder, builder->actor, TONE_ENERGY, "CHARGE");
}

/* The actor ducks, and a shield rises out of the ground. */
static void block(struct scene_builder *builder)
{
    if (builder->frame < WIND_UP)
        return;
    builder->scene.figure[builder->actor].stance = STANCE_GUARDING;
    const int up = ease_in(-SPRITE_MOST_ROWS, 0, builder->frame, WIND_UP, TURN_IMPACT);
    add(builder, PROP_SHIELD, (struct stage_pos){builder->actor, SHIELD, up})->flash =
        builder->frame == TURN_IMPACT ? COLOUR_WHITE : COLOUR_CLEAR;
}

static void heal(struct scene_builder *builder, const struct outcome *outcome)
{
    static const int across[] = {-8, 5, -3, 9};
    for (int i = 0; i < COUNT_OF(across); i++) {
        const int up = builder->frame - 2 * i - WIND_UP;
        if (up >= 0 && up < BROW)
            add(builder, PROP_CROSS, (struct stage_pos){builder->actor, across[i], up});
    }
    builder->scene.figure[builder->actor].flash =
        builder->frame == TURN_IMPACT ? PALE_GREEN : COLOUR_CLEAR;
    show_number(builder, builder->actor, TONE_HEALTH, outcome->amount);
}

static void lob(struct scene_builder *builder, enum prop prop, int end, int up)
{
    lunge(builder);
    if (builder->frame >= RELEASE && builder->frame < TURN_IMPACT)
        add(builder, prop,
            (struct stage_pos){builder->actor,
                               ease_in(HAND + 3, end, builder->frame, RELEASE, TURN_IMPACT), up});
}

static void stun(struct scene_builder *builder, const struct outcome *outcome)
{
    lob(builder, PROP_STAR, reach(builder), 7 + arc(3, builder->frame, RELEASE, TURN_IMPACT));
    burst(builder);
    if (outcome->result == TURN_GUARDED) {
        show_word(builder, builder->target, TONE_GUARD, "HELD");
        return;
    }
    if (outcome->result == TURN_RESISTED) {
        show_word(builder, builder->target, TONE_GUARD, "STEADY");
        return;
    }
    stagger(builder, PALE_GOLD, 2);
    show_word(builder, builder->target, TONE_ENERGY, "STUN");
}

/* A debuff flies past any shield. */
static void debuff(struct scene_builder *builder)
{
    lob(builder, PROP_CURSE, builder->distance - FRONT, 8 + builder->frame % 2);
    stagger(builder, VIOLET, 0);
    show_word(builder, builder->target, TONE_MAGIC,
              builder->anim->turn->outcome.result == TURN_RESISTED ? "IMMUNE" : "WEAK");
}

static void take_turn(struct scene_builder *builder, const struct outcome *outcome)
{
    switch (outcome->result == TURN_LOST ? ACTION_NONE : outcome->action) {
    case ACTION_ATTACK:
        attack(builder, outcome);
        break;
    case ACTION_CHARGE:
        charge(builder);
        break;
    case ACTION_BLOCK:
        block(builder);
        break;
    case ACTION_HEAL:
        heal(builder, outcome);
        break;
    case ACTION_STUN:
        stun(builder, outcome);
        break;
    case ACTION_DEBUFF:
        debuff(builder);
        break;
    case ACTION_NONE:
        if (builder->frame >= WIND_UP && builder->frame < CAUGHT)
            builder->scene.figure[builder->actor].at.forward = builder->frame / 6 % 2 - 1;
        show_word(builder, builder->actor, TONE_ENERGY, "DAZED");
        break;
    }
}

/* Damage from a combo or a trait that is no attack matters more than the action's own word. */
static void show_extra_damage(struct scene_builder *builder)
{
    const struct duel_event *turn = builder->anim->turn;
    const int lost = builder->anim->fighter[builder->target].hp - turn->after[builder->target].hp;
    if (lost > 0 && turn->outcome.action != ACTION_ATTACK)
        show_number(builder, builder->target, TONE_HARM, -lost);
}

static void show_headline(struct scene_builder *builder, const char *text, int shown, int size,
                          enum tone tone)
{
    const struct stage_pos middle = {0, builder->distance / 2, size > 1 ? 5 : OVERHEAD};
    builder->scene.caption =
        (struct caption){.shown = shown, .size = size, .tone = tone, .at = middle};
    TEXT_FORMAT(builder->scene.caption.text, "%s", text);
}

/* The feinter slips back, leaving a ghost, and the other fighter flinches. */
static void feint(struct scene_builder *builder, int seat)
{
    enum { SLIP = 2, START = 4, SPELL = 5, RALLY = FLOURISH_FRAMES - 2 };
    struct stage_figure *figure = &builder->scene.figure[seat],
                        *fooled = &builder->scene.figure[!seat];
    if (builder->frame == SLIP - 1 || builder->frame == RALLY + 1)
        figure->flash = PALE_BLUE;
    if (builder->frame >= SLIP && builder->frame <= RALLY && figure->stance != STANCE_FALLEN) {
        figure->at.forward = -9;
        figure->leaves_ghost = true;
    }
    if (builder->frame >= START && builder->frame < RALLY && fooled->stance != STANCE_FALLEN)
        fooled->stance = STANCE_HIT;
    if (builder->frame >= SPELL && builder->frame < RALLY)
        show_headline(builder, "FEINT!", builder->frame - SPELL + 1, 1, TONE_ENERGY);
}

/* The hero flashes, and the words are spelt out. A name that the lettering lacks is only "COMBO!".
 */
static void shout(struct scene_builder *builder)
{
    const struct duel_anim *anim = builder->anim;
    const size_t length = strlen(anim->shout);
    const bool is_plain = length < sizeof builder->scene.caption.text &&
                          strspn(anim->shout, "ABCDEFGHIJKLMNOPQRSTUVWXYZ -!") == length;
    if (builder->frame == 1)
        builder->scene.figure[anim->hero].flash = PALE_GOLD;
    if (builder->frame > 2 && builder->frame < FLOURISH_FRAMES - 1)
        show_headline(builder, is_plain ? anim->shout : "COMBO!", 2 * (builder->frame - 2), 1,
                      anim->hero ? TONE_HARM : TONE_ENERGY);
}

/* The loser lies where it was thrown, and the winner's glove goes up. */
static void pose_ending(struct scene_builder *builder)
{
    const struct duel_anim *anim = builder->anim;
    for (int seat = 0; seat < SEATS; seat++) {
        if (anim->fighter[seat].hp > 0)
            continue;
        builder->scene.figure[seat].at.forward = -3;
        if (anim->phase == ANIM_REST) {
            builder->scene.figure[!seat].stance = STANCE_READY;
            builder->scene.glove[!seat] =
                (struct placed_prop){PROP_GLOVE, .at = {!seat, HAND + 1, 5}};
        }
    }
    if (anim->phase == ANIM_KNOCK_OUT && builder->frame < FLOURISH_FRAMES - 1)
        show_headline(builder, "KO", 1 + builder->frame / 3, 2, TONE_HARM);
    if (anim->headline)
        show_headline(builder, anim->headline, sizeof builder->scene.caption.text, 1,
                      anim->fighter[0].hp ? TONE_ENERGY : TONE_HARM);
}

struct duel_scene scene_of(const struct duel_anim *anim, int distance)
{
    const int actor = anim->phase == ANIM_TURN ? anim->turn->seat : 0;
    struct scene_builder builder = {anim, .distance = distance, anim->frame, actor, !actor};
    for (int seat = 0; seat < SEATS; seat++)
        pose_idle(&builder, seat);
    if (anim->phase == ANIM_TURN) {
        take_turn(&builder, &anim->turn->outcome);
        show_extra_damage(&builder);
    } else {
        pose_ending(&builder);
    }
    if (anim->phase == ANIM_FEINT)
        feint(&builder, anim->hero);
    if (anim->phase == ANIM_SHOUT)
        shout(&builder);
    return builder.scene;
}

/* Returns the pause at impact, in milliseconds: longer for a harder blow. */
static int hit_stop(const struct duel_event *turn)
{
    if (turn->outcome.action != ACTION_ATTACK || turn->outcome.result == TURN_LOST)
        return 60;
    if (turn->after[!turn->seat].hp == 0)
        return 420;
    return (turn->outcome.result == TURN_GUARDED ? 160 : 80) +
           50 * min_int(turn->outcome.charge, 2);
}

int scene_milliseconds(const struct duel_anim *anim)
{
    enum { BRISK = 14, USUAL = 24, SLOW = 65, TO_READ = 160 };
    if (anim->phase != ANIM_TURN)
        return anim->phase == ANIM_PAUSE ? USUAL : SLOW;
    if (anim->frame == TURN_IMPACT)
        return hit_stop(anim->turn);
    if (anim->frame > TURN_IMPACT && anim->turn->after[!anim->turn->seat].hp == 0)
        return SLOW;
    if (outcome_guards(&anim->turn->outcome))
        return BRISK;
    return anim->frame == TURN_FRAMES - 2 ? TO_READ : USUAL;
}
