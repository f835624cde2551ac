"""Files out: a crawl as a workbook, CSV, JSON Lines, text files, an offline site or WARC."""

from typing import TYPE_CHECKING

from forumspider_gui.export.fields import TABLES
from forumspider_gui.export.formats import FOLDER_FORMATS, FORMATS, TABLE_FORMATS, format_of
from forumspider_gui.export.tally import ExportCancelled

if TYPE_CHECKING:
    from forumspider_gui.export.job import count_rows, export, note_path, open_rows, stream
else:

    def __getattr__(name: str) -> object:
        """Every command loads this package for its names, and only one needs its work."""
        if name not in __all__:
            raise AttributeError(name)
        from forumspider_gui.export import job

        return getattr(job, name)


__all__ = [
    "FOLDER_FORMATS",
    "FORMATS",
    "TABLES",
    "TABLE_FORMATS",
    "ExportCancelled",
    "count_rows",
    "export",
    "format_of",
    "note_path",
    "open_rows",
    "stream",
]
