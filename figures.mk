libptutor_a_SOURCES += \
	src/perceptron/separability.h \
	src/report/canvas.h src/report/chart.h src/report/field.h src/report/plot.h \
	src/report/scene.h src/report/svg.h src/report/view.h
