libfeint_a_SOURCES += \
	src/campaign/twist.c src/campaign/twist.h
