libfeint_a_SOURCES += \
	src/campaign/battlefield.c src/campaign/battlefield.h \
	src/campaign/bestiary.c src/campaign/bestiary.h \
	src/campaign/campaign.c src/campaign/campaign.h \
	src/campaign/campaign_check.c src/campaign/campaign_check.h \
	src/campaign/campaign_file.c src/campaign/campaign_file.h \
	src/campaign/campaign_forces.c \
	src/campaign/campaign_parts.c src/campaign/campaign_parts.h \
	src/campaign/campaign_rewards.c \
	src/campaign/campaign_road.c \
	src/campaign/company.c src/campaign/company.h \
	src/campaign/fight.c src/campaign/fight.h \
	src/campaign/foe.c src/campaign/foe.h \
	src/campaign/habits.c src/campaign/habits.h \
	src/campaign/loadout.c src/campaign/loadout.h \
	src/campaign/modifier.c src/campaign/modifier.h \
	src/campaign/question.c src/campaign/question.h \
	src/campaign/road.c src/campaign/road.h \
	src/campaign/run.c src/campaign/run.h \
	src/campaign/run_file.c src/campaign/run_file.h \
	src/campaign/run_flow.c src/campaign/run_flow.h \
	src/campaign/run_json.c src/campaign/run_json.h \
	src/campaign/run_rng.c src/campaign/run_rng.h \
	src/campaign/run_summary.c src/campaign/run_summary.h

suites += tests/campaign/suite
tests_campaign_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_campaign_suite_CFLAGS = $(LANGUAGE)
tests_campaign_suite_LDADD = $(SUITE_LIBS)
tests_campaign_suite_SOURCES = \
	tests/campaign/test_campaign_file.c \
	tests/campaign/test_foe.c \
	tests/campaign/test_loadout.c \
	tests/campaign/test_map.c \
	tests/campaign/test_run.c \
	tests/campaign/test_two_windows.c \
	tests/campaign/test_run_file.c
