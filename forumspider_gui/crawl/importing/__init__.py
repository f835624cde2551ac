"""Read a list of addresses from a file as people save it: text, CSV, a workbook or bookmarks."""
