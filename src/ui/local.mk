libfeint_a_SOURCES += \
	src/ui/chain_panel.c src/ui/chain_panel.h \
	src/ui/chain_view.c src/ui/chain_view.h \
	src/ui/draw.c src/ui/draw.h \
	src/ui/duel_screen.c \
	src/ui/duel_view.c src/ui/duel_view.h \
	src/ui/duel_words.c src/ui/duel_words.h \
	src/ui/log.c src/ui/log.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/stage.c src/ui/stage.h \
	src/ui/terminal.c src/ui/terminal.h \
	src/ui/title.c \
	src/ui/ui.h

suites += tests/ui/suite
tests_ui_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_ui_suite_CFLAGS = $(LANGUAGE)
tests_ui_suite_LDADD = $(SUITE_LIBS)
tests_ui_suite_SOURCES = \
	tests/ui/test_chain_panel.c \
	tests/ui/test_duel_screen.c
