"""A short look at a site before its crawl: what it is, what it holds, and what is in the way."""
