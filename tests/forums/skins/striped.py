"""A PHP board of about 2006: alternating rows, session ids, and an announcement in every board."""

from html import escape

from tests.forums.skin import Skin, days_ago, each, when

SID = "s=9f2c41d07be35a6688c1e0d4a7b3f512"
CATEGORIES = ("General", "Gallery", "Marketplace", "Community")


def stamp(date):
    day = {0: "<b>Today</b>", 1: "<b>Yesterday</b>"}.get(days_ago(date), f"{date:%a %b %d, %Y}")
    return f"{day} at {date:%I:%M %p}"


def href(url):
    return escape(f".{url.removeprefix('/board')}{'&' if '?' in url else '?'}{SID}")


def member(post):
    return f'<a href="{href(f"/board/user.php?u={post.member_id}")}">{post.author}</a>'


class Striped(Skin):
    start = "/board/index.php"
    ignored = ("s",)
    other_pages = r"/board/(user|login|search|faq|write)\.php"

    def board_url(self, board, n):
        return f"/board/list.php?f={board.id}" + (f"&start={(n - 1) * 10}" if n > 1 else "")

    def thread_url(self, thread, n):
        url = f"/board/topic.php?f={self.board_of(thread).id}&t={thread.id}"
        return url + (f"&start={(n - 1) * 10}" if n > 1 else "")

    def frame(self, title, body, board):
        self.alias("/board/", self.start)
        trail = (
            f' -&gt; <a href="{href(self.board_url(board, 1))}">{board.name}</a>' if board else ""
        )
        return f"""<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
<html><head><title>The Joinery :: {title or "Index"}</title></head><body>
<table width="100%"><tr><td class="shell"><span class="sitename">The Joinery</span>
<div class="small"><a href="faq.php?{SID}">FAQ</a> <a href="search.php?{SID}">Search</a>
<a href="user.php?{SID}">Memberlist</a> <a href="login.php?{SID}">Log in</a></div>
<p class="small">The time now is Sun Apr 20, 2025 4:30 pm</p>
<span class="nav"><a href="{href(self.start)}">Forum Index</a>{trail}</span>{body}
<p class="small">You <b>cannot</b> post new topics in this forum<br>
You <b>cannot</b> reply to topics in this forum<br>You <b>cannot</b> vote in polls</p>
<div class="legal">All times are UTC. &copy; 2006 The Joinery</div>
</td></tr></table></body></html>"""

    def last_post(self, thread):
        url = f"/board/topic.php?p={thread.last.id}"
        self.alias(url, self.post_url(thread, thread.last))
        return f"""{stamp(thread.last.date)}<br>{member(thread.last)}
<a href="{href(url)}#p{thread.last.id}"><img src="img/go.gif" alt="View latest post"></a>"""

    def home(self):
        def rows(board):
            category = f"{self.start}?c={board.id}"
            self.alias(category, self.start)
            latest = [thread for thread in self.latest if thread.board == board.name]
            return f"""<tr><td class="band" colspan="4">
<a href="{href(category)}">{CATEGORIES[board.id - 2]}</a></td></tr>
<tr><td class="row1"><a class="big" href="{href(self.board_url(board, 1))}">{board.name}</a><br>
<span class="small">{board.description}</span></td><td class="row2">{len(board.threads)}</td>
<td class="row2">{board.post_count}</td>
<td class="row2 small">{self.last_post(latest[0]) if latest else "No posts"}</td></tr>"""

        online = ", ".join(dict.fromkeys(member(thread.last) for thread in self.latest[:6]))
        return f"""<table class="grid"><tr><th>Forum</th><th>Topics</th><th>Posts</th>
<th>Last Post</th></tr>{each(rows, self.boards)}</table>
<table class="grid"><tr><td class="band">Who is Online</td></tr><tr><td class="row1 small">
Most users ever online was 88 on Mon Jan 08, 2007 9:12 pm<br>Members: {online}</td></tr></table>"""

    def pager(self, page):
        numbers = page.numbers(f'<a href="{{url}}&amp;{SID}">{{n}}</a>', "<b>{n}</b>", "...")
        onward = f' <a href="{href(page.next)}">Next</a>' if page.next else ""
        return f"""<table width="100%"><tr><td class="nav">Page <b>{page.number}</b> of
<b>{len(page.urls)}</b></td><td class="nav">{numbers and "Goto page "}{numbers}{onward}</td></tr>
</table>"""

    def board_page(self, board, page):
        def row(thread):
            url, label = f"/board/topic.php?f={board.id}&t={thread.id}", ""
            if thread is self.announcement:
                self.alias(url, self.thread_url(thread, 1))
                label = "<b>Announcement:</b> "
            pages = self.pages_of(thread)[0].numbers(*['<a href="{url}">{n}</a>'] * 2, "...")
            return f"""<tr><td class="row1">{label}
<a class="big" href="{href(url)}">{thread.title}</a>
{pages and f'<br><span class="small">[ Goto page: {pages} ]</span>'}</td>
<td class="row2">{thread.replies}</td><td class="row3">{member(thread.first)}</td>
<td class="row2">{thread.views}</td><td class="row3 small">{self.last_post(thread)}</td></tr>"""

        ordinary = [thread for thread in page.items if thread is not self.announcement]
        return f"""<h2>{board.name}</h2><table class="grid"><tr><th>Topics</th><th>Replies</th>
<th>Author</th><th>Views</th><th>Last Post</th></tr>{row(self.announcement)}
<tr><td class="band" colspan="5">Topics</td></tr>{each(row, ordinary)}</table>{self.pager(page)}"""

    def thread_page(self, thread, page):
        def rows(post):
            shade = f"row{2 - post.position % 2}"
            link = self.alias(f"/board/topic.php?p={post.id}", self.post_url(thread, post))
            quote = """<table width="90%"><tr><td class="small"><b>{author} wrote:</b></td></tr>
<tr><td class="quote">{words}</td></tr></table>"""
            return f"""<tr class="{shade}"><td width="150" valign="top"><a name="p{post.id}"></a>
<b>{member(post)}</b><br><span class="small">Joined: 1{post.member_id} Feb 2008<br>
Posts: {post.member_id * 173}<br>Location: Shropshire</span></td><td valign="top">
<div class="small"><a href="{link}#p{post.id}"><img src="img/page.gif" alt="Post"></a>
Posted: {stamp(post.date)} &nbsp; Post subject: {"Re: " * (post.position > 1)}{thread.title}</div>
<hr><div class="text">{self.quote(post, quote)}{self.words(post)}
{when(post.signature, "<br>_________________<br>{}")}</div></td></tr>
<tr class="{shade}"><td><a href="#top">Back to top</a></td><td>
<a href="write.php?quote={post.id}&amp;{SID}"><img src="img/quote.gif" alt="Quote"></a></td></tr>
<tr><td class="gap" colspan="2"><img src="img/dot.gif" alt=""></td></tr>"""

        url = self.thread_url(thread, 1)
        following = self.threads[(self.threads.index(thread) + 1) % len(self.threads)]
        onward = self.redirect(f"{url}&view=next", self.thread_url(following, 1))
        return f"""<h2><a href="{href(url)}">{thread.title}</a></h2>{self.pager(page)}
<table class="grid"><tr><td class="band" colspan="2">
<a href="{self.print_view(f"{url}&view=print", thread)}">Print view</a> ::
<a href="{onward}">Next topic</a></td></tr><tr><th>Author</th><th>Message</th></tr>
{each(rows, page.items)}</table>{self.pager(page)}"""
