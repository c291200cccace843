libfeint_a_SOURCES += \
	src/record/aid.h \
	src/record/entry.c src/record/entry.h \
	src/record/flow.c src/record/flow.h \
	src/record/habits.c src/record/habits.h \
	src/record/header.c src/record/header.h \
	src/record/logfile.c src/record/logfile.h \
	src/record/playback.c src/record/playback.h \
	src/record/progress.c src/record/progress.h \
	src/record/recorder.c src/record/recorder.h \
	src/record/recorder_journal.c src/record/recorder_journal.h \
	src/record/recording.c src/record/recording.h \
	src/record/retake.c src/record/retake.h \
	src/record/save_preview.c src/record/save_preview.h \
	src/record/saves.c src/record/saves.h \
	src/record/session.c src/record/session.h \
	src/record/store.c src/record/store.h

suites += tests/record/suite
tests_record_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_record_suite_CFLAGS = $(LANGUAGE)
tests_record_suite_LDADD = $(SUITE_LIBS)
tests_record_suite_SOURCES = \
	tests/record/test_durability.c \
	tests/record/test_progress.c \
	tests/record/test_continued_minds.c \
	tests/record/test_recording.c
