tests_bench_libbench_a_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_libbench_a_SOURCES = tests/bench/bench.c tests/bench/bench.h
BENCH_LIBS = tests/bench/libbench.a $(SUITE_LIBS)

benchmarks += tests/bench/bench-duel
tests_bench_bench_duel_CPPFLAGS = $(SUITE_FLAGS)
tests_bench_bench_duel_LDADD = $(BENCH_LIBS)
tests_bench_bench_duel_SOURCES = tests/bench/bench_duel.c

EXTRA_DIST += tests/bench/README

bench: all $(benchmarks)
	@for benchmark in $(benchmarks); do $$benchmark || exit 1; done

.PHONY: bench
