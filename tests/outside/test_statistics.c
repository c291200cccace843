#include "lab/stats/stats.h"
#include "outside/outside.h"

static double quantity_of(char **row)
{
    struct outcomes outcomes = {0};
    for (char *rest = row[1]; *rest; rest += *rest == ',')
        outcomes.count[outcomes.kinds++] = strtoll(rest, &rest, 10);
    const struct estimate estimate = stats_estimate(&outcomes);
    const char *quantity = row[4];
    if (text_same(quantity, "llr"))
        return stats_llr(&outcomes, (struct sprt){strtod(row[2], NULL), strtod(row[3], NULL)});
    if (text_same(quantity, "elo_err95"))
        return (estimate.elo_high - estimate.elo_low) / 2;
    if (text_same(quantity, "los_pct"))
        return 100 * estimate.los;
    return text_same(quantity, "elo") ? estimate.elo : estimate.score;
}

TEST(the_statistics_agree_with_fastchess_and_cutechess)
{
    const struct tsv table = read_tsv(outside_file("match-statistics.tsv"));
    ck_assert_int_gt(table.count, 30);
    for (int i = 0; i < table.count; i++)
        ck_assert_double_eq_tol(quantity_of(table.row[i]), strtod(table.row[i][5], NULL),
                                strtod(table.row[i][6], NULL));
}
