"""Look at the sites of a crawl that has not begun, side by side and each at the crawl's pace."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import fmean

from forumspider_gui.crawl.control import Control
from forumspider_gui.crawl.fetching import Fetcher, Shelf
from forumspider_gui.crawl.preview.discourse import look_at_discourse
from forumspider_gui.crawl.preview.findings import (
    MOST_ADDRESSES,
    MOST_SITES,
    Glimpse,
    Hindrance,
    Obstacle,
)
from forumspider_gui.crawl.preview.forum import ForumPreview
from forumspider_gui.crawl.preview.naming import site_name
from forumspider_gui.crawl.preview.shop import look_at_shop
from forumspider_gui.crawl.preview.visit import Visit
from forumspider_gui.crawl.run import downloader_for
from forumspider_gui.crawl.scout import Look, Scout
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.store.facts import Settings, Sort
from forumspider_gui.urls.typed import by_site

WORKERS = 2  # for one site, whose pages are asked for one at a time
OWN_FAULT = "ForumSpider could not make a preview of this site. The crawl may still work."

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


def preview(settings: Settings, control: Control, tell: Callable[[Glimpse], None]) -> None:
    """`tell` hears of each site whenever more is known of it, on a thread of that site's own."""
    sites = by_site(settings.seeds)[:MOST_SITES]
    with ThreadPoolExecutor(MOST_SITES) as pool:
        for seeds in sites:
            own = replace(settings, seeds=tuple(seeds), workers=WORKERS)
            pool.submit(_look_safely, own, control, tell)


def _look_safely(settings: Settings, control: Control, tell: Callable[[Glimpse], None]) -> None:
    glimpse = Glimpse(settings.seeds[0], len(settings.seeds))
    try:
        with (
            downloader_for(settings) as downloader,
            Fetcher(downloader, Shelf(), scripts=settings.scripts) as fetcher,
            fetcher.glancing(),
        ):
            scout = Scout(fetcher, Shelf(), control)
            _look(Visit(glimpse, scout, fetcher, tell), scout, settings)
        return
    except ForumSpiderError as error:
        message = str(error)
    except Exception:  # one site's page must not cost the others their previews
        _log.exception("Could not preview %s", glimpse.address)
        message = OWN_FAULT
    trouble = Hindrance(Obstacle.OTHER, glimpse.address, message)
    tell(replace(glimpse, hindrances=(trouble,), is_complete=True))


def _look(visit: Visit, scout: Scout, settings: Settings) -> None:
    seeds: list[Look] = []
    sizes: list[int | None] = []
    for url in settings.seeds[:MOST_ADDRESSES]:
        is_guessed = url in settings.guessed
        if (seed := visit.enter(url, is_guessed)) is None:
            continue
        if not seeds:
            visit.note(title=site_name([seed.alone]))
            is_open = settings.mode is Sort.AUTO
            visit.note(sort=scout.judge_seed(url, is_guessed) if is_open else settings.mode)
        seeds.append(seed)
        visit.note(pages=None)
        _look_inside(visit, seed, settings)
        sizes.append(visit.glimpse.pages)
    if seeds:
        others = [look.alone for look in scout.pages_read() if look not in seeds[:1]]
        visit.note(title=site_name([seeds[0].alone, *others]))
    if len(settings.seeds) > 1:
        _add_up(visit, sizes, len(settings.seeds))
    visit.note(is_complete=True)


def _look_inside(visit: Visit, seed: Look, settings: Settings) -> None:
    if visit.glimpse.sort is Sort.FORUM:
        if not look_at_discourse(visit, seed):
            ForumPreview(visit).look(seed)
    elif visit.glimpse.sort is Sort.SHOP:
        look_at_shop(visit, seed)
    elif visit.glimpse.sort is Sort.TOPIC:
        # Imported at first use, because its word tables would slow every other preview.
        from forumspider_gui.crawl.preview.topic import TopicPreview

        TopicPreview(visit, settings).look(seed)


def _add_up(visit: Visit, sizes: Sequence[int | None], addresses: int) -> None:
    """Whoever gives several addresses of one site has done the ticking already."""
    known = [size for size in sizes if size is not None]
    if known and len(known) == len(sizes):
        visit.note(part="", sections=(), pages=round(fmean(known) * addresses))
    else:
        visit.note(part="", sections=(), pages=max(sum(known), addresses), is_floor=True)
