"""What all skins share: the content, its division into pages, and a record of duplicate links."""

import re
from dataclasses import dataclass, replace
from html import escape

from tests.forums.content import ANNOUNCEMENT_ID, NOW, PHRASES, generate


@dataclass(frozen=True)
class Page:
    """One page of a board's threads or of a thread's posts."""

    items: tuple
    number: int
    # The address of every page of the same list.
    urls: tuple[str, ...]

    @property
    def previous(self):
        return self.urls[self.number - 2] if self.number > 1 else None

    @property
    def next(self):
        return self.urls[self.number] if self.number < len(self.urls) else None

    def numbers(self, link, current, gap="", reach=1):
        """A numbered pager. `link` and `current` are formats of `url` and `n`."""
        parts = []
        for n, url in enumerate(self.urls, 1):
            if n in (1, len(self.urls)) or abs(n - self.number) <= reach:
                parts.append((current if n == self.number else link).format(url=escape(url), n=n))
            elif parts[-1] != gap:
                parts.append(gap)
        return " ".join(parts) if len(self.urls) > 1 else ""


class Skin:
    """One forum program. A subclass gives its addresses and its markup:

    `board_url(board, n)`, `thread_url(thread, n)`, `frame(title, body, board)`, and the bodies
    `home()`, `board_page(board, page)` and `thread_page(thread, page)`.
    """

    language = "en"
    encoding = "utf-8"
    content_type = "text/html; charset=utf-8"
    start = "/"
    threads_per_page = 10
    posts_per_page = 10
    guests = False
    nesting = 0
    # Query or path parameters that do not change the page, such as a session id.
    ignored = ()
    # Whether a query without a value, such as "?2,1101", names a page.
    bare_queries = False
    # A pattern for the addresses that answer but hold no posts: profiles, help, forms.
    other_pages = ""

    def __init__(self):
        self.boards = generate(self.language, guests=self.guests, nesting=self.nesting)
        self.threads = [thread for board in self.boards for thread in board.threads]
        self.latest = sorted(self.threads, key=lambda thread: thread.last.date, reverse=True)
        self.announcement = next(t for t in self.threads if t.id == ANNOUNCEMENT_ID)
        self.aliases, self.redirects, self.extras = {}, {}, {}

    def list_pages(self):
        """The address and markup of each page that leads to the threads."""
        return {self.start: self.frame("", self.home(), None), **self.board_pages()}

    def board_pages(self):
        return {
            page.urls[page.number - 1]: self.frame(board.name, self.board_page(board, page), board)
            for board in self.boards
            for page in divide(board.threads, self.threads_per_page, self.board_url, board)
        }

    def pages_of(self, thread):
        return divide(thread.posts, self.posts_per_page, self.thread_url, thread)

    def board_of(self, thread):
        return next(board for board in self.boards if board.name == thread.board)

    def post_url(self, thread, post):
        """The address of the page that shows the post."""
        return self.thread_url(thread, (post.position - 1) // self.posts_per_page + 1)

    def alias(self, url, original):
        """Make `url` serve the same page as `original`, and return it ready for an attribute."""
        self.aliases[url] = original
        return escape(url)

    def redirect(self, url, target):
        self.redirects[url] = target
        return escape(url)

    def extra(self, url, markup):
        """Serve a page that a perfect crawl does without, such as a print view."""
        self.extras[url] = markup
        return escape(url)

    def print_view(self, url, thread):
        posts = "".join(
            f"<hr><b>{post.author}</b> {post.date:%Y-%m-%d %H:%M}<p>{self.words(post)}</p>"
            for post in thread.posts
        )
        head = f'<head><meta charset="{self.encoding}"><title>{thread.title}</title></head>'
        return self.extra(url, f"<html>{head}<body><h2>{thread.title}</h2>{posts}</body></html>")

    def thread_list(self, url, heading, threads):
        """A second route to some threads, such as a tag's page."""
        if url not in self.extras:
            # Claimed first, because the rows link to this very page.
            self.extras[url] = ""
            listing = replace(self.boards[0], name=heading)
            body = self.board_page(listing, Page(tuple(threads), 1, (url,)))
            self.extras[url] = self.frame(heading, body, None)
        return escape(url)

    def tagged(self, url, tag):
        return self.thread_list(url, tag, [t for t in self.latest if t.tag == tag])

    def similar(self, thread):
        return [other for other in self.threads if other.tag == thread.tag and other != thread][:4]

    def words(self, post, line_break="<br>"):
        """A post's own words as markup, with the links in them."""
        markup = re.sub(r"https://\S+", r'<a href="\g<0>">\g<0></a>', escape(post.text))
        phrase = PHRASES[self.language]["link"]
        older = escape(self.thread_url(self.latest[-1], 1))
        return markup.replace(phrase, f'<a href="{older}">{phrase}</a>').replace("\n", line_break)

    def paragraphs(self, post):
        return f"<p>{self.words(post, '</p><p>')}</p>"

    def quote(self, post, form):
        """The post's quotation, if it has one, in a format of `author`, `date` and `words`."""
        quoted = post.quoted
        if quoted is None:
            return ""
        return form.format(author=quoted.author, date=quoted.date, words=self.words(quoted))


def divide(items, size, url_of, owner):
    chunks = [tuple(items[at : at + size]) for at in range(0, len(items), size)] or [()]
    urls = tuple(url_of(owner, n) for n in range(1, len(chunks) + 1))
    return [Page(chunk, n, urls) for n, chunk in enumerate(chunks, 1)]


def each(form, items):
    return "\n".join(form(item) for item in items)


def when(value, form):
    """`form` with the value in place of `{}`, or nothing if there is no value."""
    return form.format(escape(value)) if value else ""


def slug(title):
    return re.sub(r"\W+", "-", title.lower()).strip("-")


def days_ago(date):
    return (NOW.date() - date.date()).days


def hours_ago(date):
    return int((NOW - date).total_seconds()) // 3600
