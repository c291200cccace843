libfeint_a_SOURCES += \
	src/army/army.c src/army/army.h \
	src/army/dossier.c src/army/dossier.h \
	src/army/commander/allocator.c src/army/commander/allocator.h \
	src/army/commander/commander.c src/army/commander/commander.h \
	src/army/commander/commander_facts.c src/army/commander/commander_facts.h \
	src/army/commander/reason.c src/army/commander/reason.h \
	src/army/commander/runners.c src/army/commander/runners.h \
	src/army/commander/task_tree.c src/army/commander/task_tree.h \
	src/army/commander/tree_spec.h \
	src/army/plays/huddle.c src/army/plays/huddle.h \
	src/army/plays/member_turn.c src/army/plays/member_turn.h \
	src/army/plays/play.c src/army/plays/play.h \
	src/army/plays/play_step.c src/army/plays/play_step.h \
	src/army/plays/play_world.c src/army/plays/play_world.h \
	src/army/plays/warband.c src/army/plays/warband.h \
	src/army/squad/control.c src/army/squad/control.h \
	src/army/squad/detour.c src/army/squad/detour.h \
	src/army/squad/formation.c src/army/squad/formation.h \
	src/army/squad/hindrance.c src/army/squad/hindrance.h \
	src/army/squad/intel.c src/army/squad/intel.h \
	src/army/squad/journey.c src/army/squad/journey.h \
	src/army/squad/machine.c src/army/squad/machine.h \
	src/army/squad/membership.c src/army/squad/membership.h \
	src/army/squad/order.h \
	src/army/squad/report.h \
	src/army/squad/shape.c src/army/squad/shape.h \
	src/army/squad/squad.c src/army/squad/squad.h \
	src/army/squad/under_fire.c src/army/squad/under_fire.h \
	src/army/squad/way.c src/army/squad/way.h \
	src/army/unit/best_place.c src/army/unit/best_place.h \
	src/army/unit/blackboard.c src/army/unit/blackboard.h \
	src/army/unit/cell_score.c src/army/unit/cell_score.h \
	src/army/unit/clump.c src/army/unit/clump.h \
	src/army/unit/duty.h \
	src/army/unit/footing.c src/army/unit/footing.h \
	src/army/unit/gain.c src/army/unit/gain.h \
	src/army/unit/melee.h \
	src/army/unit/places.c src/army/unit/places.h \
	src/army/unit/scene.c src/army/unit/scene.h \
	src/army/unit/stalemate.c src/army/unit/stalemate.h \
	src/army/unit/tactic.c src/army/unit/tactic.h \
	src/army/unit/targets.c src/army/unit/targets.h \
	src/army/unit/threat.c src/army/unit/threat.h \
	src/army/unit/unit_facts.c src/army/unit/unit_facts.h \
	src/army/unit/unit_mind.c src/army/unit/unit_mind.h \
	src/army/unit/utility.c src/army/unit/utility.h \
	src/army/unit/valuation.c src/army/unit/valuation.h

suites += tests/army/suite
tests_army_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_army_suite_CFLAGS = $(LANGUAGE)
tests_army_suite_LDADD = $(SUITE_LIBS)
tests_army_suite_SOURCES = \
	tests/army/test_battles.c \
	tests/army/test_even.c \
	tests/army/test_best.c \
	tests/army/test_commander_facts.c \
	tests/army/test_costs.c \
	tests/army/test_formation.c \
	tests/army/test_initiative.c \
	tests/army/test_manners.c \
	tests/army/test_plays.c \
	tests/army/test_orders.c \
	tests/army/test_selectors.c \
	tests/army/test_squads.c \
	tests/army/test_states.c \
	tests/army/test_task_tree.c \
	tests/army/test_unit_facts.c
