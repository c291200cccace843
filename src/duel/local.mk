libfeint_a_SOURCES += \
	src/duel/advice.c src/duel/advice.h \
	src/duel/duel.c src/duel/duel.h \
	src/duel/facts.c src/duel/facts.h

suites += tests/duel/suite
tests_duel_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_duel_suite_CFLAGS = $(LANGUAGE)
tests_duel_suite_LDADD = $(SUITE_LIBS)
tests_duel_suite_SOURCES = \
	tests/duel/test_advice.c \
	tests/duel/test_duel.c
