libfeint_a_SOURCES += \
	src/battle/duel.c src/battle/duel.h \
	src/battle/field.c src/battle/field.h \
	src/battle/fighter.c src/battle/fighter.h \
	src/battle/initiative.h \
	src/battle/objective.c \
	src/battle/options.c src/battle/options.h \
	src/battle/setup.h \
	src/battle/skirmish.c src/battle/skirmish.h \
	src/battle/turn.c

suites += tests/battle/suite
tests_battle_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_battle_suite_CFLAGS = $(LANGUAGE)
tests_battle_suite_LDADD = $(SUITE_LIBS)
tests_battle_suite_SOURCES = \
	tests/battle/test_duel.c \
	tests/battle/test_skirmish.c
