libptutor_a_SOURCES += \
	src/report/csv_row.c src/report/csv_row.h \
	src/report/digits.h \
	src/report/document.c src/report/document.h \
	src/report/json_value.c src/report/json_value.h \
	src/report/tex.c src/report/tex.h \
	src/report/writer.c src/report/writer.h \
	src/report/writer_latex.c src/report/writer_markdown.c src/report/writer_text.c

EXTRA_DIST += tests/harness.py
