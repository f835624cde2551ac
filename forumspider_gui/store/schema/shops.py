"""Products and their prices."""

STEP = """
SELECT 1;
"""
