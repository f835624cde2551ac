"""The file's schema, as numbered steps. A released step is never edited: add one."""

from forumspider_gui.store.schema import forums, history, shops, topics, watches

APPLICATION_ID = 0x46535044  # "FSPD": tells a crawl from any other SQLite file

MIGRATIONS: tuple[str, ...] = (forums.STEP, topics.STEP, history.STEP, shops.STEP, watches.STEP)
