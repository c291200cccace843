tests_bench_libbench_a_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_libbench_a_SOURCES = tests/bench/bench.c tests/bench/bench.h
BENCH_LIBS = tests/bench/libbench.a $(SUITE_LIBS)

benchmarks += tests/bench/bench-duel
tests_bench_bench_duel_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_duel_LDADD = $(BENCH_LIBS)
tests_bench_bench_duel_SOURCES = tests/bench/bench_duel.c

benchmarks += tests/bench/bench-foes
tests_bench_bench_foes_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_foes_LDADD = $(BENCH_LIBS)
tests_bench_bench_foes_SOURCES = tests/bench/bench_foes.c

benchmarks += tests/bench/bench-campaign
tests_bench_bench_campaign_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_campaign_LDADD = $(BENCH_LIBS)
tests_bench_bench_campaign_SOURCES = tests/bench/bench_campaign.c

benchmarks += tests/bench/bench-skirmish
tests_bench_bench_skirmish_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_skirmish_LDADD = $(BENCH_LIBS)
tests_bench_bench_skirmish_SOURCES = tests/bench/bench_skirmish.c

benchmarks += tests/bench/bench-encounter
tests_bench_bench_encounter_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_encounter_LDADD = $(BENCH_LIBS)
tests_bench_bench_encounter_SOURCES = tests/bench/bench_encounter.c

benchmarks += tests/bench/bench-marshal
tests_bench_bench_marshal_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_marshal_LDADD = $(BENCH_LIBS)
tests_bench_bench_marshal_SOURCES = tests/bench/bench_marshal.c

benchmarks += tests/bench/bench-solve
tests_bench_bench_solve_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_solve_LDADD = $(BENCH_LIBS)
tests_bench_bench_solve_SOURCES = tests/bench/bench_solve.c

benchmarks += tests/bench/bench-start
tests_bench_bench_start_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_start_LDADD = $(BENCH_LIBS)
tests_bench_bench_start_SOURCES = tests/bench/bench_start.c

benchmarks += tests/bench/bench-tournament
tests_bench_bench_tournament_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_tournament_LDADD = $(BENCH_LIBS)
tests_bench_bench_tournament_SOURCES = tests/bench/bench_tournament.c
bench_bot = tests/bench/bot
tests_bench_bot_LDADD =
tests_bench_bot_SOURCES = tests/bench/bot.c
# This one takes a map, so `make bench` runs it only if it has one.
path_benchmark = tests/bench/bench-path
tests_bench_bench_path_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_path_LDADD = $(BENCH_LIBS)
tests_bench_bench_path_SOURCES = tests/bench/bench_path.c

EXTRA_DIST += tests/bench/README

bench: all $(benchmarks) $(bench_bot) $(path_benchmark)
	@for benchmark in $(benchmarks); do $$benchmark || exit 1; done
	@map=$${FEINT_REFERENCE:-$(srcdir)/../shared/reference}/movingai/den520d.map; \
	test ! -f $$map || { printf '\nPaths on den520d (libtcod finds 900 a second)\n'; \
		$(path_benchmark) $$map $$map.scen; }

.PHONY: bench
