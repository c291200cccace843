libfeint_a_SOURCES += \
	src/htn/behaviour.c src/htn/behaviour.h \
	src/htn/brain.c src/htn/brain.h \
	src/htn/condition.c src/htn/condition.h \
	src/htn/domain.c src/htn/domain.h \
	src/htn/invent.c src/htn/invent.h \
	src/htn/mind.c src/htn/mind.h \
	src/htn/network.c src/htn/network.h \
	src/htn/plan_tree.c src/htn/plan_tree.h \
	src/htn/planner.c src/htn/planner.h \
	src/htn/recall.c src/htn/recall.h \
	src/htn/situation.h \
	src/htn/world.h

# tests/htn/test_alone.c builds these.
EXTRA_DIST += src/htn/example/baker.c tests/htn/from_cplusplus.cc

suites += tests/htn/suite
tests_htn_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_htn_suite_CFLAGS = $(LANGUAGE)
tests_htn_suite_LDADD = $(SUITE_LIBS)
tests_htn_suite_SOURCES = \
	tests/htn/test_alone.c \
	tests/htn/test_condition.c \
	tests/htn/test_limits.c \
	tests/htn/test_scores.c \
	tests/htn/test_network.c \
	tests/htn/test_planner.c
