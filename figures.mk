libptutor_a_SOURCES += \
	src/perceptron/affine.c src/perceptron/affine.h \
	src/perceptron/corral.c src/perceptron/corral.h \
	src/perceptron/separability.c src/perceptron/separability.h \
	src/report/axes.c src/report/axes.h \
	src/report/canvas.c src/report/canvas.h \
	src/report/chart.c src/report/chart.h \
	src/report/chart_samples.c src/report/chart_samples.h \
	src/report/field.c src/report/field.h \
	src/report/legend.c src/report/legend.h \
	src/report/plot.c src/report/plot.h \
	src/report/plot_layout.c src/report/plot_layout.h \
	src/report/plot_points.c src/report/plot_points.h \
	src/report/proof_parts.c src/report/proof_parts.h \
	src/report/proof_report.c src/report/proof_report.h src/report/proof_witness.c \
	src/report/scene.c src/report/scene.h \
	src/report/stroke.c src/report/stroke.h \
	src/report/svg.c src/report/svg.h \
	src/report/ticks.c src/report/ticks.h \
	src/report/view.c src/report/view.h

check_PROGRAMS += tests/chart.test tests/plot.test tests/separability.test
tests_chart_test_SOURCES = tests/chart.c $(sample)
tests_plot_test_SOURCES = tests/plot.c $(sample)
tests_separability_test_SOURCES = tests/separability.c $(sample)

dist_check_SCRIPTS += tests/figures.py
