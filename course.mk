libptutor_a_SOURCES += src/tutor/lesson.h src/files/yaml_tree.h src/files/lesson_file.h \
	src/files/catalogue.h src/files/progress.h
