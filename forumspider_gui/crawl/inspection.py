"""Show how a page is read: a stored page for the inspector, a saved one for the command line."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from forumspider_gui.crawl.sites import Sites
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.page.maintext import main_text
from forumspider_gui.page.outline import Outline, outline_of, summary_of
from forumspider_gui.page.reading import read_page
from forumspider_gui.page.saved import UNKNOWN_ADDRESS, check_is_page, original_address
from forumspider_gui.store.file import explained
from forumspider_gui.store.frontier import Frontier
from forumspider_gui.store.pages import Pages
from forumspider_gui.store.reader import Reader
from forumspider_gui.store.sites import SiteNotes


@dataclass(frozen=True)
class Inspection:
    url: str
    title: str
    summary: str
    root: Outline


def inspect_stored(reader: Reader, page_id: int) -> Inspection:
    """The page as the crawl reads it, with all that the crawl knows of its site."""
    with explained(reader.path):
        stored = Pages(reader.db).get(page_id)
        if stored is None:
            raise ForumSpiderError("A newer copy has replaced that page: choose it again.")
        link_id, page = stored
        reading = Sites(SiteNotes(reader.db)).read(Frontier(reader.db).get(link_id), page)
    return Inspection(page.url, reading.title, summary_of(reading), outline_of(reading))


def describe(body: bytes, url: str | None, *, saved: datetime) -> dict[str, object]:
    """What one saved page holds, read alone. Relative dates count from `saved`."""
    check_is_page(body)
    url = original_address(body, url)
    reading = read_page(body, url, saved)
    return {
        "url": None if url == UNKNOWN_ADDRESS else url,
        "title": reading.title,
        "kind": reading.kind,
        "content_type": reading.content_type,
        "text": main_text(reading),
        "posts": [
            {
                "id": post.site_id,
                "author": post.author,
                "date": post.date and post.date.isoformat(),
                "date_text": post.date_text,
                "text": post.text,
                "quotes": [asdict(quote) for quote in post.quotes],
                "signature": post.signature,
                "reply_to": None if post.parent is None else post.parent + 1,
            }
            for post in reading.posts
        ],
        "rows": [{"title": row.title, "url": row.url} for row in reading.rows],
        "products": [],
        "next": reading.pager.next,
    }


def page_text(body: bytes, content_type: str, url: str) -> str:
    return main_text(read_page(body, url, datetime.now(UTC), content_type=content_type))
