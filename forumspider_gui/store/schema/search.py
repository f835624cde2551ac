"""The full-text index."""

STEP = ""
