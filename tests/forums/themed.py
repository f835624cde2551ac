"""What the skins with full themes share: members, totals, and the ways they word an age."""

from html import escape

from tests.forums.content import NOW, PHRASES
from tests.forums.members import roster
from tests.forums.skin import Skin, divide

UNITS = (("month", "个月", 720), ("day", "天", 24), ("hour", "小时", 1))


class Themed(Skin):
    def __init__(self):
        super().__init__()
        self.members = roster(self.language)
        self.founder, *_, self.newest = self.members.values()
        self.online = list(self.members.values())[::2]
        self.tags = PHRASES[self.language]["tags"]
        self.post_count = sum(board.post_count for board in self.boards)
        self.popular = sorted(self.threads, key=lambda thread: -thread.views)

    def freshest(self, board):
        """The board's most recently active thread, or None if it is empty."""
        return next((thread for thread in self.latest if thread.board == board.name), None)

    def page_urls(self, thread):
        return self.pages_of(thread)[0].urls

    def later_pages(self, thread, link, separator=" "):
        """Links to each page of a long thread, in a format of `url` and `n`, for its row."""
        urls = self.page_urls(thread)
        links = (link.format(url=escape(url), n=n) for n, url in enumerate(urls, 1))
        return separator.join(links) if len(urls) > 1 else ""

    def feed(self, url_of, render):
        """The first page of a list of all threads. A perfect crawl does without the others."""
        first, *others = divide(self.latest, self.threads_per_page, lambda _, n: url_of(n), None)
        for page in others:
            self.extra(page.urls[page.number - 1], self.frame("", render(page), None))
        return render(first)


def heading(title, board, site, separator):
    """The text of <title>: the thread, its board and the site, as far as the page has them."""
    names = dict.fromkeys((title, board and board.name, site))
    return separator.join(name for name in names if name)


def ago(date, language="en"):
    hours = int((NOW - date).total_seconds()) // 3600
    english, chinese, size = next((unit for unit in UNITS if hours >= unit[2]), UNITS[-1])
    count = hours // size
    if language == "zh":
        return f"{count}{chinese}前"
    return f"{count} {english}{'s' * (count != 1)} ago"


def iso(date):
    return f"{date:%Y-%m-%dT%H:%M:%S}Z"


def options(boards):
    return "".join(f'<option value="{board.id}">{board.name}</option>' for board in boards)


def relative(markup, folder):
    """The markup with its links into `folder` made relative, as scripts in one folder write."""
    return markup.replace(f'href="{folder}', 'href="')
