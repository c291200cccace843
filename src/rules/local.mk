libfeint_a_SOURCES += \
	src/rules/fighter.c src/rules/fighter.h \
	src/rules/initiative.h
