"""The engine, and what it follows on a forum."""
