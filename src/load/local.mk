libfeint_a_SOURCES += \
	src/load/armoury.c src/load/armoury.h \
	src/load/brain_behaviours.c \
	src/load/brain_file.c src/load/brain_file.h \
	src/load/brain_parts.h \
	src/load/brain_tasks.c \
	src/load/config.c src/load/config.h \
	src/load/config_edit.c src/load/config_edit.h \
	src/load/document.c src/load/document.h \
	src/load/examples.c src/load/examples.h \
	src/load/file.c src/load/file.h \
	src/load/node.c src/load/node.h \
	src/load/paths.c src/load/paths.h \
	src/load/position.c src/load/position.h \
	src/load/roster.c src/load/roster.h \
	src/load/scenario.c src/load/scenario.h \
	src/load/scenario_field.c \
	src/load/scenario_parts.h \
	src/load/scenario_squads.c \
	src/load/scenario_tasks.c \
	src/load/settings.c src/load/settings.h \
	src/load/solved.c src/load/solved.h

suites += tests/load/suite
tests_load_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_load_suite_CFLAGS = $(LANGUAGE)
tests_load_suite_LDADD = $(SUITE_LIBS)
tests_load_suite_SOURCES = \
	tests/load/test_brain_file.c \
	tests/load/test_config.c \
	tests/load/test_config_edit.c \
	tests/load/test_document.c \
	tests/load/test_scenario.c
