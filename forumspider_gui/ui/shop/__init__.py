"""The tabs of a shop crawl."""
