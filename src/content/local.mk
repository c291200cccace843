libfeint_a_SOURCES += \
	src/content/broken.c src/content/broken.h \
	src/content/catalogue.c src/content/catalogue.h \
	src/content/config.c src/content/config.h \
	src/content/config_edit.c src/content/config_edit.h \
	src/content/fighter_file.c src/content/fighter_file.h \
	src/content/file.c src/content/file.h \
	src/content/inputs.c src/content/inputs.h \
	src/content/keymap.c src/content/keymap.h \
	src/content/paths.c src/content/paths.h \
	src/content/position.c src/content/position.h \
	src/content/settings.c src/content/settings.h \
	src/content/solvable.c src/content/solvable.h \
	src/content/solved.c src/content/solved.h \
	src/content/brain/brain_behaviours.c \
	src/content/brain/brain_compile.c \
	src/content/brain/brain_file.c src/content/brain/brain_file.h \
	src/content/brain/brain_judges.c \
	src/content/brain/brain_parts.h \
	src/content/brain/brain_profile.c \
	src/content/brain/brain_tasks.c \
	src/content/brain/brain_values.c \
	src/content/brain/examples.c src/content/brain/examples.h \
	src/content/brain/htn_file.h \
	src/content/brain/judge_file.c src/content/brain/judge_file.h \
	src/content/brain/roster.c src/content/brain/roster.h \
	src/content/dead/dead.c src/content/dead/dead.h \
	src/content/dead/dead_brain.c \
	src/content/dead/dead_fighter.c \
	src/content/dead/dead_scenario.c \
	src/content/dead/dry_run.c src/content/dead/dry_run.h \
	src/content/dead/premises.c src/content/dead/premises.h \
	src/content/generator/encounter.c src/content/generator/encounter.h \
	src/content/generator/generator.c src/content/generator/generator.h \
	src/content/generator/ground.c \
	src/content/generator/layout.h \
	src/content/generator/recipes.c src/content/generator/recipes.h \
	src/content/generator/write.c \
	src/content/looks/look.c src/content/looks/look.h \
	src/content/looks/picture.c src/content/looks/picture.h \
	src/content/looks/scenery.c src/content/looks/scenery.h \
	src/content/looks/sprite.c src/content/looks/sprite.h \
	src/content/looks/wardrobe.c src/content/looks/wardrobe.h \
	src/content/scenario/armoury.c src/content/scenario/armoury.h \
	src/content/scenario/scenario.c src/content/scenario/scenario.h \
	src/content/scenario/scenario_field.c \
	src/content/scenario/scenario_numbers.c \
	src/content/scenario/scenario_parts.h \
	src/content/scenario/scenario_squads.c \
	src/content/scenario/scenario_tasks.c \
	src/content/scenario/scenario_units.c \
	src/content/yaml/amend.c src/content/yaml/amend.h \
	src/content/yaml/document.c src/content/yaml/document.h \
	src/content/yaml/json_value.c src/content/yaml/json_value.h \
	src/content/yaml/node.c src/content/yaml/node.h \
	src/content/yaml/numbers.c src/content/yaml/numbers.h

suites += tests/content/suite
tests_content_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_content_suite_CFLAGS = $(LANGUAGE)
tests_content_suite_LDADD = $(SUITE_LIBS)
tests_content_suite_SOURCES = \
	tests/content/test_brain_file.c \
	tests/content/test_config.c \
	tests/content/test_config_edit.c \
	tests/content/test_fighter_file.c \
	tests/content/test_dead.c \
	tests/content/test_document.c \
	tests/content/test_generator.c \
	tests/content/test_paths.c \
	tests/content/test_individuals.c \
	tests/content/test_sprite.c \
	tests/content/test_scenario.c
