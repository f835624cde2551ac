"""The tabs that show what a crawl holds."""
