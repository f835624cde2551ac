"""ForumSpider: a forum crawler for people who cannot program.

The names in `__all__` are for scripts and notebooks. Every module of the package is internal.
"""

from forumspider_gui.api import export_table, read_table, run_crawl, run_recrawl
from forumspider_gui.errors import ForumSpiderError

__all__ = ["ForumSpiderError", "export_table", "read_table", "run_crawl", "run_recrawl"]
