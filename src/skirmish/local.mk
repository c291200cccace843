libfeint_a_SOURCES += \
	src/skirmish/aim.c src/skirmish/aim.h \
	src/skirmish/approach.c src/skirmish/approach.h \
	src/skirmish/blow.c src/skirmish/blow.h \
	src/skirmish/commands.c src/skirmish/commands.h \
	src/skirmish/errand.c src/skirmish/errand.h \
	src/skirmish/event.h \
	src/skirmish/field.c src/skirmish/field.h \
	src/skirmish/fog.c src/skirmish/fog.h \
	src/skirmish/forecast.c src/skirmish/forecast.h \
	src/skirmish/objective.c \
	src/skirmish/options.c src/skirmish/options.h \
	src/skirmish/pieces.h \
	src/skirmish/preview.c src/skirmish/preview.h \
	src/skirmish/risk.c src/skirmish/risk.h \
	src/skirmish/setup.h \
	src/skirmish/skirmish.c src/skirmish/skirmish.h \
	src/skirmish/trial.c src/skirmish/trial.h \
	src/skirmish/turn.c \
	src/skirmish/view.c src/skirmish/view.h

suites += tests/skirmish/suite
tests_skirmish_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_skirmish_suite_CFLAGS = $(LANGUAGE)
tests_skirmish_suite_LDADD = $(SUITE_LIBS)
tests_skirmish_suite_SOURCES = \
	tests/skirmish/test_aims.c \
	tests/skirmish/test_approach.c \
	tests/skirmish/test_fog.c \
	tests/skirmish/test_forecast.c \
	tests/skirmish/test_ranks.c \
	tests/skirmish/test_terrain.c \
	tests/skirmish/test_skirmish.c
