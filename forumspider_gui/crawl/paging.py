"""Walk the pages of one board or thread, each once, and record why the walk ended."""

from collections.abc import Hashable
from dataclasses import replace

from forumspider_gui.crawl import priorities
from forumspider_gui.crawl.intake import Intake, link_to
from forumspider_gui.crawl.sites import Sites
from forumspider_gui.page.pager import Pager
from forumspider_gui.store.frontier import Link, Route, State
from forumspider_gui.store.project import Project
from forumspider_gui.urls.paging import kinship
from forumspider_gui.urls.patterns import generalise

LAST_PAGE = "the last page was reached"
REMEMBERED = 20_000  # pages' contents; a repeat comes within a few pages of its original


class Paging:
    def __init__(self, project: Project, intake: Intake, sites: Sites) -> None:
        self._project, self._intake, self._sites = project, intake, sites
        self._contents: dict[int, int] = {}

    def number_of(self, link: Link, pager: Pager) -> int:
        """A page's own word counts only on arrival: after that, the walk does the numbering."""
        return link.page_number if link.page_number is not None else pager.current or 1

    def follow(self, link: Link, pager: Pager, contents: Hashable) -> tuple[list[str], str | None]:
        """Queue the neighbouring pages. Gives their addresses, and the reason if this is the end."""
        assert link.page_number is not None
        number = link.page_number
        if self._is_repeat(link, contents):
            return [], f"page {number} repeats an earlier page"
        # The pager's numbers are ours shifted, if the walk began where no number was shown.
        shift = number - (pager.current or number)
        numbered = {shown + shift: url for shown, url in pager.numbered.items()}
        steps = []
        later = min((n for n in numbered if n > number), default=None)
        if pager.next:
            steps.append((number + 1, pager.next))
        elif later is not None and pager.current is not None:
            steps.append((later, numbered[later]))
        ending = None if steps else LAST_PAGE
        earlier = max((n for n in numbered if n < number), default=None)
        if pager.previous and (number > 1 or _is_unnumbered_kin(link, pager)):
            steps.append((number - 1, pager.previous))
        elif earlier is not None and pager.current is not None:
            steps.append((earlier, numbered[earlier]))
        for step, url in steps:
            self._queue(link, step, url)
        return [url for _, url in steps], ending

    def end(self, link: Link, reason: str) -> None:
        if link.thread_id is not None:
            self._project.threads.end_paging(link.thread_id, reason)
        elif link.board_id is not None:
            self._project.boards.end_paging(link.board_id, reason)

    def _is_repeat(self, link: Link, contents: Hashable) -> bool:
        if len(self._contents) > REMEMBERED:
            self._contents.clear()
        first = self._contents.setdefault(hash((link.thread_id, link.board_id, contents)), link.id)
        return first != link.id and link.route is Route.PAGER

    def _queue(self, origin: Link, number: int, url: str) -> None:
        frontier = self._project.frontier
        is_thread = origin.thread_id is not None
        link = replace(
            link_to(url, Route.PAGER, origin.anchor, origin.id),
            kind=origin.kind,
            priority=priorities.THREAD_PAGE if is_thread else priorities.ORDINARY,
            board_id=origin.board_id,
            thread_id=origin.thread_id,
            page_number=number,
        )
        known = frontier.page_of(origin.thread_id, origin.board_id, number)
        if known is None:
            known = self._intake.want(link)
            self._sites[origin.host].paging[generalise([url])] += known is None
            if known and known.route is Route.ALIAS:
                frontier.save(replace(link, id=known.id))
        else:
            self._intake.alias(url, origin.id)
        if known and known.stale:
            # Its address may hold a cursor, which is good only for the day on which it was given.
            frontier.save(replace(known, url=link.url, state=State.QUEUED, stale=False))


def _is_unnumbered_kin(link: Link, pager: Pager) -> bool:
    """With no numbers shown, what the walk called page 1 may be any page."""
    return pager.current is None and kinship(link.url, pager.previous or "") >= 1
