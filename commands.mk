bin_PROGRAMS += ptutor
ptutor_LDADD = $(LDADD) $(CURSES_LIBS)
ptutor_SOURCES = \
	src/cli/command.c src/cli/command.h \
	src/cli/complete.c src/cli/complete.h \
	src/cli/help.c src/cli/help.h \
	src/cli/main.c \
	src/cli/meter.c src/cli/meter.h \
	src/cli/option.c src/cli/option.h \
	src/cli/output.c src/cli/output.h \
	src/cli/parse.c src/cli/parse.h \
	src/cli/request.c src/cli/request.h \
	src/cli/source.c src/cli/source.h \
	src/cli/generate.c src/cli/lint.c src/cli/list.c src/cli/run.c src/cli/screen.c src/cli/trials.c

libptutor_a_SOURCES += \
	src/files/positive.c src/files/positive.h \
	src/perceptron/trials.c src/perceptron/trials.h \
	src/report/csv_row.c src/report/csv_row.h \
	src/report/document.c src/report/document.h \
	src/report/json_value.c src/report/json_value.h \
	src/report/outcome.c src/report/outcome.h \
	src/report/prediction.c src/report/prediction.h \
	src/report/problem_report.c src/report/problem_report.h \
	src/report/rounding.c src/report/rounding.h \
	src/report/run_csv.c src/report/run_json.c src/report/run_export.h \
	src/report/run_report.c src/report/run_result.c src/report/run_report.h \
	src/report/tex.c src/report/tex.h \
	src/report/trace.c src/report/trace.h \
	src/report/trials_report.c src/report/trials_report.h \
	src/report/writer.c src/report/writer.h \
	src/report/writer_latex.c src/report/writer_markdown.c src/report/writer_text.c

dist_man1_MANS = man/ptutor.1
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = data/completion/ptutor

check_PROGRAMS += tests/document.test
tests_document_test_SOURCES = tests/document.c
dist_check_SCRIPTS += tests/commands.py tests/manual.py tests/run.py tests/trials.py
EXTRA_DIST += tests/harness.py

ptutor_SOURCES += src/cli/plot.c src/cli/prove.c
ptutor_SOURCES += src/cli/check.c src/cli/pairing.c src/cli/pairing.h src/cli/worksheet.c
