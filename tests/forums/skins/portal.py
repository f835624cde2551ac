"""A club's news site with a forum in its menu: day-first dates, guests, and posts in two blocks."""

from tests.forums.skin import Skin, each, slug, when

NEWS = ("Spring show results", "New lathe installed", "Subscriptions are due", "Sawmill visit")
STORY = "The committee thanks everyone who helped. A full report is in this month's newsletter."


def stamp(date):
    return f"{date:%d/%m/%Y} at {date:%H:%M}"


def member(post):
    if post.member_id is None:
        return f"<span>{post.author}</span>"
    return f'<a href="/community/users/{slug(post.author)}/">{post.author}</a>'


class Portal(Skin):
    posts_per_page = 15
    guests = True
    other_pages = r"/(about|events|gallery|contact|login|community/users)/"

    def board_url(self, board, n):
        return f"/community/forum/{board.slug}/" + (f"page/{n}/" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/community/topic/{slug(thread.title)}/" + (f"page/{n}/" if n > 1 else "")

    def list_pages(self):
        def story(title):
            body = f"<p>Published 02/04/2025 by the Secretary</p><p>{STORY}</p>"
            url = self.extra(f"/2025/04/{slug(title)}/", self.frame(title, body, None))
            return f"""<div class="post hentry"><h2><a href="{url}">{title}</a></h2>{body}
<a href="{url}">Read more</a></div>"""

        return {
            "/": self.frame("", each(story, NEWS), None),
            "/community/": self.frame("Forum", self.home(), None),
            **self.board_pages(),
        }

    def frame(self, title, body, board):
        trail = ""
        if board:
            trail = f"""<p class="crumbs"><a href="/">Home</a> › <a href="/community/">Forum</a> ›
<a href="{self.board_url(board, 1)}">{board.name}</a></p>"""
        return f"""<!DOCTYPE html><html lang="en-GB"><head><meta charset="UTF-8">
<title>{when(title, "{} – ")}Wexcombe Woodworkers</title></head><body class="page has-sidebar">
<div id="masthead"><p class="site-title">Wexcombe Woodworkers</p><ul id="primary-menu">
<li><a href="/">Home</a></li><li><a href="/about/">About us</a></li>
<li><a href="/events/">Events</a></li><li><a href="/gallery/">Gallery</a></li>
<li><a href="/community/">Forum</a></li><li><a href="/contact/">Contact</a></li></ul></div>
<div id="primary"><h1 class="entry-title">{title or "Club news"}</h1>
<div class="entry-content">{trail}{body}</div></div>
<div id="secondary"><div class="widget"><h3>Coming up</h3><ul>
<li><a href="/events/turning/">Turning evening</a> 06/05/2025</li>
<li><a href="/events/sale/">Tool sale</a> 17/05/2025</li>
<li><a href="/events/agm/">Annual meeting</a> 03/06/2025</li></ul></div></div>
<div id="colophon">© 2025 Wexcombe Woodworkers. <a href="/login/">Log in</a></div></body></html>"""

    def home(self):
        def row(board):
            return f"""<ul class="forum"><li class="info">
<a href="{self.board_url(board, 1)}">{board.name}</a><div>{board.description}</div></li>
<li class="count">{len(board.threads)}</li><li class="count">{board.post_count}</li></ul>"""

        head = "<ul><li>Forum</li><li>Topics</li><li>Posts</li></ul>"
        return f'<ul class="forums"><li>{head}</li><li>{each(row, self.boards)}</li></ul>'

    def pager(self, page):
        numbers = page.numbers('<a href="{url}">{n}</a>', '<span class="current">{n}</span>', "…")
        return f"""<div class="links">{numbers} {when(page.next, '<a href="{}">→</a>')}</div>"""

    def board_page(self, board, page):
        def row(thread):
            last = f"{self.post_url(thread, thread.last)}#post-{thread.last.id}"
            return f"""<ul class="topic topic-{thread.id} {"odd" if thread.id % 2 else "even"}">
<li class="info"><a href="{self.thread_url(thread, 1)}">{thread.title}</a>
<p>Started by: {member(thread.first)}</p></li><li class="count">{len(thread.posts)}</li>
<li class="fresh"><a href="{last}">{stamp(thread.last.date)}</a><p>{member(thread.last)}</p></li>
</ul>"""

        head = "<ul><li>Topic</li><li>Posts</li><li>Last post</li></ul>"
        rows = each(row, page.items) or "No topics were found here."
        return f'<ul class="topics"><li>{head}</li><li>{rows}</li></ul>{self.pager(page)}'

    def thread_page(self, thread, page):
        def blocks(post):
            kind = "topic" if post.position == 1 else "reply"
            quote = "<blockquote><cite>{author} wrote:</cite><p>{words}</p></blockquote>"
            return f"""<div class="entry-head" id="post-{post.id}"><span>{stamp(post.date)}</span>
<a href="{self.post_url(thread, post)}#post-{post.id}">#{post.id}</a></div>
<div class="{kind} post-{post.id} {"odd" if post.position % 2 else "even"}">
<div class="who"><img src="/avatar/{post.member_id or 0}.png" alt="">{member(post)}
<div class="role">{"Participant" if post.member_id else "Guest"}</div></div>
<div class="what">{self.quote(post, quote)}{self.paragraphs(post)}
{when(post.signature, '<div class="sig"><hr>{}</div>')}</div></div>"""

        return f"""<p class="notice">This topic has {thread.replies} replies and was last updated
{stamp(thread.last.date)} by {member(thread.last)}.</p>{self.pager(page)}
<div class="replies">{each(blocks, page.items)}</div>{self.pager(page)}
<p class="notice">You must be logged in to reply to this topic.</p>"""
