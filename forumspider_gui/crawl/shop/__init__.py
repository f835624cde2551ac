"""The shop crawl: find the lists, read their products, and notice what changes."""
