AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE -DDATADIR='"$(datadir)"' $(CORE_CFLAGS) \
	$(filter-out -D_XOPEN_SOURCE%,$(CURSES_CFLAGS))
# Without contraction a sum of floats has the same bits on every CPU.
AM_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno $(OPENMP_CFLAGS) \
	-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla
ARFLAGS = cr

# Everything below the screen, so that tests link without curses.
noinst_LIBRARIES = libptutor.a
libptutor_a_SOURCES =
LDADD = libptutor.a $(CORE_LIBS)

bin_PROGRAMS =
check_PROGRAMS =
dist_check_SCRIPTS =
EXTRA_DIST = bootstrap
CLEANFILES =
TESTS = $(check_PROGRAMS) $(dist_check_SCRIPTS)
AM_TESTS_ENVIRONMENT = export PTUTOR='$(abs_builddir)/ptutor' SOURCE_DIR='$(abs_srcdir)';

# ptutor finds its files in a share/ beside it before it looks in $(datadir), so it runs uninstalled.
all-local:
	@$(MKDIR_P) share/$(PACKAGE)
	@for folder in lessons data; do \
	    test -h share/$(PACKAGE)/$$folder || \
	    $(LN_S) '$(abs_srcdir)'/$$folder share/$(PACKAGE)/$$folder; done
clean-local:
	rm -rf share

# Runs clang-tidy on all C, a file a job.
tidy_targets = $(patsubst $(srcdir)/%.c,%.tidy,$(wildcard $(srcdir)/src/*/*.c $(srcdir)/tests/*.c \
	$(srcdir)/tests/*/*.c))
tidy: $(tidy_targets)
$(tidy_targets): %.tidy: $(srcdir)/%.c
	@clang-tidy --quiet $< -- $(DEFS) $(AM_CPPFLAGS) -std=c11 -fno-caret-diagnostics
.PHONY: tidy

include data.mk
include marking.mk
include course.mk
include figures.mk
include commands.mk
include lead.mk
include chinese.mk
