# The Chinese catalogue is built into share/, where an uninstalled ptutor looks for it.
chinese_po = $(srcdir)/data/po/zh_CN.po
chinese_messagesdir = $(datadir)/locale/zh_CN/LC_MESSAGES
chinese_messages_DATA = share/locale/zh_CN/LC_MESSAGES/$(PACKAGE).mo
$(chinese_messages_DATA): $(chinese_po)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(MSGFMT) --check -o $@ $(chinese_po)
EXTRA_DIST += data/po/zh_CN.po

chinese_manualdir = $(mandir)/zh_CN/man1
dist_chinese_manual_DATA = man/zh_CN/ptutor.1

dist_check_SCRIPTS += tests/translation.py

# The messages that are marked in the sources. A file list in byte order keeps merges stable.
$(PACKAGE).pot: $(wildcard $(srcdir)/src/*/*.[ch])
	$(AM_V_GEN)xgettext --from-code=UTF-8 --keyword=_ --keyword=N_ --no-location -o $@ $(sort $^)
CLEANFILES += $(PACKAGE).pot

# Brings new and changed messages into the catalogue, to be translated there.
update-po: $(PACKAGE).pot
	msgmerge --quiet --previous --no-wrap $(chinese_po) $< | grep -v '^"POT-Creation-Date' >$@.tmp
	mv $@.tmp $(chinese_po)
.PHONY: update-po
