"""Images and attachments."""

STEP = ""
