libfeint_a_SOURCES += \
	src/campaign/book.c src/campaign/book.h \
	src/campaign/book_forces.c \
	src/campaign/book_parts.h \
	src/campaign/book_road.c \
	src/campaign/company.c src/campaign/company.h \
	src/campaign/fight.c src/campaign/fight.h \
	src/campaign/foe.c src/campaign/foe.h \
	src/campaign/lots.c src/campaign/lots.h \
	src/campaign/muster.c src/campaign/muster.h \
	src/campaign/road.c src/campaign/road.h \
	src/campaign/run.c src/campaign/run.h \
	src/campaign/twist.c src/campaign/twist.h
