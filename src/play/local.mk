libfeint_a_SOURCES += \
	src/play/duel_game.c src/play/duel_game.h \
	src/play/journal.h \
	src/play/json.c src/play/json.h \
	src/play/matchup.h \
	src/play/battle/battle_stats.c src/play/battle/battle_stats.h \
	src/play/battle/directive.h \
	src/play/battle/drills.c src/play/battle/drills.h \
	src/play/battle/referee.c src/play/battle/referee.h \
	src/play/battle/side.c src/play/battle/side.h \
	src/play/battle/skirmish_game.h \
	src/play/bot/bot.c src/play/bot/bot.h \
	src/play/bot/command_json.c src/play/bot/command_json.h \
	src/play/bot/duel_bot.c src/play/bot/duel_bot.h \
	src/play/bot/json_writer.c src/play/bot/json_writer.h \
	src/play/bot/lists.c src/play/bot/lists.h \
	src/play/bot/process.c src/play/bot/process.h \
	src/play/bot/skirmish_bot.c src/play/bot/skirmish_bot.h \
	src/play/bot/view_json.c src/play/bot/view_json.h \
	src/play/coach/oracle.c src/play/coach/oracle.h \
	src/play/coach/reading.c src/play/coach/reading.h \
	src/play/coach/review.c src/play/coach/review.h \
	src/play/coach/search.c src/play/coach/search.h \
	src/play/coach/solving.c src/play/coach/solving.h \
	src/play/explain/decision.h \
	src/play/explain/decision_json.c \
	src/play/explain/decision_text.c \
	src/play/explain/explain.c src/play/explain/explain.h \
	src/play/players/company_learner.c src/play/players/company_learner.h \
	src/play/players/company_tactician.c src/play/players/company_tactician.h \
	src/play/players/company_value.c src/play/players/company_value.h \
	src/play/players/learner.c src/play/players/learner.h \
	src/play/players/library.c src/play/players/library.h \
	src/play/players/player.c src/play/players/player.h \
	src/play/players/player_spec.c src/play/players/player_spec.h \
	src/play/players/random_unit.c src/play/players/random_unit.h

suites += tests/play/suite
tests_play_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_play_suite_CFLAGS = $(LANGUAGE)
tests_play_suite_LDADD = $(SUITE_LIBS)
tests_play_suite_SOURCES = \
	tests/play/test_bot_messages.c \
	tests/play/test_battle_stats.c \
	tests/play/test_cost.c \
	tests/play/test_drills.c \
	tests/play/test_duel_game.c \
	tests/play/test_learner.c \
	tests/play/test_reader.c \
	tests/play/test_rout.c \
	tests/play/test_tells.c
