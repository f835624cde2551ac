"""Runs by schedule, and the alerts that they raised."""

STEP = """
SELECT 1;
"""
