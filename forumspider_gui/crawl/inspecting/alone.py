"""Read a page that is in no crawl: a saved file, or the answer from a pasted address."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from threading import Event

from forumspider_gui.crawl.inspecting.downloads import fetch_page, settings_for
from forumspider_gui.crawl.inspecting.inspection import Inspection, as_forum, as_shop
from forumspider_gui.crawl.inspection import read_saved
from forumspider_gui.crawl.shop.entrance import is_shop_page
from forumspider_gui.crawl.shop.sight import Sight
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.net.limits import Limits
from forumspider_gui.page.memory import collector_paused
from forumspider_gui.page.products.detail import is_product_page
from forumspider_gui.page.reading import Reading, read_page
from forumspider_gui.page.saved import local_sheets
from forumspider_gui.store.facts import Sort


@collector_paused()
def inspect_file(path: Path) -> Inspection:
    try:
        if not path.is_file():
            raise ForumSpiderError(f"{path.name} is not a file that can be opened.")
        facts = path.stat()
        if facts.st_size > Limits().body_bytes:
            raise ForumSpiderError(f"{path.name} is too large to be a web page.")
        body = path.read_bytes()
    except OSError as error:
        raise ForumSpiderError(f"{path.name} could not be read ({error.strerror}).") from error
    sheets = local_sheets(body, path)
    reading = read_saved(body, None, datetime.fromtimestamp(facts.st_mtime, UTC), sheets)
    return replace(_inspection(reading), sheets=sheets, settings=settings_for(reading.page.url))


def inspect_address(typed: str, stop: Event) -> Inspection:
    reply = fetch_page(typed, stop)
    with collector_paused():
        reading = read_page(reply.body, reply.url, reply.date, content_type=reply.content_type)
        return replace(_inspection(reading), settings=settings_for(reply.url))


def _inspection(reading: Reading) -> Inspection:
    if is_shop_page(reading):
        return as_shop(Sight(reading), is_product=is_product_page(reading), mode=Sort.AUTO)
    return as_forum(reading, Sort.AUTO)
