libfeint_a_SOURCES += \
	src/lab/bearing.c src/lab/bearing.h \
	src/lab/chart.c src/lab/chart.h \
	src/lab/costs.c src/lab/costs.h \
	src/lab/costs_report.c src/lab/costs_report.h \
	src/lab/costs_text.c \
	src/lab/csv.c src/lab/csv.h \
	src/lab/dials.c src/lab/dials.h \
	src/lab/duel_review.c src/lab/duel_review.h \
	src/lab/match.c src/lab/match.h \
	src/lab/merge.c src/lab/merge.h \
	src/lab/range.c src/lab/range.h \
	src/lab/ratings.c src/lab/ratings.h \
	src/lab/report.c src/lab/report.h \
	src/lab/report_csv.c \
	src/lab/report_fields.c \
	src/lab/report_figures.c \
	src/lab/report_text.c \
	src/lab/runs.c src/lab/runs.h \
	src/lab/runs_report.c src/lab/runs_report.h \
	src/lab/series.c src/lab/series.h \
	src/lab/series_svg.c \
	src/lab/sides.c src/lab/sides.h \
	src/lab/spsa.c src/lab/spsa.h \
	src/lab/stats.c src/lab/stats.h \
	src/lab/svg.c src/lab/svg.h \
	src/lab/sweep.c src/lab/sweep.h \
	src/lab/tournament.c src/lab/tournament.h \
	src/lab/trials.c src/lab/trials.h \
	src/lab/tune.c src/lab/tune.h \
	src/lab/tune_report.c src/lab/tune_report.h \
	src/lab/tuned_file.c src/lab/tuned_file.h \
	src/lab/worker.c src/lab/worker.h \
	src/lab/worker_duel.c \
	src/lab/worker_games.h \
	src/lab/worker_skirmish.c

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
