"""Utility classes, cursors with one onward link, and a home page that lists every thread."""

from base64 import urlsafe_b64encode

from tests.forums.skin import Skin, days_ago, divide, each, hours_ago, slug, when

BUTTON = '<div class="mt-6 text-center"><a class="rounded border px-4 py-2" href="{}">'


def stamp(date):
    hours = hours_ago(date)
    if hours < 24:
        return "an hour ago" if hours == 1 else f"{hours} hours ago"
    day = "Yesterday" if days_ago(date) == 1 else f"{date:%B} {date.day}, {date:%Y}"
    return f"{day} at {date:%H:%M}"


def cursor(n, item):
    token = urlsafe_b64encode(f"id:{item.id:06}".encode()).decode()
    return f"?after={token}" if n > 1 else ""


def member(post):
    return f'<a class="font-medium text-gray-900" href="/@{slug(post.author)}">{post.author}</a>'


class Utility(Skin):
    threads_per_page = 12
    other_pages = r"/(@|signin|about|new)"

    def board_url(self, board, n):
        after = cursor(n, board.threads[(n - 1) * 12 - 1]) if board.threads else ""
        return f"/c/{board.slug}{after}"

    def thread_url(self, thread, n):
        return f"/d/{thread.id}-{slug(thread.title)}{cursor(n, thread.posts[(n - 1) * 10 - 1])}"

    def list_pages(self):
        """The home list alone reaches every thread, so the boards' own lists are not needed."""

        def home_url(threads, n):
            return "/" + cursor(n, threads[(n - 1) * 12 - 1])

        self.extras |= self.board_pages()
        return {
            page.urls[page.number - 1]: self.frame("", self.board_page(None, page), None)
            for page in divide(self.latest, self.threads_per_page, home_url, self.latest)
        }

    def frame(self, title, body, board):
        def entry(board):
            url = self.board_url(board, 1)
            return f'<a class="block rounded px-3 py-1 text-sm" href="{url}">{board.name}</a>'

        return f"""<!doctype html><html lang="en"><head><meta charset="utf-8">
<title>{when(title, "{} · ")}Offcuts</title></head><body class="bg-gray-50 antialiased">
<div class="flex h-14 items-center justify-between border-b px-6">
<a class="text-xl font-bold" href="/">Offcuts</a><input class="w-64 rounded" placeholder="Search">
<a class="rounded bg-indigo-600 px-3 text-white" href="/signin">Sign in</a></div>
<div class="mx-auto flex max-w-5xl gap-8 py-6"><div class="hidden w-48 shrink-0 md:block">
<a class="mb-4 block rounded bg-indigo-600 p-2 text-white" href="/new">Start a discussion</a>
<a class="block rounded px-3 py-1 text-sm" href="/">All discussions</a>{each(entry, self.boards)}
</div><div class="min-w-0 flex-1"><h1 class="mb-4 text-2xl">{title or "All discussions"}</h1>{body}
</div></div><div class="py-8 text-center text-xs text-gray-400">© 2025 Offcuts ·
<a href="/about">About</a> · <a href="/about/privacy">Privacy</a></div></body></html>"""

    def chip(self, thread):
        url = self.board_url(self.board_of(thread), 1)
        return f'<a class="rounded-full bg-amber-100 px-2 text-xs" href="{url}">{thread.board}</a>'

    def board_page(self, board, page):
        def row(thread):
            return f"""<div class="flex items-center gap-3 py-3">
<img class="h-9 w-9 rounded-full" src="/a/{thread.first.member_id}.png" alt=""><div class="flex-1">
<a class="text-base font-semibold" href="{self.thread_url(thread, 1)}">{thread.title}</a>
<div class="text-sm text-gray-500">{self.chip(thread)} {member(thread.last)}
{"replied" if thread.replies else "started"} {stamp(thread.last.date)}</div></div>
<span class="text-sm tabular-nums">{thread.replies}</span></div>"""

        rows = each(row, page.items) or '<p class="py-12 text-center">Nothing here yet.</p>'
        return f'<div class="divide-y">{rows}</div>{when(page.next, BUTTON + "Older</a></div>")}'

    def thread_page(self, thread, page):
        def card(post):
            quote = '<blockquote class="border-l-4 pl-3 text-gray-500">{words}</blockquote>'
            badge = '<span class="rounded bg-gray-200 px-1 text-xs">OP</span>'
            own = post.author == thread.first.author
            return f"""<div class="flex gap-3 rounded-lg bg-white p-4{" ring-1" * own}">
<img class="h-9 w-9 rounded-full" src="/a/{post.member_id}.png" alt=""><div class="flex-1">
<div class="flex gap-2 text-sm">{member(post)}{badge * own}
<span class="text-gray-500">{stamp(post.date)}</span></div>
<div class="mt-2 space-y-2 leading-6">{self.quote(post, quote)}{self.paragraphs(post)}</div>
<div class="mt-2 flex gap-4 text-xs text-gray-500"><button>Like · {post.id % 6}</button>
<button>Reply</button><button>Share</button></div></div></div>"""

        return f"""<div class="mb-4">{self.chip(thread)}</div>
<div class="space-y-4">{each(card, page.items)}</div>{when(page.next, BUTTON + "Next</a></div>")}"""
