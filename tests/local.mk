suites += tests/outside/suite
tests_outside_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_outside_suite_CFLAGS = $(LANGUAGE)
tests_outside_suite_LDADD = $(SUITE_LIBS)
tests_outside_suite_SOURCES = \
	tests/outside/outside.c tests/outside/outside.h \
	tests/outside/test_paths.c \
	tests/outside/test_statistics.c \
	tests/outside/test_thumper.c

tests_libsupport_a_CPPFLAGS = $(SUITE_FLAGS)
tests_libsupport_a_CFLAGS = $(LANGUAGE)
tests_libsupport_a_SOURCES = \
	tests/support/diagram.c tests/support/diagram.h \
	tests/support/duels.c tests/support/duels.h \
	tests/support/encounters.c tests/support/encounters.h \
	tests/support/field.c tests/support/field.h \
	tests/support/fixtures.c tests/support/fixtures.h \
	tests/support/runs_at.c tests/support/runs_at.h \
	tests/support/sequences.c tests/support/sequences.h \
	tests/support/shell.c tests/support/shell.h \
	tests/support/test.c tests/support/test.h \
	tests/support/thumper.c tests/support/thumper.h \
	tests/support/tty.c tests/support/tty.h

EXTRA_DIST += tests/data tests/layers tests/long

if TESTING
check_LIBRARIES = tests/libsupport.a tests/bench/libbench.a
check_PROGRAMS = $(suites) $(benchmarks) $(bench_bot) $(path_benchmark)
TESTS = $(suites)
else
check-local:
	@echo 'The tests need Check and libvterm: install them, and configure again.' >&2; exit 1
endif

# The same tests at their full sizes; then other compilers and systems, and fuzzing.
check-long:
	FEINT_LONG=1 $(MAKE) $(AM_MAKEFLAGS) check
	$(srcdir)/tests/long/compilers $(abs_builddir)/compilers
	$(srcdir)/tests/long/headers $(abs_builddir)/musl
	$(srcdir)/tests/long/fuzz $(abs_builddir)/fuzzing

clean-local:
	rm -rf compilers musl fuzzing

.PHONY: check-long
