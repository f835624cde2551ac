"""The inspector: how the crawl read one page."""
