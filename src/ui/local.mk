libfeint_a_SOURCES += \
	src/ui/battle_map.c \
	src/ui/battle_minds.c \
	src/ui/battle_panels.c \
	src/ui/battle_prompts.h \
	src/ui/battle_show.c \
	src/ui/battle_view.c src/ui/battle_view.h \
	src/ui/battle_words.c src/ui/battle_words.h \
	src/ui/bout.c src/ui/bout.h \
	src/ui/chain_panel.c src/ui/chain_panel.h \
	src/ui/chain_view.c src/ui/chain_view.h \
	src/ui/coach.c src/ui/coach.h \
	src/ui/draw.c src/ui/draw.h \
	src/ui/duel_screen.c src/ui/duel_screen.h \
	src/ui/duel_view.c src/ui/duel_view.h \
	src/ui/duel_words.c src/ui/duel_words.h \
	src/ui/gauntlet.c \
	src/ui/log.c src/ui/log.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/pickers.c src/ui/pickers.h \
	src/ui/plain.c src/ui/plain.h \
	src/ui/prompt_cell.c \
	src/ui/prompt_squads.c \
	src/ui/prompt_turn.c \
	src/ui/settings_screen.c \
	src/ui/shelves.c \
	src/ui/skirmish_screen.c src/ui/skirmish_screen.h \
	src/ui/stage.c src/ui/stage.h \
	src/ui/terminal.c src/ui/terminal.h \
	src/ui/title.c \
	src/ui/tutorial.c \
	src/ui/ui.h \
	src/ui/watch.c src/ui/watch.h \
	src/ui/watch_duel.c \
	src/ui/watch_skirmish.c

suites += tests/ui/suite
tests_ui_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_ui_suite_CFLAGS = $(LANGUAGE)
tests_ui_suite_LDADD = $(SUITE_LIBS)
tests_ui_suite_SOURCES = \
	tests/ui/test_chain_panel.c \
	tests/ui/test_coach.c \
	tests/ui/test_duel_screen.c \
	tests/ui/test_saves.c \
	tests/ui/test_skirmish_screen.c \
	tests/ui/test_terminal.c
