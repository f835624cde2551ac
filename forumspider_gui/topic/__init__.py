"""Words and keywords."""
