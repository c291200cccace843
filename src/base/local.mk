libfeint_a_SOURCES += \
	src/base/clock.h \
	src/base/colour.c src/base/colour.h \
	src/base/error.c src/base/error.h \
	src/base/hash.h \
	src/base/heartbeat.h \
	src/base/id_list.h \
	src/base/linkage.h \
	src/base/matrix.c src/base/matrix.h \
	src/base/memory.c src/base/memory.h \
	src/base/number.h \
	src/base/pairing.c src/base/pairing.h \
	src/base/rng.c src/base/rng.h \
	src/base/text.c src/base/text.h \
	src/base/threads.c src/base/threads.h

suites += tests/base/suite
tests_base_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_base_suite_CFLAGS = $(LANGUAGE)
tests_base_suite_LDADD = $(SUITE_LIBS)
tests_base_suite_SOURCES = \
	tests/base/test_matrix.c \
	tests/base/test_rng.c \
	tests/base/test_text.c
