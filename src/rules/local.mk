libfeint_a_SOURCES += \
	src/rules/action.h \
	src/rules/build.c src/rules/build.h \
	src/rules/fighter.c src/rules/fighter.h \
	src/rules/initiative.h \
	src/rules/status.h
