"""The Live tab: what a crawl is doing, what it has met, and whether it has everything."""
