suites += tests/fuzz/suite
tests_fuzz_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_fuzz_suite_CFLAGS = $(LANGUAGE)
tests_fuzz_suite_LDADD = $(SUITE_LIBS)
tests_fuzz_suite_SOURCES = tests/fuzz/targets.c tests/fuzz/targets.h tests/fuzz/test_targets.c

# Built only by tests/long/fuzz, with clang.
EXTRA_PROGRAMS = tests/fuzz/fuzzer
tests_fuzz_fuzzer_CPPFLAGS = $(SUITE_FLAGS)
tests_fuzz_fuzzer_CFLAGS = $(LANGUAGE)
tests_fuzz_fuzzer_LDFLAGS = $(AM_LDFLAGS) -fsanitize=fuzzer
tests_fuzz_fuzzer_SOURCES = tests/fuzz/targets.c tests/fuzz/fuzzer.c
