libptutor_a_SOURCES += \
	src/files/data.h \
	src/files/data_options.c src/files/data_options.h \
	src/files/file.h \
	src/files/grid.h \
	src/files/labels.h

sampledir = $(pkgdatadir)/data
dist_sample_DATA = data/README data/iris.csv data/perceptronExample.xlsx data/sonar.csv
