EXTRA_DIST += tests/harness.py
