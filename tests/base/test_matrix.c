#include "base/matrix.h"
#include "base/rng.h"
#include "support/test.h"

TEST(rock_paper_scissors_is_played_evenly)
{
    const struct matrix game = {3, 3, {{0.5, 0, 1}, {1, 0.5, 0}, {0, 1, 0.5}}};
    struct equilibrium best;
    matrix_solve(&game, &best);
    ck_assert_double_eq_tol(best.value, 0.5, 1e-9);
    for (int i = 0; i < 3; i++) {
        ck_assert_double_eq_tol(best.row[i], 1.0 / 3, 1e-9);
        ck_assert_double_eq_tol(best.column[i], 1.0 / 3, 1e-9);
    }
}

/* Few distinct values make ties, which is where a simplex goes wrong. */
TEST(neither_player_can_do_better_than_the_value)
{
    struct rng rng = {1};
    for (int trial = 0; trial < test_size(50000, 5000000); trial++) {
        struct matrix game = {.rows = 1 + rng_below(&rng, MATRIX_SIZE)};
        game.columns = 1 + rng_below(&rng, MATRIX_SIZE);
        const int levels = trial % 2 ? 2 : 1000;
        for (int r = 0; r < game.rows; r++)
            for (int c = 0; c < game.columns; c++)
                game.cell[r][c] = rng_below(&rng, levels + 1) / (double)levels;

        struct equilibrium best;
        matrix_solve(&game, &best);
        double rows = 0, columns = 0;
        for (int r = 0; r < game.rows; r++) {
            EXPECT(best.row[r] >= 0 && matrix_row_value(&game, &best, r) <= best.value + 1e-7);
            rows += best.row[r];
        }
        for (int c = 0; c < game.columns; c++) {
            double gain = 0;
            for (int r = 0; r < game.rows; r++)
                gain += best.row[r] * game.cell[r][c];
            EXPECT(best.column[c] >= 0 && gain >= best.value - 1e-7);
            columns += best.column[c];
        }
        EXPECT(rows > 1 - 1e-7 && rows < 1 + 1e-7 && columns > 1 - 1e-7 && columns < 1 + 1e-7);
    }
}
