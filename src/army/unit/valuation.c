#include "army/unit/valuation.h"

#define CLOSE_QUARTERS .cover = 2, .slot = -1, .ally = 2, .enemy = -2, .engaged = 1
#define AT_A_DISTANCE .cover = 2, .slot = -1, .clearance = 3, .engaged = 1

const struct valuation default_valuation = {
    .near = {CLOSE_QUARTERS},
    .afar = {AT_A_DISTANCE},
    .away = {AT_A_DISTANCE, .fire = AT_ANY_COST, .danger = -0.25, .stray = -8},
    .best = {CLOSE_QUARTERS, .fire = AT_ANY_COST},
    .weakest = {.share = 100, .kill = 150, .leader = 30, .quarry = 30, .distance = -2, .focus = 10},
    .threat = {.damage = 4, .distance = -1},
    .crowd = {.ally = -2, .least = 2},
    .patient = {.below = 70,
                .grave = 40,
                .calls = 50,
                .taken = -200,
                .leader = 20,
                .distance = -3,
                .calling = 15},
    .wounded = {.below = 70},
    .worth = {.shooter = 1},
    .fear = {.heeded = 8, .acted = 1, .shot = 1, .screened = 1, .rear = 1},
    .patience = {.fade = 1},
    .gain = {.drill = AT_ANY_COST},
};
