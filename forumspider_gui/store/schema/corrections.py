"""What the user has pointed out about layouts."""

STEP = ""
