#include "campaign/campaign_check.h"
#include "campaign/fight.h"
#include "support/runs_at.h"

#define BATTLE "ways: {wagons: {fight: battle}}\n"

static const char *refusal_of(const char *text)
{
    static struct error error;
    ck_assert_ptr_null(campaign_load_with(&test_arena, &CAMPAIGN_FILE, yaml(text), &error));
    return error.text;
}

TEST(the_shipped_campaign_is_sound_and_well_stocked)
{
    struct error error;
    const struct campaign *campaign = campaign_with(NULL);
    ck_assert_msg(campaign_check(campaign, &error), "%s", error.text);
    int kinds[REWARD_KINDS] = {0};
    for (int i = 0; i < campaign->reward_count; i++) {
        kinds[campaign->rewards[i].kind] += campaign->rewards[i].is_offered;
        ck_assert_msg(!campaign->rewards[i].modifier.about, "%s has words of its own",
                      campaign->rewards[i].id);
    }
    EXPECT(kinds[REWARD_COMBO] >= 20 && kinds[REWARD_TRAIT] >= 20);
    EXPECT(campaign->hero_count == 3 && campaign->event_count > 12 && campaign->tier_count == 5);
}

TEST(a_users_file_adds_changes_and_strikes_out)
{
    const struct campaign *shipped = campaign_with(NULL);
    const struct campaign *campaign =
        campaign_with("rewards:\n"
                      "  Shield_bash: {name: A shove}\n"
                      "  Riposte:\n"
                      "  oil: {name: Oil, about: Slippery., kind: edge, does: {foe_hp: -1.5}}\n");
    ck_assert_int_eq(campaign->reward_count, shipped->reward_count);
    ck_assert_str_eq(campaign->rewards[0].modifier.name, "A shove");
    ck_assert_int_eq(campaign->rewards[0].price, shipped->rewards[0].price);
    const struct terms *oil = &campaign->rewards[campaign->reward_count - 1].modifier.does;
    ck_assert_int_eq(terms_times(oil, TERM_FOE_HP, 3), -4);
}

TEST(a_slip_is_found_as_the_campaign_is_read_and_its_place_is_named)
{
    static const char *const slips[][2] = {
        {"rewards: {hex: {does: {foe_hpp: 1}}}", "1:24: unknown key 'foe_hpp'"},
        {"rewards: {x: {name: X, about: Y, does: {mend: 1}}}", "'kind'"},
        {"rewards: {hex: {does: {foe: {lookahed: 1}}}}", "1:30: unknown key 'lookahed'"},
        {"rewards: {hex: {does: {army: {tells: often}}}}", "often"},
        {"rewards: {hex: {does: {plant: {press: dance}}}}", "1:39: unknown method 'dance'"},
        {"foes: {x: {name: x, about: y, habits: {pres: {stun: 1}}}}", "unknown task 'pres'"},
        {"foes: {x: {name: x, about: y, habits: {press: {stun: -1}}}}", "from 0 to 1000"},
        {"foes: {x: {name: x, about: y, habits: {press: {stun: 0}}}}", "methods with weights"},
        {"armies: {foot: {units: [dragon]}}", "unknown class 'dragon'"},
        {BATTLE "armies: {foot: {objective: {mode: waltz}}}", "unknown mode 'waltz'"},
        {"acts: {Epilogue: [{fight: battle, ways: camp}]}", "the road ends with a battle"},
        {"acts: {Epilogue: [{ways: sea}]}", "unknown way 'sea'"},
        {"names: {soldiers: [Bartholomew the Unready]}", "1 to 20 letters"},
        {"company: {fewest: 12}", "fewest"},
        {"rewards: {caltrop: }",
         "1:11: unknown entry to strike out 'caltrop' (did you mean 'caltrops'?)"},
        {"company: {traits: {tuogh: }}", "strike out 'tuogh'"},
        {"company: {recruits: [ballista]}", "1:22: unknown class 'ballista'"},
        {BATTLE "company: {recruits: [slinger]}", "'slinger' is a class only in encounters"},
        {"acts: {Epilogue: [{ways: trader}]}", "the road ends with no fight"},
        {"rewards: {trip: {combo: {steps: [attack]}}}", "1:33: this combo has 1 step"},
        {"rewards: {trip: {improved: {damge: 1}}}", "1:29: unknown key 'damge'"},
        {"rewards: {x: {name: X, kind: trait}}", "'trait'"},
        {"fighters: {brawler: {holds: [luck]}}", "unknown reward 'luck'"},
        {"events: {well: {choices: [{name: Dive, gives: luck}]}}", "unknown reward 'luck'"},
        {"ways: {wagons: {goal: glory}}", "unknown goal 'glory'"},
        {"foes: {ogre: {brain: orge}}", "1:22: unknown brain 'orge'"},
        {"foes: {ogre: {brain: marshal}}", "commands skirmishes"},
        {"company: {lessons: {archer: trip}}", "the kind 'lesson'"},
        {"always: {foe_fighter: {traits: {Odd: {on: never, heal: 1}}}}", "unknown trigger 'never'"},
        {"armies: {foot: {units: [soldier, ballista]}}", "'ballista' is a vehicle"},
        {BATTLE "armies: {foot: {objective: {mode: captain, zone: moon}}}", "moon"},
        {"rewards: {hex: {does: {foe: {chain.capacity: 3, chain: {capacity: 2}}}}}",
         "repeated key 'chain.capacity'"},
        {"rewards: {hex: {does: {foe: {tasks: {fight: [{method: jig, do: [dance]}]}}}}}", "dance"},
    };
    for (int i = 0; i < COUNT_OF(slips); i++)
        EXPECT_TEXT(refusal_of(slips[i][0]), slips[i][1]);
}

TEST(an_empty_section_changes_nothing)
{
    static const char *const slips[] = {"always:\n#  foe_hp: -20\n",
                                        "rewards:\nacts:\nnames: {foes: }",
                                        "rewards: {caltrops: {does: }}", "duellist: {tasks: }", ""};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        const struct campaign *campaign = campaign_with(slips[i]);
        ck_assert_msg(!campaign->sources.is_changed, "%s", slips[i]);
        ck_assert_int_eq(terms_amount(&campaign->always, TERM_COMBOS), 3);
    }
}

TEST(every_fight_of_a_campaign_that_passes_its_check_can_be_made)
{
    static const char *const campaigns[] = {
        "armies: {holders: {name: H, about: On the post., units: [soldier], stations: [centre],\n"
        "  objective: {mode: capture, points: 8, zones: [ford_north, ford_south]}},\n"
        "  foot: , bows: , raiders: , household: , pincers: }",
        "always: {company_charge: 100, company_hp: -100, enemies: 100, enemy_wounds: 100, "
        "promotions: 9}\n"
        "company: {start: giant, fewest: 1, recruits: plain, most: 15}"};
    write_file(".local/share/feint/armoury.yaml",
               "classes: {plain: {}, giant: {hp: 9999, attack: 9999, speed: 99, move: 12}}");
    for (int i = 0; i < COUNT_OF(campaigns); i++) {
        const struct campaign *campaign = straight_with(campaigns[i]);
        EXPECT(campaign_check(campaign, &(struct error){0}));
        for (uint64_t seed = 0; seed < 20; seed++) {
            struct run run = run_at(campaign, seed, seed % 2 ? 1 : 8);
            struct matchup matchup;
            struct error error;
            take_way(&run, 0);
            ck_assert_msg(
                fight_matchup(&test_arena, &run, (struct own_players){0}, &matchup, &error), "%s",
                error.text);
        }
    }
}

static const struct campaign *campaign_set(const char *pairs)
{
    struct config config = {0};
    struct error error;
    EXPECT(config_set(&test_arena, pairs, &config, &error));
    return campaign_load(&test_arena, DATA_WITH_USERS, &config, &error);
}

TEST(settings_reach_every_opponent_unless_a_reward_has_promised_otherwise)
{
    write_file(".local/share/feint/campaign.yaml",
               "acts: {The Marches: [{ways: highway}, {ways: wagons}, {ways: highway}]}\n"
               "ways: {wagons: {spoils: {does: {foe: {tells: always}}}}}");
    const struct campaign *campaign =
        campaign_set("chain.capacity=0,lookahead=2,tells=off,brains.warband.formations=off");
    struct run run = run_at(campaign, 1, 0);
    const struct settings *foe = &foe_ahead(&run)->spec.settings;
    EXPECT(foe->capacity == 0 && foe->lookahead == 2 && foe->tells == TELLS_OFF);

    struct matchup battle;
    run = run_at(campaign, 1, 1);
    take_way(&run, 0);
    EXPECT(fight_matchup(&test_arena, &run, (struct own_players){0}, &battle, &(struct error){0}));
    EXPECT(battle.spec[1]->settings.capacity == 0 && !battle.spec[1]->settings.formations);
    EXPECT(battle.spec[0]->settings.capacity > 0 && battle.spec[0]->settings.formations);

    run = run_at(campaign, 1, 2);
    foe = &foe_ahead(&run)->spec.settings;
    EXPECT(foe->capacity == 0 && foe->tells == TELLS_ALWAYS);
}

TEST(only_settings_that_bear_on_a_run_mark_it_as_changed)
{
    EXPECT(
        !campaign_set("ui.speed=off,brains.veteran.lookahead=1,rules.hp=24")->sources.is_changed);
    EXPECT(campaign_set("rules.heals=0")->sources.is_changed);
    EXPECT(campaign_set("chain.capacity=8")->sources.is_changed);
}
