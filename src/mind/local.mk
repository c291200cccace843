libfeint_a_SOURCES += \
	src/mind/behaviour.c src/mind/behaviour.h \
	src/mind/brain.h \
	src/mind/clump.c src/mind/clump.h \
	src/mind/duellist.c src/mind/duellist.h \
	src/mind/invent.c src/mind/invent.h \
	src/mind/lookahead.c src/mind/lookahead.h \
	src/mind/mind.c src/mind/mind.h \
	src/mind/orders.h \
	src/mind/places.c \
	src/mind/scene.c src/mind/scene.h \
	src/mind/tactic.c src/mind/tactic.h \
	src/mind/targets.c src/mind/targets.h \
	src/mind/trooper.c src/mind/trooper.h \
	src/mind/unit_facts.c src/mind/unit_facts.h

suites += tests/mind/suite
tests_mind_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_mind_suite_CFLAGS = $(LANGUAGE)
tests_mind_suite_LDADD = $(SUITE_LIBS)
tests_mind_suite_SOURCES = \
	tests/mind/test_mind.c
