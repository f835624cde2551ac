"""A single-page application: an empty shell, its state as JSON, and plain <noscript> content."""

import json

from tests.forums.skin import each, slug, when
from tests.forums.themed import Themed, heading, iso


class Fallback(Themed):
    threads_per_page = 20
    posts_per_page = 20
    other_pages = r"/(u/|tos|privacy|guidelines)"

    def board_url(self, board, n):
        # Lists count their pages from nought, and threads from one.
        return f"/c/{board.slug}/{board.id}" + (f"?page={n - 1}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/d/{thread.id}-{slug(thread.title)}" + (f"?page={n}" if n > 1 else "")

    def frame(self, title, body, board):
        state = {
            "session": {"userId": 0, "csrfToken": "Vn20xLq8"},
            "categories": [{"id": b.id, "name": b.name, "slug": b.slug} for b in self.boards],
            "locale": {"reply": "Reply", "loadMore": "Load more", "posted": "Posted {ago}"},
        }
        return f"""<!doctype html><html dir="ltr" lang="en"><head><meta charset="utf-8">
<title>{heading(title, board, "Kerf", " - ")}</title><meta name="theme-color" content="#7a4b21">
<meta property="og:site_name" content="Kerf"><link rel="preload" href="/assets/app-91c2.js"
as="script"><link rel="stylesheet" href="/assets/app-91c2.css"></head><body>
<div id="app" class="App"><div id="drawer"><header id="header"><h1 class="Header-title">
<a href="/">Kerf</a></h1><div id="header-primary"></div><div id="header-secondary"></div></header>
</div><main class="App-content"><div id="content"></div>
<div id="loading" style="display: none">Loading...</div>
<div id="loading-error" style="display: none"><div class="Alert">Something went wrong while
starting the full version of this site. Try reloading the page.</div></div>
<noscript id="fallback"><div class="Alert">This site works best with JavaScript switched on.</div>
<div class="container">{body}</div><footer><a href="/">Home</a>
<a href="/guidelines">Guidelines</a> <a href="/tos">Terms of Service</a>
<a href="/privacy">Privacy Policy</a></footer></noscript></main></div><div id="modal"></div>
<div id="alerts"></div><script id="payload" type="application/json">{json.dumps(state)}</script>
<script>document.getElementById('loading').style.display = 'block';</script>
<script src="/assets/app-91c2.js"></script></body></html>"""

    def pager(self, page):
        back = when(page.previous, '<a href="{}">&laquo; Previous Page</a>')
        return back + " " + when(page.next, '<a href="{}">Next Page &raquo;</a>')

    def discussions(self, page):
        def item(thread):
            return f'<li><a href="{self.thread_url(thread, 1)}">{thread.title}</a></li>'

        return f"<ul>{each(item, page.items)}</ul>{self.pager(page)}"

    def home(self):
        def item(board):
            return f"""<li><a href="{self.board_url(board, 1)}">{board.name}</a>
{board.description}</li>"""

        return f"<h2>Categories</h2><ul>{each(item, self.boards)}</ul>" + self.feed(
            lambda n: f"/all?page={n - 1}" if n > 1 else "/",
            lambda page: f"<h2>All Discussions</h2>{self.discussions(page)}",
        )

    def board_page(self, board, page):
        return f"<h2>{board.name}</h2><p>{board.description}</p>{self.discussions(page)}"

    def thread_page(self, thread, page):
        def entry(post):
            quote = "<blockquote><p>{author}: {words}</p></blockquote>"
            return f"""<div><p><a href="/u/{slug(post.author)}"><b>{post.author}</b></a>
<time datetime="{iso(post.date)}">{post.date:%B} {post.date.day}, {post.date.year}</time>
{post.position}</p><div class="Post-body">{self.quote(post, quote)}{self.paragraphs(post)}</div>
</div><hr>"""

        board = self.board_of(thread)
        return f"""<h2>{thread.title}</h2><a href="{self.board_url(board, 1)}">{board.name}</a>
<div>{each(entry, page.items)}</div>{self.pager(page)}"""
