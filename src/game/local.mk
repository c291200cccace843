libfeint_a_SOURCES += \
	src/game/bot.c src/game/bot.h \
	src/game/duel_game.c src/game/duel_game.h \
	src/game/entrant.c src/game/entrant.h \
	src/game/explain.c src/game/explain.h \
	src/game/forecast.c src/game/forecast.h \
	src/game/json.c src/game/json.h \
	src/game/library.c src/game/library.h \
	src/game/matchup.h \
	src/game/oracle.c src/game/oracle.h \
	src/game/player.c src/game/player.h \
	src/game/process.c src/game/process.h \
	src/game/random_unit.c src/game/random_unit.h \
	src/game/records.c src/game/records.h \
	src/game/review.c src/game/review.h \
	src/game/session.c src/game/session.h \
	src/game/skirmish_game.c src/game/skirmish_game.h

suites += tests/game/suite
tests_game_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_game_suite_CFLAGS = $(LANGUAGE)
tests_game_suite_LDADD = $(SUITE_LIBS)
tests_game_suite_SOURCES = \
	tests/game/test_duel_game.c \
	tests/game/test_forecast.c
