libfeint_a_SOURCES += \
	src/solve/layer.c src/solve/layer.h \
	src/solve/solution.c src/solve/solution.h \
	src/solve/solver.c \
	src/solve/substates.c src/solve/substates.h

suites += tests/solve/suite
tests_solve_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_solve_suite_CFLAGS = $(LANGUAGE)
tests_solve_suite_LDADD = $(SUITE_LIBS)
tests_solve_suite_SOURCES = \
	tests/solve/test_solver.c
