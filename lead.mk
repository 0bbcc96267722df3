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
