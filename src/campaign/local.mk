libfeint_a_SOURCES += \
	src/campaign/book.c src/campaign/book.h \
	src/campaign/book_check.c src/campaign/book_check.h \
	src/campaign/book_file.c src/campaign/book_file.h \
	src/campaign/book_forces.c \
	src/campaign/book_parts.c src/campaign/book_parts.h \
	src/campaign/book_road.c \
	src/campaign/company.c src/campaign/company.h \
	src/campaign/fight.c src/campaign/fight.h \
	src/campaign/foe.c src/campaign/foe.h \
	src/campaign/lots.c src/campaign/lots.h \
	src/campaign/muster.c src/campaign/muster.h \
	src/campaign/road.c src/campaign/road.h \
	src/campaign/run.c src/campaign/run.h \
	src/campaign/run_file.c src/campaign/run_file.h \
	src/campaign/run_flow.c src/campaign/run_flow.h \
	src/campaign/run_json.c src/campaign/run_json.h \
	src/campaign/run_summary.c src/campaign/run_summary.h \
	src/campaign/twist.c src/campaign/twist.h

suites += tests/campaign/suite
tests_campaign_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_campaign_suite_CFLAGS = $(LANGUAGE)
tests_campaign_suite_LDADD = $(SUITE_LIBS)
tests_campaign_suite_SOURCES = \
	tests/campaign/test_book.c \
	tests/campaign/test_foe.c \
	tests/campaign/test_run.c \
	tests/campaign/test_two_windows.c \
	tests/campaign/test_run_file.c
