"""Decide which board or thread a page belongs to, and store its records there."""

from dataclasses import replace

from forumspider_gui.crawl import priorities
from forumspider_gui.crawl.entrance import is_front_page
from forumspider_gui.crawl.intake import Intake, link_to
from forumspider_gui.page.reading import Kind, Reading
from forumspider_gui.page.text import letters
from forumspider_gui.page.trail import Crumb
from forumspider_gui.store.frontier import Link, Route
from forumspider_gui.store.posts import identity
from forumspider_gui.store.project import Project
from forumspider_gui.topic.keywords import Keywords
from forumspider_gui.urls import patterns
from forumspider_gui.urls.normal import public_form, same_site
from forumspider_gui.urls.paging import kinship


class Filing:
    def __init__(self, project: Project, intake: Intake, keywords: Keywords) -> None:
        self._project, self._intake, self._keywords = project, intake, keywords

    def as_list(self, link: Link, reading: Reading, number: int) -> Link:
        """The link, as a page of its board."""
        boards = self._project.boards
        title = link.anchor if link.route in (Route.ROW, Route.TRAIL) else reading.title
        if title.endswith(("...", "…")):
            title = reading.title
        board_id = link.board_id
        if link.page_number is None:
            is_entry = link.route in (Route.SEED, Route.DOOR)
            is_index = link.route is Route.DOOR or (is_entry and is_front_page(reading.page.url))
            board_id = None if is_index else boards.named(title, link.host, unread=True)
            url = public_form(reading.page.url)
            board_id = board_id or boards.add(link.board_id, title, url, is_index)
        elif link.route is not Route.PAGER and board_id is not None:
            boards.rename(board_id, title)
        board = boards.get(board_id)
        kind = Kind.INDEX if board and board.is_index else Kind.LIST
        return replace(link, kind=kind, board_id=board_id, page_number=number)

    def as_thread(self, link: Link, reading: Reading, number: int) -> Link:
        """The link, as a page of its thread. The page's posts are stored."""
        project = self._project
        assert link.page_id is not None
        page_id, url = link.page_id, public_form(reading.page.url)
        if link.thread_id is None and link.page_number is not None:
            link = self._no_board_after_all(link)
        first = reading.posts[0]
        # Without an id from the site, the same words posted in two threads differ only in title.
        opening = f"{link.host} {identity(first)} {'' if first.site_id else letters(reading.title)}"
        thread_id = link.thread_id or project.threads.opened_by(opening, link.item)
        if thread_id is None:
            thread_id = project.threads.add(self._board_of(link, reading), reading.title, url)
        if number == 1:
            project.threads.set_first_page(thread_id, reading.title, url, opening)
        project.posts.save(thread_id, page_id, number, url, reading.posts)
        if self._keywords.match([reading.title, *(post.text for post in reading.posts)]):
            project.threads.keep(thread_id)
        return replace(link, kind=Kind.CONTENT, thread_id=thread_id, page_number=number)

    def is_other_thread(self, link: Link, reading: Reading) -> bool:
        """What passed for "next page" may have been "next thread"."""
        if link.route is not Route.PAGER or link.thread_id is None or link.found_on is None:
            return False
        ours, theirs = letters(self._project.threads.title(link.thread_id)), letters(reading.title)
        origin = self._project.frontier.get(link.found_on)
        return ours not in theirs and theirs not in ours and kinship(origin.url, link.url) < 1

    def _no_board_after_all(self, link: Link) -> Link:
        board = self._project.boards.get(link.board_id)
        if board is None:
            return link
        self._project.boards.dissolve(board)
        return replace(link, board_id=board.parent_id)

    def _board_of(self, link: Link, reading: Reading) -> int | None:
        """The list that showed the thread or, if that was no board, the one in its breadcrumbs."""
        boards = self._project.boards
        listed_in = boards.get(link.board_id)
        if listed_in and not listed_in.is_index:
            return listed_in.id
        crumb = _parent_crumb(link, reading)
        if crumb is None:
            return None
        if board_id := boards.named(crumb.text, link.host):
            return board_id
        board_id = boards.add(link.board_id, crumb.text, public_form(crumb.url))
        # A front page that lists threads shows only the latest ones: the boards hold them all.
        if listed_in and not self._project.frontier.is_listed(listed_in.id, crumb.text):
            board = link_to(crumb.url, Route.TRAIL, crumb.text, link.id)
            self._intake.want(
                replace(
                    board,
                    kind=Kind.LIST,
                    priority=priorities.BOARD,
                    board_id=board_id,
                    page_number=1,
                )
            )
        return board_id


def _parent_crumb(link: Link, reading: Reading) -> Crumb | None:
    url, title = reading.page.url, letters(reading.title)
    pattern = link.pattern or patterns.generalise([url])
    for crumb in reversed(reading.heading.trail):
        words = letters(crumb.text)
        is_self = words == title or (patterns.fits(pattern, crumb.url) and title.startswith(words))
        if words and not is_self and same_site(crumb.url, url):
            return None if is_front_page(crumb.url) else crumb
    return None
