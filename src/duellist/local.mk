libfeint_a_SOURCES += \
	src/duellist/duel_profile.c src/duellist/duel_profile.h \
	src/duellist/duellist.c src/duellist/duellist.h \
	src/duellist/judge.c src/duellist/judge.h \
	src/duellist/lookahead.c src/duellist/lookahead.h \
	src/duellist/notes.c src/duellist/notes.h \
	src/duellist/outlook.c src/duellist/outlook.h \
	src/duellist/predict.c src/duellist/predict.h \
	src/duellist/tell.h \
	src/duellist/training.c src/duellist/training.h

suites += tests/duellist/suite
tests_duellist_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_duellist_suite_CFLAGS = $(LANGUAGE)
tests_duellist_suite_LDADD = $(SUITE_LIBS)
tests_duellist_suite_SOURCES = \
	tests/duellist/test_foes.c \
	tests/duellist/test_plans.c \
	tests/duellist/test_judge.c \
	tests/duellist/test_adaptation.c \
	tests/duellist/test_mind.c
