#include "ui/duel/choreography.h"

#include <assert.h>

#include "ui/widgets/sentence.h"

enum {
    /* The frames of a turn, about TURN_IMPACT. */
    WIND_UP = 1,
    LUNGE = 5,
    RELEASE = 6,
    RECOIL = TURN_IMPACT + 1,
    WORD = TURN_IMPACT + 4,
    WITHDRAW = TURN_IMPACT + 6,
    CAUGHT = TURN_IMPACT + 10,
    RECOVER = TURN_FRAMES - 3,

    /* Places, from a figure's feet. */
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

struct stagehand {
    const struct instant *instant;
    struct shot shot;
    int distance;
    int frame, actor, target;
};

/* The value at `frame` of what goes from one to the other between two frames, gathering speed. */
static int rush(int from, int to, int frame, int first, int last)
{
    const int span = last - first, done = clamp_int(frame - first, 0, span);
    return from + (to - from) * done * (done + span) / (2 * span * span);
}

/* Of something thrown that high, and down again, between two frames. */
static int arc(int height, int frame, int first, int last)
{
    const int span = last - first, done = clamp_int(frame - first, 0, span);
    return 4 * height * done * (span - done) / (span * span);
}

static struct cue *add(struct stagehand *hand, enum prop prop, struct stage_mark at)
{
    assert(hand->shot.cue_count < MOST_CUES);
    struct cue *cue = &hand->shot.cues[hand->shot.cue_count++];
    *cue = (struct cue){prop, .at = at};
    return cue;
}

/* It springs up in front of a seat. */
static void say(struct stagehand *hand, int seat, enum tone tone, const char *text)
{
    struct caption *caption = &hand->shot.caption;
    const int since = hand->frame - WORD;
    if (since < 0 || hand->frame == TURN_FRAMES - 1)
        return;
    *caption = (struct caption){.shown = 2 * (since + 1), .size = 1, .tone = tone};
    TEXT_FORMAT(caption->text, "%s", text);
    caption->at = (struct stage_mark){seat, hand->distance / 2, OVERHEAD};
}

static void say_number(struct stagehand *hand, int seat, enum tone tone, int number)
{
    say(hand, seat, tone, sentence_of("%+d", number).text);
    hand->shot.caption.at = (struct stage_mark){seat, SHIELD, OVERHEAD - (hand->frame < WITHDRAW)};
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

static struct cue glove_of(const struct fighter *fighter, int seat)
{
    const int size = fighter->hp ? min_int(fighter->charge, PROP_GREAT_GLOVE - PROP_GLOVE) : 0;
    const bool dropped = fighter->hp == 0 || fighter->stunned;
    return (struct cue){(enum prop)(PROP_GLOVE + size),
                        .at = {seat, HAND + size, dropped ? 0 : WAIST - size / 2},
                        .lying = dropped};
}

/* In a turn, the actor is the first to look as the turn left it. */
static void stand(struct stagehand *hand, int seat)
{
    const struct instant *instant = hand->instant;
    const bool acts = instant->moment == MOMENT_TURN && seat == hand->actor;
    const struct fighter *fighter = hand->frame >= (acts ? CAUGHT : RECOVER)
                                        ? instant_fighter(instant, seat)
                                        : &instant->fighter[seat];
    hand->shot.figure[seat] =
        (struct performer){stance_of(fighter, instant->guarding[seat]), .at.seat = seat};
    hand->shot.glove[seat] = glove_of(fighter, seat);
    if (fighter->stunned && fighter->hp > 0) {
        const int swing = instant->moment == MOMENT_TURN && acts ? hand->frame / 3 % 2 : 0;
        add(hand, PROP_SPARK, (struct stage_mark){seat, 6, BROW - 2 * swing});
        add(hand, PROP_SPARK, (struct stage_mark){seat, -8, BROW - 2 + 2 * swing});
        add(hand, PROP_SPARK, (struct stage_mark){seat, 10, BROW - 3 + 2 * swing});
    }
    if (instant->guarding[seat]) {
        const bool struck = instant->moment == MOMENT_TURN && hand->frame == TURN_IMPACT &&
                            instant->turn->outcome.effect == EFFECT_GUARDED;
        add(hand, PROP_SHIELD, (struct stage_mark){seat, SHIELD, 0})->flash =
            struck ? COLOUR_WHITE : COLOUR_CLEAR;
    }
}

/* Back, and then forward with all its weight. It stands up a frame after the glove is home. */
static void lunge(struct stagehand *hand)
{
    struct performer *figure = &hand->shot.figure[hand->actor];
    if (hand->frame < WIND_UP || hand->frame > CAUGHT)
        return;
    figure->stance = hand->frame < LUNGE ? figure->stance : STANCE_STRIKING;
    figure->at.forward = hand->frame < LUNGE ? -2 : 1;
}

/* How far from the actor a thing strikes. */
static int reach(const struct stagehand *hand)
{
    return hand->distance - (hand->instant->guarding[hand->target] ? SHIELD + 1 : FRONT);
}

static void burst(struct stagehand *hand)
{
    const struct stage_mark at = {hand->actor, reach(hand), WAIST};
    if (hand->frame == TURN_IMPACT)
        add(hand, PROP_BURST, at);
    else if (hand->frame == RECOIL || hand->frame == RECOIL + 1)
        add(hand, PROP_EMBERS, at);
}

/* A flash, and then it is driven so far back. */
static void stagger(struct stagehand *hand, uint8_t flash, int back)
{
    struct performer *figure = &hand->shot.figure[hand->target];
    if (hand->frame == TURN_IMPACT)
        figure->flash = flash;
    if (hand->frame < RECOIL || hand->frame >= RECOVER)
        return;
    figure->stance = STANCE_HIT;
    figure->at.forward = hand->frame == RECOIL ? -back / 2 : -back;
    if (hand->frame > RECOIL)
        hand->shot.glove[hand->target].at.forward -= back;
}

/* Off its feet, and down. */
static void fell(struct stagehand *hand)
{
    enum { LANDING = CAUGHT - 2, HEIGHT = 5 };
    struct performer *figure = &hand->shot.figure[hand->target];
    if (hand->frame <= RECOIL)
        return;
    figure->stance = hand->frame < WORD + 1 ? STANCE_HIT : STANCE_FALLEN;
    figure->at = (struct stage_mark){hand->target, -3, arc(HEIGHT, hand->frame, RECOIL, LANDING)};
    hand->shot.glove[hand->target] =
        glove_of(&hand->instant->turn->after[hand->target], hand->target);
    hand->shot.glove[hand->target].at.up = 2 * arc(HEIGHT, hand->frame, RECOIL, LANDING + 2);
    if (hand->frame >= LANDING && hand->frame < CAUGHT + 2)
        add(hand, PROP_DUST, figure->at);
}

static void attack(struct stagehand *hand, const struct outcome *outcome)
{
    const int frame = hand->frame;
    const bool parried = outcome->effect == EFFECT_GUARDED;
    struct cue *glove = &hand->shot.glove[hand->actor];
    const int size = (int)glove->prop - PROP_GLOVE, home = glove->at.forward, drawn_back = home - 4,
              end = reach(hand) - 4 - size;
    lunge(hand);
    glove->lying = frame >= LUNGE && frame < CAUGHT - 1;
    if (frame < RELEASE) {
        glove->at.forward = max_int(drawn_back, home - 2 * max_int(0, frame - WIND_UP));
    } else if (frame < WITHDRAW && !(parried && frame > TURN_IMPACT)) {
        glove->at.forward = rush(drawn_back, end, frame, LUNGE, TURN_IMPACT);
    } else if (frame < CAUGHT) {
        const int from = parried ? TURN_IMPACT : WITHDRAW - 1;
        glove->at.forward = rush(home, end, -frame, 1 - CAUGHT, -from);
        glove->at.up += parried ? arc(6, frame, TURN_IMPACT, WORD + 1) : 0;
    }
    if (frame > RELEASE + 1 && frame <= TURN_IMPACT)
        add(hand, PROP_STREAK,
            (struct stage_mark){hand->actor, glove->at.forward - 8 - size, WAIST});
    burst(hand);
    if (parried) {
        say(hand, hand->target, TONE_GUARD, "PARRY");
        return;
    }
    stagger(hand, COLOUR_WHITE, 2 + 2 * size);
    say_number(hand, hand->target, TONE_HARM, -outcome->amount);
    if (hand->instant->turn->after[hand->target].hp == 0)
        fell(hand);
}

/* Sparks close in on the glove, and it swells. */
static void charge(struct stagehand *hand)
{
    static const struct stage_mark from[] = {{0, 9, 9}, {0, -3, 11}, {0, 13, 1}};
    struct cue *glove = &hand->shot.glove[hand->actor];
    if (hand->frame >= WIND_UP && hand->frame < CAUGHT)
        hand->shot.figure[hand->actor].stance = STANCE_CHARGED;
    for (int i = 0; i < COUNT_OF(from) && hand->frame > WIND_UP && hand->frame < TURN_IMPACT; i++)
        add(hand, PROP_SPARK,
            (struct stage_mark){hand->actor,
                                HAND + rush(from[i].forward, 0, hand->frame, i, TURN_IMPACT),
                                WAIST + rush(from[i].up, 0, hand->frame, i, TURN_IMPACT)});
    *glove = glove_of(instant_fighter(hand->instant, hand->actor), hand->actor);
    glove->flash = hand->frame == TURN_IMPACT ? PALE_GOLD : COLOUR_CLEAR;
    if (hand->frame >= RECOIL && hand->frame < WORD)
        add(hand, PROP_EMBERS, (struct stage_mark){hand->actor, glove->at.forward, 0});
    say(hand, hand->actor, TONE_ENERGY, "CHARGE");
}

/* It ducks, and a shield is driven up out of the ground. */
static void block(struct stagehand *hand)
{
    if (hand->frame < WIND_UP)
        return;
    hand->shot.figure[hand->actor].stance = STANCE_GUARDING;
    const int up = rush(-SPRITE_MOST_ROWS, 0, hand->frame, WIND_UP, TURN_IMPACT);
    add(hand, PROP_SHIELD, (struct stage_mark){hand->actor, SHIELD, up})->flash =
        hand->frame == TURN_IMPACT ? COLOUR_WHITE : COLOUR_CLEAR;
}

static void heal(struct stagehand *hand, const struct outcome *outcome)
{
    static const int across[] = {-8, 5, -3, 9};
    for (int i = 0; i < COUNT_OF(across); i++) {
        const int up = hand->frame - 2 * i - WIND_UP;
        if (up >= 0 && up < BROW)
            add(hand, PROP_CROSS, (struct stage_mark){hand->actor, across[i], up});
    }
    hand->shot.figure[hand->actor].flash = hand->frame == TURN_IMPACT ? PALE_GREEN : COLOUR_CLEAR;
    say_number(hand, hand->actor, TONE_HEALTH, outcome->amount);
}

static void lob(struct stagehand *hand, enum prop prop, int end, int up)
{
    lunge(hand);
    if (hand->frame >= RELEASE && hand->frame < TURN_IMPACT)
        add(hand, prop,
            (struct stage_mark){hand->actor, rush(HAND + 3, end, hand->frame, RELEASE, TURN_IMPACT),
                                up});
}

static void stun(struct stagehand *hand, const struct outcome *outcome)
{
    lob(hand, PROP_STAR, reach(hand), 7 + arc(3, hand->frame, RELEASE, TURN_IMPACT));
    burst(hand);
    if (outcome->effect == EFFECT_GUARDED) {
        say(hand, hand->target, TONE_GUARD, "HELD");
        return;
    }
    stagger(hand, PALE_GOLD, 2);
    say(hand, hand->target, TONE_ENERGY, "STUN");
}

/* No shield stops it. */
static void debuff(struct stagehand *hand)
{
    lob(hand, PROP_CURSE, hand->distance - FRONT, 8 + hand->frame % 2);
    stagger(hand, VIOLET, 0);
    say(hand, hand->target, TONE_HEX, "WEAK");
}

static void take_turn(struct stagehand *hand, const struct outcome *outcome)
{
    switch (outcome->effect == EFFECT_LOST ? ACTION_NONE : outcome->action) {
    case ACTION_ATTACK:
        attack(hand, outcome);
        break;
    case ACTION_CHARGE:
        charge(hand);
        break;
    case ACTION_BLOCK:
        block(hand);
        break;
    case ACTION_HEAL:
        heal(hand, outcome);
        break;
    case ACTION_STUN:
        stun(hand, outcome);
        break;
    case ACTION_DEBUFF:
        debuff(hand);
        break;
    case ACTION_NONE:
        if (hand->frame >= WIND_UP && hand->frame < CAUGHT)
            hand->shot.figure[hand->actor].at.forward = hand->frame / 6 % 2 - 1;
        say(hand, hand->actor, TONE_ENERGY, "DAZED");
        break;
    }
}

static void proclaim(struct stagehand *hand, const char *text, int shown, int size, enum tone tone)
{
    const struct stage_mark middle = {0, hand->distance / 2, size > 1 ? 5 : OVERHEAD};
    hand->shot.caption = (struct caption){.shown = shown, .size = size, .tone = tone, .at = middle};
    TEXT_FORMAT(hand->shot.caption.text, "%s", text);
}

/* It slips out of where it was looked for, and the other starts. */
static void feint(struct stagehand *hand, int seat)
{
    enum { SLIP = 2, START = 4, SPELL = 5, RALLY = FLOURISH_FRAMES - 2 };
    struct performer *figure = &hand->shot.figure[seat], *fooled = &hand->shot.figure[!seat];
    if (hand->frame == SLIP - 1 || hand->frame == RALLY + 1)
        figure->flash = PALE_BLUE;
    if (hand->frame >= SLIP && hand->frame <= RALLY && figure->stance != STANCE_FALLEN) {
        figure->at.forward = -9;
        figure->leaves_ghost = true;
    }
    if (hand->frame >= START && hand->frame < RALLY && fooled->stance != STANCE_FALLEN)
        fooled->stance = STANCE_HIT;
    if (hand->frame >= SPELL && hand->frame < RALLY)
        proclaim(hand, "FEINT!", hand->frame - SPELL + 1, 1, TONE_ENERGY);
}

/* The loser lies where it was thrown, and the winner's glove goes up. */
static void conclude(struct stagehand *hand)
{
    const struct instant *instant = hand->instant;
    for (int seat = 0; seat < SEATS; seat++) {
        if (instant->fighter[seat].hp > 0)
            continue;
        hand->shot.figure[seat].at.forward = -3;
        if (instant->moment == MOMENT_REST) {
            hand->shot.figure[!seat].stance = STANCE_READY;
            hand->shot.glove[!seat] = (struct cue){PROP_GLOVE, .at = {!seat, HAND + 1, 5}};
        }
    }
    if (instant->moment == MOMENT_KNOCK_OUT && hand->frame < FLOURISH_FRAMES - 1)
        proclaim(hand, "KO", 1 + hand->frame / 3, 2, TONE_HARM);
    if (instant->headline)
        proclaim(hand, instant->headline, sizeof hand->shot.caption.text, 1,
                 instant->fighter[0].hp ? TONE_ENERGY : TONE_HARM);
}

struct shot choreograph(const struct instant *instant, int distance)
{
    const int actor = instant->moment == MOMENT_TURN ? instant->turn->seat : 0;
    struct stagehand hand = {instant, .distance = distance, instant->frame, actor, !actor};
    for (int seat = 0; seat < SEATS; seat++)
        stand(&hand, seat);
    if (instant->moment == MOMENT_TURN)
        take_turn(&hand, &instant->turn->outcome);
    else
        conclude(&hand);
    if (instant->moment == MOMENT_FEINT)
        feint(&hand, instant->feinter);
    return hand.shot;
}

/* Everything stops as a blow lands, and for longer the harder it is. */
static int hit_stop(const struct duel_event *turn)
{
    if (turn->outcome.action != ACTION_ATTACK || turn->outcome.effect == EFFECT_LOST)
        return 60;
    if (turn->after[!turn->seat].hp == 0)
        return 420;
    return (turn->outcome.effect == EFFECT_GUARDED ? 160 : 80) +
           50 * min_int(turn->outcome.charge, 2);
}

int choreography_milliseconds(const struct instant *instant)
{
    enum { BRISK = 14, USUAL = 24, SLOW = 65, TO_READ = 160 };
    if (instant->moment != MOMENT_TURN)
        return instant->moment == MOMENT_PAUSE ? USUAL : SLOW;
    if (instant->frame == TURN_IMPACT)
        return hit_stop(instant->turn);
    if (instant->frame > TURN_IMPACT && instant->turn->after[!instant->turn->seat].hp == 0)
        return SLOW;
    if (outcome_guards(&instant->turn->outcome))
        return BRISK;
    return instant->frame == TURN_FRAMES - 2 ? TO_READ : USUAL;
}
