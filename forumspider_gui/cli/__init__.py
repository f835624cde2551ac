"""The command line."""

from forumspider_gui.cli.entry import main

__all__ = ["main"]
