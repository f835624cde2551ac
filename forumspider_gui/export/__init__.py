"""Files out: a crawl as a workbook, CSV, JSON Lines, text files, an offline site or WARC."""

from forumspider_gui.export.fields import TABLES
from forumspider_gui.export.formats import FOLDER_FORMATS, FORMATS, TABLE_FORMATS, format_of
from forumspider_gui.export.job import count_rows, export, note_path, open_rows, stream
from forumspider_gui.export.tally import ExportCancelled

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
