"""Crawl as a signed-in member: the cookies, where they are kept, and noticing when they lapse."""
