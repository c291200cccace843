libfeint_a_SOURCES += \
	src/play/bot.c src/play/bot.h \
	src/play/chronicle.c src/play/chronicle.h \
	src/play/command_json.c src/play/command_json.h \
	src/play/decision.h \
	src/play/decision_json.c \
	src/play/decision_text.c \
	src/play/directive.h \
	src/play/drills.c src/play/drills.h \
	src/play/duel_bot.c src/play/duel_bot.h \
	src/play/duel_game.c src/play/duel_game.h \
	src/play/entrant.c src/play/entrant.h \
	src/play/explain.c src/play/explain.h \
	src/play/journal.h \
	src/play/json.c src/play/json.h \
	src/play/learner.c src/play/learner.h \
	src/play/library.c src/play/library.h \
	src/play/matchup.h \
	src/play/oracle.c src/play/oracle.h \
	src/play/player.c src/play/player.h \
	src/play/process.c src/play/process.h \
	src/play/random_unit.c src/play/random_unit.h \
	src/play/reading.c src/play/reading.h \
	src/play/referee.c src/play/referee.h \
	src/play/review.c src/play/review.h \
	src/play/side.c src/play/side.h \
	src/play/skirmish_bot.c src/play/skirmish_bot.h \
	src/play/skirmish_game.h \
	src/play/solving.c src/play/solving.h \
	src/play/view_json.c src/play/view_json.h

suites += tests/play/suite
tests_play_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_play_suite_CFLAGS = $(LANGUAGE)
tests_play_suite_LDADD = $(SUITE_LIBS)
tests_play_suite_SOURCES = \
	tests/play/test_bot_messages.c \
	tests/play/test_chronicle.c \
	tests/play/test_cost.c \
	tests/play/test_drills.c \
	tests/play/test_duel_game.c \
	tests/play/test_learner.c \
	tests/play/test_reader.c \
	tests/play/test_rout.c \
	tests/play/test_tells.c
