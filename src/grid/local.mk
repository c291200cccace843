libfeint_a_SOURCES += \
	src/grid/atlas.c src/grid/atlas.h \
	src/grid/cell.h \
	src/grid/index.c src/grid/index.h \
	src/grid/map.c src/grid/map.h \
	src/grid/search.c src/grid/search.h
