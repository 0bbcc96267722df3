libptutor_a_SOURCES += src/text/error.h \
	src/text/language.c \
	src/text/language.h \
	src/text/spelling.c \
	src/text/spelling.h \
	src/text/text.c \
	src/text/text.h \
	src/number/number.c \
	src/number/number.h \
	src/number/vector.c \
	src/number/vector.h \
	src/number/write.c \
	src/perceptron/dataset.c \
	src/perceptron/dataset.h \
	src/perceptron/settings.c \
	src/perceptron/settings.h \
	src/perceptron/problem.c \
	src/perceptron/problem.h \
	src/perceptron/model.c \
	src/perceptron/model.h \
	src/perceptron/tally.c \
	src/perceptron/tally.h \
	src/perceptron/lanes.c \
	src/perceptron/lanes.h \
	src/perceptron/frame.c \
	src/perceptron/frame.h \
	src/perceptron/scorer.c \
	src/perceptron/scorer.h \
	src/perceptron/ledger.c \
	src/perceptron/loop.c \
	src/perceptron/run.c \
	src/perceptron/run.h \
	src/perceptron/run_state.h \
	src/perceptron/solve.c \
	src/perceptron/solve.h \
	src/perceptron/history.c \
	src/perceptron/history.h \
	src/perceptron/classify.c \
	src/perceptron/classify.h \
	src/perceptron/generate.c \
	src/perceptron/generate.h \
	src/perceptron/random.h \
	src/perceptron/watcher.h \
	src/report/formula.c \
	src/report/formula.h

check_PROGRAMS += tests/number.test tests/engine.test tests/engine_properties.test
sample = tests/sample.c tests/sample.h
tests_number_test_SOURCES = tests/number.c $(sample)
tests_engine_test_SOURCES = tests/engine.c $(sample)
tests_engine_properties_test_SOURCES = tests/engine_properties.c $(sample)

libptutor_a_SOURCES += src/tutor/edit.c src/tutor/edit.h
ptutor_SOURCES += src/tui/app.c \
	src/tui/app.h \
	src/tui/dialog.c \
	src/tui/dialog.h \
	src/tui/editor.c \
	src/tui/editor.h \
	src/tui/figure.c \
	src/tui/figure.h \
	src/tui/input.c \
	src/tui/input.h \
	src/tui/keys.c \
	src/tui/keys.h \
	src/tui/layout.c \
	src/tui/layout.h \
	src/tui/lines.c \
	src/tui/lines.h \
	src/tui/menu.c \
	src/tui/menu.h \
	src/tui/pages.c \
	src/tui/pages.h \
	src/tui/paint.c \
	src/tui/paint.h \
	src/tui/pane.h \
	src/tui/pane_algorithm.c \
	src/tui/pane_figure.c \
	src/tui/pane_lesson.c \
	src/tui/pane_plot.c \
	src/tui/pane_points.c \
	src/tui/pane_updates.c \
	src/tui/pane_working.c \
	src/tui/play.c \
	src/tui/play.h \
	src/tui/quiz.c \
	src/tui/quiz.h \
	src/tui/quiz_show.c \
	src/tui/quiz_state.h \
	src/tui/sheet.c \
	src/tui/sheet.h \
	src/tui/stage.c \
	src/tui/stage.h \
	src/tui/terminal.c \
	src/tui/terminal.h \
	src/tui/tui.c \
	src/tui/tui.h
dist_check_SCRIPTS += tests/screen.py tests/screen_course.py tests/screen_stress.py
EXTRA_DIST += tests/terminal.py tests/screens

# Times ptutor against its peers; see tests/bench/README.
PYTHON = python3
bench: all
	for part in race screen growth; do \
	    $(AM_TESTS_ENVIRONMENT) $(PYTHON) $(srcdir)/tests/bench/$$part.py || exit; done
EXTRA_DIST += tests/bench
EXTRA_DIST += README NEWS src/README
