"""HTTP, robots.txt and pacing."""
