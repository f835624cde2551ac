"""Schedules and alerts in the window and the tray."""
