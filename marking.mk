libptutor_a_SOURCES += \
	src/tutor/entry.c src/tutor/entry.h \
	src/tutor/exercise.c src/tutor/exercise.h \
	src/tutor/question.c src/tutor/question.h \
	src/tutor/slip.c src/tutor/slip.h \
	src/report/working.c src/report/working.h
