libptutor_a_SOURCES += src/text/error.h src/text/language.c src/text/language.h \
	src/text/spelling.c src/text/spelling.h src/text/text.c src/text/text.h \
	src/number/number.c src/number/number.h src/number/write.c \
	src/number/vector.c src/number/vector.h \
	src/perceptron/dataset.c src/perceptron/settings.c src/perceptron/problem.c \
	src/perceptron/model.c
