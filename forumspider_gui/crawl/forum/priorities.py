"""The order of fetching. Equal priorities go in the order in which they were found.

So the crawl is breadth-first across boards, and depth-first along one thread's pages.
"""

STYLE_SHEET = 50  # it changes how every later page is read
SEED = 40
THREAD_PAGE = 30
BOARD = 20  # its first page; also a row not yet known to be a board or a thread
ORDINARY = 10  # a thread's first page, and a board's later ones
LIKELY_TITLE = 9  # added to that, times the title's likelihood, when only likely titles are opened
RETRY = 0  # so that a few pages that always fail cannot hold up all the others
