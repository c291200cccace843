libfeint_a_SOURCES += \
	src/lab/match.c src/lab/match.h \
	src/lab/report.c src/lab/report.h \
	src/lab/report_text.c \
	src/lab/table.c src/lab/table.h

suites += tests/lab/suite
tests_lab_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_lab_suite_CFLAGS = $(LANGUAGE)
tests_lab_suite_LDADD = $(SUITE_LIBS)
tests_lab_suite_SOURCES = \
	tests/lab/test_strength.c
