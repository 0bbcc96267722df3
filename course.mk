libptutor_a_SOURCES += \
	src/tutor/lesson.c src/tutor/lesson.h \
	src/tutor/lesson_faults.c src/tutor/lesson_faults.h \
	src/files/catalogue.c src/files/catalogue.h \
	src/files/lesson_file.c src/files/lesson_file.h src/files/lesson_parts.h \
	src/files/lesson_save.c src/files/lesson_setup.c \
	src/files/progress.c src/files/progress.h \
	src/files/replace.c src/files/replace.h \
	src/files/yaml_node.c src/files/yaml_tree.c src/files/yaml_tree.h \
	src/files/yaml_syntax.c src/files/yaml_syntax.h \
	src/files/yaml_write.c src/files/yaml_write.h

lessonsdir = $(pkgdatadir)/lessons
dist_lessons_DATA = \
	lessons/line.yaml lessons/primal.yaml lessons/gram.yaml lessons/dual.yaml lessons/order.yaml \
	lessons/rate.yaml lessons/gates.yaml lessons/random.yaml lessons/converge.yaml \
	lessons/xor.yaml lessons/pocket.yaml lessons/kernel.yaml lessons/iris.yaml lessons/rounding.yaml

dist_man5_MANS = man/ptutor-lesson.5

check_PROGRAMS += tests/yaml_tree.test tests/lesson_file.test tests/lesson_save.test \
	tests/progress.test tests/course.test
tests_yaml_tree_test_SOURCES = tests/yaml_tree.c tests/scratch_files.h
tests_lesson_file_test_SOURCES = tests/lesson_file.c tests/scratch_files.h
tests_lesson_save_test_SOURCES = tests/lesson_save.c tests/scratch_files.h $(sample)
tests_progress_test_SOURCES = tests/progress.c tests/scratch_files.h
tests_course_test_SOURCES = tests/course.c tests/scratch_files.h
EXTRA_DIST += tests/fixtures/lesson-format-1.yaml tests/fixtures/progress-format-1.yaml
