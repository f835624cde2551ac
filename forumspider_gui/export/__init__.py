"""Files out: a crawl's tables as Excel workbooks, CSV or JSON Lines."""

from forumspider_gui.export.fields import TABLES
from forumspider_gui.export.job import (
    FORMATS,
    ExportCancelled,
    export,
    format_of,
    open_rows,
    stream,
)

__all__ = ["FORMATS", "TABLES", "ExportCancelled", "export", "format_of", "open_rows", "stream"]
