"""One crawl in one SQLite file."""
