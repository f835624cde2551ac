"""What a forum crawl does with a page: read it, learn from it, file it, and pick its links."""

import hashlib
from dataclasses import replace

from forumspider_gui.crawl.forum.entrance import find_doors, is_forum_list
from forumspider_gui.crawl.forum.filing import Filing
from forumspider_gui.crawl.forum.links import LinkPicker, priority_of
from forumspider_gui.crawl.forum.paging import LAST_PAGE, Paging
from forumspider_gui.crawl.forum.sites import Sites
from forumspider_gui.crawl.intake import SAME_PAGE, Intake
from forumspider_gui.crawl.mode import DONE, ELSEWHERE, Account, Mode, Verdict
from forumspider_gui.crawl.wording import counted
from forumspider_gui.page.decoding import decode
from forumspider_gui.page.reading import Kind, Reading
from forumspider_gui.page.rows import Row
from forumspider_gui.page.text import letters
from forumspider_gui.page.walls import Wall, says_it_is_empty
from forumspider_gui.store.facts import Sweep
from forumspider_gui.store.frontier import Link, Route, State
from forumspider_gui.store.identity import identity
from forumspider_gui.store.pages import RawPage
from forumspider_gui.store.project import Project
from forumspider_gui.topic.keywords import Keywords
from forumspider_gui.urls.normal import host_of, normal_form, same_site

NO_POSTS = "No posts or threads could be found on this page."
OTHER_THREAD = "It passed for the next page, but is another thread."
TOO_DEEP = "It is one of a chain of lists that seems to have no end, such as a calendar."
DEEPEST_BOARD = 8  # lists within lists; real forums stop at about five
LARGEST_STYLE_SHEET = 1_000_000  # bytes; parsing more would stall the crawl for seconds


class Forum(Mode):
    NOTHING, NAME = NO_POSTS, "forum"
    ADVICE = "paste the address of a page that shows boards, threads or posts"

    def __init__(self, project: Project, intake: Intake) -> None:
        super().__init__(project, intake)
        keywords = Keywords(project.facts.settings().keywords)
        self._sites = Sites(project.sites)
        self._filing = Filing(project, intake, self._sites, keywords)
        self._paging = Paging(project, intake, self._sites)
        self._links = LinkPicker(project, intake, self._sites)
        self._to_read_again: list[int] = []

    def begin(self, sweep: Sweep) -> None:
        self._project.frontier.begin_revisit()

    def account(self) -> Account:
        summary = self._project.summary()
        held = f"{counted(summary.posts, 'post')} in {counted(summary.threads, 'thread')}"
        if summary.settings.keywords:
            held += f" (those of {summary.threads_read:,} that match the keywords)"
        gaps = ""
        if short := self._project.threads.count_short():
            gaps = f"the site counts more posts than were found in {counted(short, 'thread')}"
        return Account(held, not summary.threads_read, gaps)

    def take(self, link: Link, page: RawPage) -> Verdict:
        if link.route is Route.STYLE:
            return self._take_style_sheet(link, page)
        if link.route is Route.SEED and link.page_number is None:
            link = replace(link, host=host_of(page.url))  # it may have moved for good
        elif not same_site(page.url, f"http://{link.host}/"):
            # A board may be only a link. But a page that was there before has gone missing.
            is_missed = link.page_number is not None
            return Verdict(State.FAILED if is_missed else State.SKIPPED, ELSEWHERE, is_missed)
        arrival = self._project.frontier.find(normal_form(page.url))
        if arrival and arrival.route is link.route is Route.ROW:
            link = replace(link, anchor=arrival.anchor)  # a renamed thread's row has its new title
        site = self._sites[link.host]
        is_first_visit = link.page_id is None
        afresh = site.is_learning_layout and is_first_visit
        reading = self._sites.read(link, page, afresh=afresh)
        if is_first_visit:
            site.learn_page(reading, is_first_page=link.route is not Route.PAGER)
            self._sites.update(link.host)
        if afresh and reading.thread.layout != self._sites.layout(link.host):
            reading = self._sites.read(link, page)
        if not reading.wall and (twin := self._twin(link, page)):
            return self._verdict_on_twin(link, twin)

        page_id = self._project.pages.add(link.id, page)
        link = replace(link, page_id=page_id)
        verdict = self._file(link, reading)
        if verdict is DONE:
            self._note_arrival(link, page)
            self._project.pages.drop_superseded(link.id, page_id)
        if is_first_visit and link.pattern:
            self._learn_pattern(link, link.pattern, reading.kind, verdict)
        if reading.kind is not Kind.OTHER:
            self._links.queue_style_sheets(link, reading)
        self._sites.update(link.host)
        return replace(DONE, digest=_contents(reading)) if verdict is DONE else verdict

    def go_round(self, link: Link) -> None:
        if link.route is Route.PAGER:
            self._paging.end(link, f"page {link.page_number} could not be read")
            self._paging.step_over(link)

    def next_to_read_again(self) -> int | None:
        while not self._to_read_again and self._sites.changed:
            host = self._sites.changed.pop()
            stale = self._project.pages.read_otherwise(host, *self._sites.versions(host))
            self._to_read_again = stale[::-1]
        return self._to_read_again.pop() if self._to_read_again else None

    def read_again(self, page_id: int) -> None:
        if stored := self._project.pages.get(page_id):
            link, page = self._project.frontier.get(stored[0]), stored[1]
            # An old copy is no news of a page that could not be fetched since.
            is_outdated = page_id <= self._project.facts.visit().last_earlier_page
            if link.thread_id is not None and is_outdated:
                self._filing.bring_up_to_date(link.thread_id, link.host, besides=None)
            elif link.page_id == page_id and link.state is not State.QUEUED and not is_outdated:
                if link.state is State.DONE:
                    link = replace(link, contents=None)  # what it seemed to list may be noise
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
            contents = _contents(reading)
            if link.route is Route.PAGER and self._project.frontier.is_repeat(link, contents):
                self._project.frontier.save(replace(link, contents=None))
                self._paging.end(link, f"page {number} repeats an earlier page")
            else:
                file = self._filing.as_thread if reading.posts else self._filing.as_list
                link = replace(file(link, reading, number), contents=contents or None)
                self._project.frontier.save(link)
                followed = self._follow(link, reading)
        elif verdict.reason == OTHER_THREAD:
            # It is set aside, so that its own row can still ask for it.
            self._paging.end(link, LAST_PAGE)
            link = replace(link, route=Route.ASIDE, thread_id=None, page_number=None)
            self._project.frontier.save(link)
        else:
            self._project.frontier.save(link)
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
                return Verdict(State.SKIPPED, OTHER_THREAD)
            is_list_page = link.route in (Route.PAGER, Route.TRAIL) and link.thread_id is None
            return Verdict(State.FAILED, NO_POSTS) if is_list_page else None
        if reading.wall:
            return Verdict(State.FAILED, reading.wall, temporary=reading.wall is not Wall.GONE)
        kind = self._sites[link.host].kind_of(link.pattern)
        if link.thread_id is not None or (kind is Kind.CONTENT and link.page_number is None):
            return Verdict(State.FAILED, NO_POSTS, temporary=True)
        if not reading.rows and self._should_list_something(link, reading):
            return Verdict(State.FAILED, NO_POSTS, temporary=True)
        is_new = link.page_number is None
        if is_new and self._project.boards.depth(link.board_id, DEEPEST_BOARD) == DEEPEST_BOARD:
            return Verdict(State.FAILED, TOO_DEEP)
        if link.route is Route.SEED:
            # With no better way in, a look at the links of any list tells whether it is a forum's.
            is_list = is_forum_list(reading) or (bool(reading.rows) and not has_doors)
        else:
            is_list = kind is Kind.LIST or any(listing.figures for listing in reading.listings)
            is_list = is_list or says_it_is_empty(reading.page, reading.noise)
        return None if is_list or not is_new else Verdict(State.FAILED, NO_POSTS)

    def _should_list_something(self, link: Link, reading: Reading) -> bool:
        """A board may be empty, and so may the page after its last. So is a notice of closure."""
        if link.route is Route.PAGER:
            return self._paging.is_promised(link)
        if link.contents is not None:
            return True
        words = letters(" ".join((reading.page.title, *(t.string for t in reading.page.texts))))
        is_board = self._sites[link.host].kind_of(link.pattern) is Kind.LIST
        return is_board and letters(link.anchor) not in words

    def _follow(self, link: Link, reading: Reading) -> list[str]:
        site = self._sites[link.host]
        if link.route not in (Route.SEED, Route.DOOR):
            # A list with no dates or counts is a menu, unless it leads to known boards or threads.
            kept = [x for x in reading.listings if x.figures or site.kind_of(x.rows[0].pattern)]
            reading = replace(reading, listings=kept)
        rows = self._links.queue_rows(link, reading)
        if not reading.posts and not rows:
            self._paging.end(link, f"page {link.page_number} lists nothing")
            return rows
        if not reading.posts and all(site.is_fruitless(row.pattern) for row in reading.rows):
            self._paging.end(link, f"page {link.page_number} lists nothing that can be read")
            return rows
        pages, ending = self._paging.follow(link, reading.pager)
        link = self._project.frontier.get(link.id)  # its thread may have been joined to another
        if ending:
            self._paging.end(link, ending)
        if ending == LAST_PAGE and link.thread_id is not None:
            counts = self._project.frontier.counts_of(link.thread_id)
            site.learn_size(counts, self._project.threads.posts_held(link.thread_id))
        return rows + pages

    def _learn_pattern(self, link: Link, pattern: str, kind: Kind, verdict: Verdict) -> None:
        host, site = link.host, self._sites[link.host]
        before = site.kind_of(pattern)
        site.learn_pattern(pattern, kind if verdict is DONE else Kind.OTHER)
        if (after := site.kind_of(pattern)) != before:
            self._project.frontier.reclass(host, pattern, after or "unknown", priority_of(after))
        if site.is_fruitless(pattern):
            self._project.frontier.give_up(link, verdict.reason or NO_POSTS)

    def _twin(self, link: Link, page: RawPage) -> Link | None:
        """Another link that has been read at the address where this one arrived."""
        frontier, key = self._project.frontier, normal_form(page.url)
        other = frontier.find(key) if key != link.key else None
        if other and other.route is Route.ALIAS and other.found_on is not None:
            other = frontier.get(other.found_on)
        if other is None or other.id == link.id or other.page_number is None:
            return None
        stored = self._project.pages.get(other.page_id) if other.page_id else None
        return other if stored and key in (other.key, normal_form(stored[1].url)) else None

    def _verdict_on_twin(self, link: Link, twin: Link) -> Verdict:
        """A site in trouble, or one that hides a thread, sends its visitors to the front page."""
        is_thread = link.thread_id is not None or link.kind == Kind.CONTENT
        is_sent_home = twin.kind == Kind.INDEX and link.route not in (Route.SEED, Route.DOOR)
        if twin.thread_id is None and (is_thread or is_sent_home):
            return Verdict(State.FAILED, NO_POSTS, temporary=True)
        return Verdict(State.SKIPPED if link.page_id is None else State.DONE, SAME_PAGE)

    def _note_arrival(self, link: Link, page: RawPage) -> None:
        """No other link need be followed to the address at which this one arrived."""
        other = self._project.frontier.find(normal_form(page.url))
        if other is None:
            with self._intake.uncounted():
                self._intake.alias(page.url, link.id)
        elif other.id != link.id and other.page_id is None and other.page_number is None:
            alias = replace(other, route=Route.ALIAS, state=State.SKIPPED, reason=SAME_PAGE)
            self._project.frontier.save(replace(alias, found_on=link.id))

    def _take_style_sheet(self, link: Link, page: RawPage) -> Verdict:
        if len(page.body) > LARGEST_STYLE_SHEET or link.found_on is None:
            return Verdict(State.SKIPPED, "The style sheet is too large to be worth reading.")
        self._project.pages.add(link.id, page, kind="style")
        host = self._project.frontier.get(link.found_on).host
        self._sites[host].learn_style(link.url, decode(page.body, page.content_type)[0])
        self._sites.update(host)
        return DONE


def _contents(reading: Reading) -> str:
    """The same for two pages that show the same posts or rows, and empty if there are none."""
    records = sorted([*map(identity, reading.posts), *map(_row_identity, reading.rows)])
    digest = hashlib.blake2b("\n".join(records).encode(), digest_size=8)
    return digest.hexdigest() if records else ""


def _row_identity(row: Row) -> str:
    return row.item or normal_form(row.url)
