# One build for the whole tree. Each folder of src/ lists its sources and tests in a local.mk.

AM_CPPFLAGS = -I$(srcdir)/src \
	-DFEINT_DATADIR='"$(pkgdatadir)"' $(FORMATS_CFLAGS) $(CURSES_CFLAGS)
# Without contraction, floating point rounds alike everywhere, so one seed gives one game.
LANGUAGE = -std=c11 -pthread -ffp-contract=off $(ROUNDING_CFLAGS) -Wall -Wextra
AM_CFLAGS = $(LANGUAGE)
AM_LDFLAGS = -pthread
ARFLAGS = cr
if STRICT
AM_CFLAGS += -Werror -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
endif

bin_PROGRAMS = feint
noinst_LIBRARIES = libfeint.a
feint_SOURCES =
libfeint_a_SOURCES =
LDADD = libfeint.a $(FORMATS_LIBS) $(CURSES_LIBS)

# Tests. Each folder's suites are one program, so that `make -j check` runs them side by side.
SUITE_FLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(TESTING_CFLAGS) \
	-DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
SUITE_LIBS = tests/libsupport.a $(LDADD) $(TESTING_LIBS)
# The longest go first, so that none is left running alone. The others add themselves.
suites = tests/cli/suite tests/ui/suite tests/lab/suite
benchmarks =
EXTRA_DIST = bootstrap src/README .clang-format .clang-tidy
CLEANFILES = feint-data

include src/base/local.mk
include src/grid/local.mk
include src/htn/local.mk
include src/rules/local.mk
include src/duel/local.mk
include src/skirmish/local.mk
include src/duellist/local.mk
include src/army/local.mk
include src/solve/local.mk
include src/content/local.mk
include src/play/local.mk
include src/record/local.mk
include src/campaign/local.mk
include src/lab/local.mk
include src/ui/local.mk
include src/cli/local.mk
include tests/bench/local.mk
include tests/fuzz/local.mk
include tests/local.mk
include data/local.mk
include man/local.mk

# The version is given to the compiler, so no header would show that it has changed.
$(feint_OBJECTS) $(libfeint_a_OBJECTS): $(srcdir)/configure.ac

# The program looks for this link beside itself, and so runs from the build tree.
all-local: feint-data
feint-data:
	$(AM_V_GEN)rm -f $@ && $(LN_S) $(srcdir)/data $@

C_FILES = `find src tests -name '*.[ch]'`

format:
	cd $(srcdir) && clang-format -i $(C_FILES)

# TIDY_FILES narrows the run: make lint TIDY_FILES='src/htn/*.c'
TIDY_FILES = `find src tests -name '*.c'`
# A sixth of the usual effort for each function, which keeps the run to a minute or two.
ANALYSIS = -Xclang -analyzer-config -Xclang max-nodes=37500
lint:
	cd $(srcdir) && clang-format --dry-run -Werror $(C_FILES)
	cd $(srcdir) && ls $(TIDY_FILES) | xargs -P `nproc` -I FILE clang-tidy --quiet FILE -- \
		-std=c11 -fno-caret-diagnostics $(ANALYSIS) -Isrc -Itests $(DEFS) $(SUITE_FLAGS)

.PHONY: format lint
