feint_SOURCES += \
	src/cli/call.c \
	src/cli/cmd_campaign.c \
	src/cli/cmd_check.c \
	src/cli/cmd_config.c \
	src/cli/cmd_duel.c \
	src/cli/cmd_generate.c \
	src/cli/cmd_list.c \
	src/cli/cmd_match.c \
	src/cli/cmd_merge.c \
	src/cli/cmd_plan.c \
	src/cli/cmd_replay.c \
	src/cli/cmd_review.c \
	src/cli/cmd_skirmish.c \
	src/cli/cmd_solve.c \
	src/cli/cmd_sweep.c \
	src/cli/cmd_title.c \
	src/cli/cmd_tournament.c \
	src/cli/cmd_train.c \
	src/cli/cmd_tune.c \
	src/cli/cmd_watch.c \
	src/cli/command_line.c \
	src/cli/command.h \
	src/cli/help.c \
	src/cli/lab.c src/cli/lab.h \
	src/cli/main.c \
	src/cli/meter.c src/cli/meter.h \
	src/cli/options.c src/cli/options.h \
	src/cli/output.c src/cli/output.h \
	src/cli/screen.c src/cli/screen.h \
	src/cli/unused.c src/cli/unused.h

tests_cli_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_cli_suite_CFLAGS = $(LANGUAGE)
tests_cli_suite_LDADD = $(SUITE_LIBS)
tests_cli_suite_SOURCES = src/cli/options.c \
	tests/cli/test_bots.c \
	tests/cli/test_bouts.c \
	tests/cli/test_campaign.c \
	tests/cli/test_charts.c \
	tests/cli/test_commands.c \
	tests/cli/test_completion.c \
	tests/cli/test_exits.c \
	tests/cli/test_generate.c \
	tests/cli/test_sides.c \
	tests/cli/test_lab.c \
	tests/cli/test_layers.c \
	tests/cli/test_released.c \
	tests/cli/test_limits.c \
	tests/cli/test_manual.c \
	tests/cli/test_numbers.c \
	tests/cli/test_outputs.c \
	tests/cli/test_plan.c \
	tests/cli/test_review.c \
	tests/cli/test_skirmish_bots.c \
	tests/cli/test_solve.c \
	tests/cli/test_state.c \
	tests/cli/test_tournament.c \
	tests/cli/test_train.c \
	tests/cli/test_tune.c \
	tests/cli/test_users_files.c
