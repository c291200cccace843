libfeint_a_SOURCES += \
	src/grid/cell.h \
	src/grid/crossings.c src/grid/crossings.h \
	src/grid/index.c src/grid/index.h \
	src/grid/map.c src/grid/map.h \
	src/grid/orientation.h \
	src/grid/pathfinder.c src/grid/pathfinder.h \
	src/grid/search.c src/grid/search.h \
	src/grid/terrain.h

suites += tests/grid/suite
tests_grid_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_grid_suite_CFLAGS = $(LANGUAGE)
tests_grid_suite_LDADD = $(SUITE_LIBS)
tests_grid_suite_SOURCES = \
	tests/grid/test_crossings.c \
	tests/grid/test_grid.c
