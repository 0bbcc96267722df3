libptutor_a_SOURCES += \
	src/files/archive.c src/files/archive.h \
	src/files/cell.c src/files/cell.h \
	src/files/data.c src/files/data.h \
	src/files/data_options.c src/files/data_options.h \
	src/files/data_points.c \
	src/files/decimal.c src/files/decimal.h \
	src/files/dialect.c src/files/dialect.h \
	src/files/file.c src/files/file.h \
	src/files/grid.c src/files/grid.h \
	src/files/heading.c src/files/heading.h \
	src/files/label_rule.c \
	src/files/labels.c src/files/labels.h \
	src/files/layout.c src/files/layout.h \
	src/files/layout_columns.c \
	src/files/layout_label.c \
	src/files/libsvm.c src/files/libsvm.h \
	src/files/load.c src/files/load.h \
	src/files/part.c src/files/part.h \
	src/files/rows.c src/files/rows.h \
	src/files/sheet.c src/files/sheet.h \
	src/files/sprint.c src/files/sprint.h \
	src/files/store.c src/files/store.h \
	src/files/table.c src/files/table.h \
	src/files/workbook.c src/files/workbook.h

sampledir = $(pkgdatadir)/data
dist_sample_DATA = data/README data/iris.csv data/perceptronExample.xlsx data/sonar.csv

check_PROGRAMS += tests/data_text.test tests/data_numbers.test tests/grid.test
data_sample = tests/data_sample.h tests/scratch_files.h
tests_data_text_test_SOURCES = tests/data_text.c $(data_sample)
tests_data_numbers_test_SOURCES = tests/data_numbers.c $(data_sample)
tests_grid_test_SOURCES = tests/grid.c $(data_sample)
dist_check_SCRIPTS += tests/data_files.py
EXTRA_DIST += tests/fixtures/workbooks
EXTRA_DIST += tests/fuzz
