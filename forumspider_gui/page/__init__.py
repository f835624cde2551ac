"""From a page's bytes to its regions, rows and posts."""
