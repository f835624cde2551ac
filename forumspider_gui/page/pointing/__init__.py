"""Corrections by pointing: from one click to the same part of every record and page."""
