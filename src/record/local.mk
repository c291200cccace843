libfeint_a_SOURCES += \
	src/record/aid.h \
	src/record/entry.c src/record/entry.h \
	src/record/flow.c src/record/flow.h \
	src/record/glance.c src/record/glance.h \
	src/record/habits.c src/record/habits.h \
	src/record/header.c src/record/header.h \
	src/record/ledger.c src/record/ledger.h \
	src/record/playback.c src/record/playback.h \
	src/record/progress.c src/record/progress.h \
	src/record/recorder.c src/record/recorder.h \
	src/record/recording.c src/record/recording.h \
	src/record/retake.c src/record/retake.h \
	src/record/saves.c src/record/saves.h \
	src/record/scribe.c src/record/scribe.h \
	src/record/session.c src/record/session.h \
	src/record/shelf.c src/record/shelf.h

suites += tests/record/suite
tests_record_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_record_suite_CFLAGS = $(LANGUAGE)
tests_record_suite_LDADD = $(SUITE_LIBS)
tests_record_suite_SOURCES = \
	tests/record/test_durability.c \
	tests/record/test_progress.c \
	tests/record/test_continued_minds.c \
	tests/record/test_recording.c
