"""Schedules and alerts: when a crawl is checked again, and who is told what it found."""
