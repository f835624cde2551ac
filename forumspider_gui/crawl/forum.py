"""What a forum crawl does with a page: read it, learn from it, file it, and pick its links."""

from dataclasses import dataclass, replace

from forumspider_gui.crawl.entrance import find_doors, is_forum_list
from forumspider_gui.crawl.filing import Filing
from forumspider_gui.crawl.intake import SAME_PAGE, Intake
from forumspider_gui.crawl.links import LinkPicker, priority_of
from forumspider_gui.crawl.paging import LAST_PAGE, Paging
from forumspider_gui.crawl.sites import Sites
from forumspider_gui.page.decoding import decode
from forumspider_gui.page.reading import Kind, Reading
from forumspider_gui.page.rows import Row
from forumspider_gui.page.styles import read_style_sheet
from forumspider_gui.page.walls import Wall
from forumspider_gui.store.frontier import Link, Route, State
from forumspider_gui.store.pages import RawPage
from forumspider_gui.store.posts import identity
from forumspider_gui.store.project import Project
from forumspider_gui.topic.keywords import Keywords
from forumspider_gui.urls.normal import host_of, normal_form, same_site

NO_POSTS = "No posts or threads could be found on this page."
LARGEST_STYLE_SHEET = 1_000_000  # bytes; parsing more would stall the crawl for seconds


@dataclass(frozen=True, slots=True)
class Verdict:
    state: State
    reason: str = ""
    temporary: bool = False


DONE = Verdict(State.DONE)


class Forum:
    def __init__(self, project: Project, intake: Intake, keywords: Keywords) -> None:
        self._project, self._intake = project, intake
        self._sites = Sites(project.sites)
        self._filing = Filing(project, intake, keywords)
        self._paging = Paging(project, intake, self._sites)
        self._links = LinkPicker(project, intake, self._sites)
        self._to_read_again: list[int] = []

    def take(self, link: Link, page: RawPage) -> Verdict:
        """Deal with a page just fetched, inside the caller's transaction."""
        if link.route is Route.STYLE:
            return self._take_style_sheet(link, page)
        if link.route is Route.SEED:
            link = replace(link, host=host_of(page.url))  # it may have moved for good
        elif not same_site(page.url, link.url):
            return Verdict(State.SKIPPED, "It leads on to another site.")
        site = self._sites[link.host]
        is_first_visit = link.page_id is None
        afresh = site.is_learning_layout and is_first_visit
        reading = self._sites.read(link, page, afresh=afresh)
        if is_first_visit:
            site.learn_page(reading, is_first_page=link.route is not Route.PAGER)
            self._sites.update(link.host)
        if afresh and reading.thread.layout != self._sites.layout(link.host):
            reading = self._sites.read(link, page)
        if not reading.wall and self._is_known_by_redirect(link, page):
            return Verdict(State.SKIPPED if is_first_visit else State.DONE, SAME_PAGE)

        page_id = self._project.pages.add(link.id, page)
        link = replace(link, page_id=page_id)
        verdict = self._file(link, reading)
        if verdict is DONE:
            self._project.pages.drop_superseded(link.id, page_id)
        if is_first_visit and link.pattern:
            self._learn_pattern(link.host, link.pattern, reading.kind, verdict)
        if reading.kind is not Kind.OTHER:
            self._links.queue_style_sheets(link, reading)
        self._sites.update(link.host)
        return verdict

    def next_to_read_again(self) -> int | None:
        """A page that was read before its site was as well understood as now."""
        while not self._to_read_again and self._sites.changed:
            host = self._sites.changed.pop()
            stale = self._project.pages.read_otherwise(host, *self._sites.versions(host))
            self._to_read_again = stale[::-1]
        return self._to_read_again.pop() if self._to_read_again else None

    def read_again(self, page_id: int) -> None:
        if stored := self._project.pages.get(page_id):
            link, page = self._project.frontier.get(stored[0]), stored[1]
            if link.page_id == page_id and link.state is not State.QUEUED:
                with self._intake.uncounted():
                    verdict = self._file(link, self._sites.read(link, page))
                self._project.frontier.judge_again(link.id, verdict.state, verdict.reason)

    def finish(self) -> None:
        for host in self._sites.hosts():
            if column := self._sites[host].size_column():
                self._project.threads.state_counts(host, *column)
        self._sites.save_all()

    def _file(self, link: Link, reading: Reading) -> Verdict:
        assert link.page_id is not None
        page_id = link.page_id
        followed: list[str] = []
        doors = find_doors(reading) if link.route is Route.SEED else {}
        verdict = self._objection(link, reading, has_doors=bool(doors))
        if verdict is None:
            verdict, number = DONE, self._paging.number_of(link, reading.pager)
            if reading.posts:
                link = self._filing.as_thread(link, reading, number)
            else:
                link = self._filing.as_list(link, reading, number)
            self._project.frontier.save(link)
            followed = self._follow(link, reading)
        else:
            self._project.frontier.save(link)
            if link.route is Route.PAGER:
                self._paging.end(link, f"page {link.page_number} could not be read")
        if doors:
            followed += self._links.queue_doors(link, doors)
            verdict = DONE
        self._links.pass_over_rest(link, reading, followed)
        for_threads, for_others = self._sites.versions(link.host)
        kind = link.kind if link.page_number is not None and verdict is DONE else Kind.OTHER
        read_with = for_threads if kind == Kind.CONTENT else for_others
        self._project.pages.describe(page_id, reading.title, kind, read_with)
        return verdict

    def _objection(self, link: Link, reading: Reading, has_doors: bool) -> Verdict | None:
        """Why a page is not what its link promised, if it is not."""
        if reading.posts:
            if self._filing.is_other_thread(link, reading):
                return Verdict(State.FAILED, "It passed for the next page, but is another thread.")
            is_list_page = link.route in (Route.PAGER, Route.TRAIL) and link.thread_id is None
            return Verdict(State.FAILED, NO_POSTS) if is_list_page else None
        if reading.wall:
            return Verdict(State.FAILED, reading.wall, temporary=reading.wall is not Wall.GONE)
        kind = self._sites[link.host].kind_of(link.pattern)
        if link.thread_id is not None or (kind is Kind.CONTENT and link.page_number is None):
            return Verdict(State.FAILED, NO_POSTS, temporary=True)
        if link.route is Route.SEED:
            # With no better way in, a look at the links of any list tells whether it is a forum's.
            is_list = is_forum_list(reading) or (bool(reading.rows) and not has_doors)
        else:
            is_list = kind is Kind.LIST or any(listing.figures for listing in reading.listings)
        # A board may be empty, and so may the page after its last.
        return None if is_list or link.page_number is not None else Verdict(State.FAILED, NO_POSTS)

    def _follow(self, link: Link, reading: Reading) -> list[str]:
        site = self._sites[link.host]
        if link.route not in (Route.SEED, Route.DOOR):
            # A list with no dates or counts is a menu, unless it leads to known boards or threads.
            kept = [x for x in reading.listings if x.figures or site.kind_of(x.rows[0].pattern)]
            reading = replace(reading, listings=kept)
        rows = self._links.queue_rows(link, reading)
        contents = frozenset([*map(identity, reading.posts), *map(_row_identity, reading.rows)])
        if not contents:
            self._paging.end(link, f"page {link.page_number} lists nothing")
            return rows
        pages, ending = self._paging.follow(link, reading.pager, contents)
        if ending:
            self._paging.end(link, ending)
        if ending == LAST_PAGE and link.thread_id is not None:
            counts = self._project.frontier.counts_of(link.thread_id)
            site.learn_size(counts, self._project.threads.posts_held(link.thread_id))
        return rows + pages

    def _learn_pattern(self, host: str, pattern: str, kind: Kind, verdict: Verdict) -> None:
        site = self._sites[host]
        before = site.kind_of(pattern)
        site.learn_pattern(pattern, kind if verdict is DONE else Kind.OTHER)
        if (after := site.kind_of(pattern)) != before:
            self._project.frontier.reclass(host, pattern, after or "unknown", priority_of(after))
        if site.is_fruitless(pattern):
            self._project.frontier.give_up(host, pattern, verdict.reason or NO_POSTS)

    def _is_known_by_redirect(self, link: Link, page: RawPage) -> bool:
        """Also notes the address arrived at, so that no other link is followed to it."""
        key = normal_form(page.url)
        other = self._project.frontier.find(key) if key != link.key else link
        if other is None:
            with self._intake.uncounted():
                self._intake.alias(page.url, link.id)
        elif (
            other.id != link.id
            and other.route in (Route.ASIDE, Route.ROW)
            and other.page_id is None
        ):
            alias = replace(other, route=Route.ALIAS, state=State.SKIPPED, reason=SAME_PAGE)
            self._project.frontier.save(replace(alias, found_on=link.id))
        elif other.id != link.id:
            return other.page_id is not None or (
                other.route is Route.ALIAS and self._has_twin(link, other)
            )
        return False

    def _has_twin(self, link: Link, alias: Link) -> bool:
        """Whether the alias was noted for another link that redirected to the same place."""
        if alias.found_on is None or alias.found_on == link.id:
            return False
        stored = self._project.frontier.get(alias.found_on).page_id
        page = self._project.pages.get(stored) if stored else None
        return page is not None and normal_form(page[1].url) == alias.key

    def _take_style_sheet(self, link: Link, page: RawPage) -> Verdict:
        if len(page.body) > LARGEST_STYLE_SHEET or link.found_on is None:
            return Verdict(State.SKIPPED, "The style sheet is too large to be worth reading.")
        self._project.pages.add(link.id, page, kind="style")
        host = self._project.frontier.get(link.found_on).host
        self._sites[host].learn_style(read_style_sheet(decode(page.body, page.content_type)[0]))
        self._sites.update(host)
        return DONE


def _row_identity(row: Row) -> str:
    return row.item or normal_form(row.url)
