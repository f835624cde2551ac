"""The user's wishes for the frontier."""

STEP = ""
