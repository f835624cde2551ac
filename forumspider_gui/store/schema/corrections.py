"""What the user has pointed out about layouts."""

STEP = """
ALTER TABLE products ADD COLUMN columns TEXT NOT NULL DEFAULT '{}';
"""
