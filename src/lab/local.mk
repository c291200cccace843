libfeint_a_SOURCES += \
	src/lab/match/costs.c src/lab/match/costs.h \
	src/lab/match/match.c src/lab/match/match.h \
	src/lab/match/trials.c src/lab/match/trials.h \
	src/lab/match/worker.c src/lab/match/worker.h \
	src/lab/match/worker_duel.c \
	src/lab/match/worker_games.h \
	src/lab/match/worker_skirmish.c \
	src/lab/report/costs_report.c src/lab/report/costs_report.h \
	src/lab/report/costs_text.c \
	src/lab/report/csv.c src/lab/report/csv.h \
	src/lab/report/duel_review.c src/lab/report/duel_review.h \
	src/lab/report/merge.c src/lab/report/merge.h \
	src/lab/report/report.c src/lab/report/report.h \
	src/lab/report/report_csv.c \
	src/lab/report/report_fields.c \
	src/lab/report/report_figures.c \
	src/lab/report/report_text.c \
	src/lab/report/sides.c src/lab/report/sides.h \
	src/lab/report/state_file.c src/lab/report/state_file.h \
	src/lab/runs/pairs.c src/lab/runs/pairs.h \
	src/lab/runs/picks.c src/lab/runs/picks.h \
	src/lab/runs/runs.c src/lab/runs/runs.h \
	src/lab/runs/runs_report.c src/lab/runs/runs_report.h \
	src/lab/runs/sparring.c src/lab/runs/sparring.h \
	src/lab/series/chart.c src/lab/series/chart.h \
	src/lab/series/range.c src/lab/series/range.h \
	src/lab/series/relevance.c src/lab/series/relevance.h \
	src/lab/series/series.c src/lab/series/series.h \
	src/lab/series/series_svg.c \
	src/lab/series/standings.c src/lab/series/standings.h \
	src/lab/series/svg.c src/lab/series/svg.h \
	src/lab/series/sweep.c src/lab/series/sweep.h \
	src/lab/series/tournament.c src/lab/series/tournament.h \
	src/lab/series/tournament_state.c src/lab/series/tournament_state.h \
	src/lab/series/tryout.c src/lab/series/tryout.h \
	src/lab/stats/ratings.c src/lab/stats/ratings.h \
	src/lab/stats/stats.c src/lab/stats/stats.h \
	src/lab/tune/params.c src/lab/tune/params.h \
	src/lab/tune/spsa.c src/lab/tune/spsa.h \
	src/lab/tune/tune.c src/lab/tune/tune.h \
	src/lab/tune/tune_report.c src/lab/tune/tune_report.h \
	src/lab/tune/tuned_file.c src/lab/tune/tuned_file.h

tests_lab_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_lab_suite_CFLAGS = $(LANGUAGE)
tests_lab_suite_LDADD = $(SUITE_LIBS)
tests_lab_suite_SOURCES = \
	tests/lab/test_fallible.c \
	tests/lab/test_generated.c \
	tests/lab/test_ladder.c \
	tests/lab/test_reading.c \
	tests/lab/test_layers_pay.c \
	tests/lab/test_marshal.c \
	tests/lab/test_runs.c \
	tests/lab/test_skirmish_strength.c \
	tests/lab/test_spsa.c \
	tests/lab/test_stats.c \
	tests/lab/test_strength.c
