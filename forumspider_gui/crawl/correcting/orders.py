"""The names of the orders about corrections."""

POINT = "point"  # its value is the correction, as JSON.
UNDO = "undo_correction"  # of a correction
GO_ON = "go_on_correcting"  # with the pages that an interruption has left
NAMES = (POINT, UNDO, GO_ON)
