libfeint_a_SOURCES += \
	src/duel/advice.c src/duel/advice.h \
	src/duel/build_turn.c src/duel/build_turn.h \
	src/duel/duel.c src/duel/duel.h \
	src/duel/estimate.c src/duel/estimate.h \
	src/duel/facts.c src/duel/facts.h \
	src/duel/round.c

suites += tests/duel/suite
tests_duel_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_duel_suite_CFLAGS = $(LANGUAGE)
tests_duel_suite_LDADD = $(SUITE_LIBS)
tests_duel_suite_SOURCES = \
	tests/duel/test_advice.c \
	tests/duel/test_builds.c \
	tests/duel/test_duel.c
