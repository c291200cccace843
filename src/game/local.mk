libfeint_a_SOURCES += \
	src/game/bot.c src/game/bot.h \
	src/game/duel_game.c src/game/duel_game.h \
	src/game/entrant.c src/game/entrant.h \
	src/game/entry.c src/game/entry.h \
	src/game/explain.c src/game/explain.h \
	src/game/forecast.c src/game/forecast.h \
	src/game/habits.c src/game/habits.h \
	src/game/header.c src/game/header.h \
	src/game/json.c src/game/json.h \
	src/game/json_node.c \
	src/game/library.c src/game/library.h \
	src/game/matchup.h \
	src/game/oracle.c src/game/oracle.h \
	src/game/playback.c src/game/playback.h \
	src/game/player.c src/game/player.h \
	src/game/process.c src/game/process.h \
	src/game/random_unit.c src/game/random_unit.h \
	src/game/recorder.c src/game/recorder.h \
	src/game/recording.c src/game/recording.h \
	src/game/records.c src/game/records.h \
	src/game/review.c src/game/review.h \
	src/game/saves.c src/game/saves.h \
	src/game/session.c src/game/session.h \
	src/game/skirmish_game.c src/game/skirmish_game.h

suites += tests/game/suite
tests_game_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_game_suite_CFLAGS = $(LANGUAGE)
tests_game_suite_LDADD = $(SUITE_LIBS)
tests_game_suite_SOURCES = \
	tests/game/test_duel_game.c \
	tests/game/test_forecast.c \
	tests/game/test_recording.c
