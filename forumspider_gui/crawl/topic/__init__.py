"""The topic crawl: the pages on a subject, likeliest links first."""
