libfeint_a_SOURCES += \
	src/squad/army.c src/squad/army.h \
	src/squad/commander.c src/squad/commander.h \
	src/squad/doctrine.h \
	src/squad/formation.c src/squad/formation.h \
	src/squad/machine.c \
	src/squad/membership.c \
	src/squad/shape.c src/squad/shape.h \
	src/squad/squad.c src/squad/squad.h \
	src/squad/staff.h \
	src/squad/trickle.c

suites += tests/squad/suite
tests_squad_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_squad_suite_CFLAGS = $(LANGUAGE)
tests_squad_suite_LDADD = $(SUITE_LIBS)
tests_squad_suite_SOURCES = \
	tests/squad/test_battles.c \
	tests/squad/test_commander_facts.c \
	tests/squad/test_formation.c \
	tests/squad/test_selectors.c \
	tests/squad/test_states.c \
	tests/squad/test_unit_facts.c \
	tests/squad/test_squads.c \
	tests/squad/test_task_tree.c
