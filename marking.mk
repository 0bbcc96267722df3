libptutor_a_SOURCES += \
	src/tutor/answer.c src/tutor/answer.h \
	src/tutor/entry.c src/tutor/entry.h \
	src/tutor/exercise.c src/tutor/exercise.h \
	src/tutor/finding.c \
	src/tutor/fit.c src/tutor/fit.h \
	src/tutor/judge.c src/tutor/judge.h \
	src/tutor/mark.c src/tutor/mark.h \
	src/tutor/mark_end.c \
	src/tutor/mark_finals.c \
	src/tutor/mark_row.c \
	src/tutor/mark_state.c \
	src/tutor/marker.h \
	src/tutor/question.c src/tutor/question.h \
	src/tutor/reference.c src/tutor/reference.h \
	src/tutor/slip.c src/tutor/slip.h \
	src/files/answer_cell.c src/files/answer_cell.h \
	src/files/answer_columns.c src/files/answer_columns.h \
	src/files/answer_file.c src/files/answer_file.h \
	src/files/answer_grid.c \
	src/files/answer_sheets.c src/files/answer_sheets.h \
	src/files/answer_sources.h \
	src/files/answer_yaml.c \
	src/report/answer_form.c src/report/answer_form.h \
	src/report/check_export.c \
	src/report/check_report.c src/report/check_report.h \
	src/report/finding_report.c src/report/finding_report.h \
	src/report/working.c src/report/working.h \
	src/report/worksheet_report.c src/report/worksheet_report.h

check_PROGRAMS += tests/mark.test
tests_mark_test_SOURCES = tests/mark.c
check_PROGRAMS += tests/question.test
tests_question_test_SOURCES = tests/question.c
dist_check_SCRIPTS += tests/check.py
