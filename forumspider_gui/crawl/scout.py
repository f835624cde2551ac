"""Decide from a look at the seeds, and perhaps a few of their links, what sort of crawl it is."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from forumspider_gui.crawl.control import Control
from forumspider_gui.crawl.fetching import Answer, Shelf
from forumspider_gui.crawl.forum.entrance import find_doors, is_forum_list, is_front_page
from forumspider_gui.crawl.shop.entrance import is_shop_page, shop_leads
from forumspider_gui.net.downloader import Downloader
from forumspider_gui.net.outcome import Cause, Failure, Job, Reply
from forumspider_gui.page.knowledge import Knowledge
from forumspider_gui.page.learned.genre import Genre
from forumspider_gui.page.reading import Reading, read_page
from forumspider_gui.page.soup import UnreadablePage
from forumspider_gui.page.words import FORUM_WORDS, THREAD_ADDRESS
from forumspider_gui.store.facts import Settings, Sort
from forumspider_gui.urls.actions import acts
from forumspider_gui.urls.normal import public_form, same_site, without_fragment

MOST_SEEDS = 5
ROWS = 2  # of a list that are opened
DEEPEST = 3  # from the front page through a board to a thread
MOST_LINKS = 10  # for one seed
ARTICLE_ODDS = 0.6  # from which a page's posts are taken for comments under an article
TICK_SECONDS = 0.1


@dataclass
class _Look:
    reply: Reply

    @cached_property
    def alone(self) -> Reading:
        return self._read(None)

    @cached_property
    def as_forum(self) -> Reading:
        return self._read(Knowledge())

    @property
    def is_article(self) -> bool:
        return self.alone.survey.odds[Genre.ARTICLE] >= ARTICLE_ODDS and not self.alone.posts

    @property
    def is_surely_forum(self) -> bool:
        """A blog's list has counts of comments, as a board has of replies; but not such names."""
        reading = self.as_forum
        names = [reading.page.url, *(each.rows[0].pattern for each in reading.listings)]
        is_named = any(FORUM_WORDS.search(name) or THREAD_ADDRESS.search(name) for name in names)
        if reading.posts:
            return bool(self.alone.posts) or (is_named and not self.is_article)
        return is_named and is_forum_list(reading) and not self.is_article

    def _read(self, known: Knowledge | None) -> Reading:
        reply = self.reply
        return read_page(
            reply.body, reply.url, reply.date, content_type=reply.content_type, known=known
        )


class Scout:
    """What it fetches goes on the shelf, so that the crawl does not fetch it again."""

    def __init__(self, downloader: Downloader, shelf: Shelf, control: Control) -> None:
        self._downloader, self._shelf, self._control = downloader, shelf, control
        self._asked: set[str] = set()
        self._links_left = 0

    def sort_of(self, settings: Settings) -> Sort:
        """AUTO if no seed could be read. Seeds that disagree go by their majority."""
        seeds = settings.seeds[:MOST_SEEDS]
        votes = Counter(self._judge_seed(url, url in settings.guessed) for url in seeds)
        del votes[Sort.AUTO]
        if self._control.stopped or not votes:
            return Sort.AUTO
        return max(
            votes, key=lambda sort: (votes[sort], (sort is Sort.TOPIC) == bool(settings.keywords))
        )

    def _judge_seed(self, url: str, is_guessed: bool) -> Sort:
        answer = self._fetch(url, None)
        is_silent = isinstance(answer, Failure) and answer.cause in (
            Cause.CONNECTION,
            Cause.TIMEOUT,
        )
        if is_silent and is_guessed:
            answer = self._fetch(url.replace("https", "http", 1), None)
        seed = _readable(answer)
        if seed is None:
            return Sort.AUTO
        self._links_left = MOST_LINKS
        if is_shop_page(seed.alone):
            return Sort.SHOP
        if seed.is_surely_forum:
            return Sort.FORUM
        if seed.is_article and not is_front_page(seed.reply.url):
            return Sort.TOPIC  # whatever else its site's menu offers
        if self._leads_to_threads(seed, DEEPEST):
            return Sort.FORUM
        doors = (self._follow(seed, door) for door in find_doors(seed.as_forum))
        if any(door and self._leads_to_threads(door, DEEPEST) for door in doors):
            return Sort.FORUM
        self._links_left = MOST_LINKS
        leads = (self._follow(seed, lead) for lead in shop_leads(seed.alone))
        return Sort.SHOP if any(lead and is_shop_page(lead.alone) for lead in leads) else Sort.TOPIC

    def _leads_to_threads(self, look: _Look, depth: int) -> bool:
        reading = look.as_forum
        if look.is_surely_forum:
            return True
        if look.is_article or is_shop_page(look.alone):
            return False
        if reading.posts:
            return len(reading.posts) > 1 or depth < DEEPEST
        listings = sorted(reading.listings, key=lambda each: not each.figures)
        rows = [row for listing in listings[:2] for row in listing.rows[:ROWS]] if depth else []
        opened = False
        for row in rows:
            if below := self._follow(look, row.url):
                if self._leads_to_threads(below, depth - 1):
                    return True
                opened = True
        # The threads of a forum may be for members only.
        return not opened and is_forum_list(reading)

    def _follow(self, origin: _Look, url: str) -> _Look | None:
        url, home = without_fragment(url), origin.reply.url
        if not self._links_left or url in self._asked or acts(url) or not same_site(url, home):
            return None
        self._links_left -= 1
        return _readable(self._fetch(url, public_form(home)))

    def _fetch(self, url: str, referer: str | None) -> Answer | None:
        if self._control.stopped:
            return None
        self._asked.add(url)
        self._downloader.submit(Job(0, url, referer))
        while not self._control.stopped:
            for outcome in self._downloader.collect(TICK_SECONDS):
                self._shelf.put(url, outcome.result)
                return outcome.result
        return None


def _readable(answer: Answer | None) -> _Look | None:
    if not isinstance(answer, Reply):
        return None
    look = _Look(answer)
    try:
        return None if look.alone.wall else look
    except UnreadablePage:
        return None
