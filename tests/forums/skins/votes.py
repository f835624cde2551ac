"""A question-and-answer site: vote counts before titles, and comments under the answers."""

from urllib.parse import quote_plus

from tests.forums.skin import divide, each, slug, when
from tests.forums.themed import Themed, ago, heading


def voting(post):
    votes = post.id * 7 % 11
    return f"""<div class="q-voting" id="voting_{post.id}"><div class="q-vote-buttons">
<input title="Click to vote up" type="submit" value="+" class="q-vote-up">
<input title="Click to vote down" type="submit" value="&ndash;" class="q-vote-down"></div>
<span class="q-netvote"><span class="q-netvote-data">{f"+{votes}" if votes else 0}</span>
<span class="q-netvote-pad"> vote{"s" * (votes != 1)}</span></span></div>"""


def user(name):
    return f'<a href="/user/{quote_plus(name)}" class="q-user-link url nickname">{name}</a>'


class Votes(Themed):
    guests = True
    nesting = 1
    other_pages = r"/(user|login|register|ask|feedback|search|feed)"

    def board_url(self, board, n):
        return f"/questions/{slug(board.name)}" + (f"?start={(n - 1) * 10}" if n > 1 else "")

    def thread_url(self, thread, n):
        start = f"?start={(n - 1) * 10}" if n > 1 else ""
        return f"/{thread.first.id}/{slug(thread.title)}{start}"

    def pages_of(self, thread):
        """Only answers count towards a page. The question heads every page."""
        return divide(self.answers(thread), self.posts_per_page, self.thread_url, thread)

    def answers(self, thread):
        return [post for post in thread.posts[1:] if post.reply_to is None]

    def tag(self, tag):
        url = self.tagged(f"/tag/{slug(tag)}", tag)
        return f'<li class="q-tag-item"><a href="{url}" class="q-tag-link">{tag.lower()}</a></li>'

    def frame(self, title, body, board):
        def category(board):
            return f"""<li class="q-nav-cat-item"><a href="{self.board_url(board, 1)}"
title="{board.description}">{board.name}</a> <span class="q-nav-cat-note">({len(board.threads)})
</span></li>"""

        def leader(member):
            return f"<tr><td>{user(member.name)}</td><td>{member.posts * 10:,} points</td></tr>"

        hot = self.thread_list("/hot", "Hot questions", self.popular[:10])
        silent = [thread for thread in self.latest if not thread.replies]
        unanswered = self.thread_list("/unanswered", "Unanswered questions", silent)
        return f"""<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<title>{heading(title, board, "Ask a Woodworker", " - ")}</title>
<script>var site_root = '/', request = '';</script></head><body class="q-body-js-off">
<div id="q-topbar" class="clearfix"><div class="q-account-wrapper">
<div id="q-account-toggle">Login</div><div class="q-account-items" style="display:none">
<form action="/login" method="post"><input name="handle" placeholder="Email or Username">
<input type="password" name="password"><label><input type="checkbox">Remember</label>
<input type="submit" value="Login"></form><a href="/register">Register</a></div></div>
<div class="q-logo"><a href="/">Ask a Woodworker</a></div><div class="q-nav-main"><ul>
<li><a href="{self.alias("/questions", "/")}">Questions</a></li><li><a href="{hot}">Hot!</a></li>
<li><a href="{unanswered}">Unanswered</a></li><li><a href="/users">Users</a></li>
<li><a href="/ask">Ask a Question</a></li></ul></div></div><div class="q-body-wrapper">
<div class="q-main-wrapper"><div class="q-main">{body}</div><div class="q-sidepanel">
<div class="q-search"><form action="/search"><input name="q"><input type="submit" value="Search">
</form></div><div class="q-sidebar">Welcome to Ask a Woodworker, where you can put a question about
tools or timber and have it answered by other members of the community.</div>
<div class="q-widget"><p><b>{len(self.threads)}</b> questions</p><p><b>{len(self.members)}</b> users
</p></div><div class="q-widget"><h2>Categories</h2><ul class="q-nav-cat-list">
<li><a href="/questions">All categories</a></li>{each(category, self.boards)}</ul></div>
<div class="q-widget"><h2>Most popular tags</h2><ul>{each(self.tag, self.tags)}</ul></div>
<div class="q-widget"><h2>Top users, April 2025</h2><table>{each(leader, self.online)}</table></div>
</div></div></div><div class="q-footer"><a href="/feedback">Send feedback</a>
<a href="/feed/questions.rss">Recent questions</a></div>
<div style="position:absolute; left:-9999px"><span id="q-waiting">...</span></div></body></html>"""

    def meta(self, post, verb, url, where=""):
        member, who = self.members.get(post.author), post.author
        if member:
            who = f"""<span class="vcard author">{user(member.name)}</span>
<span class="q-who-title">{member.rank}</span>
<span class="q-who-points">(<span>{member.posts * 10:,}</span> points)</span>"""
        return f"""<span class="q-avatar-meta"><span class="q-meta">
<a href="{url}" class="q-what">{verb}</a> <span class="q-when"><span class="published">
<span class="value-title" title="{post.date:%Y-%m-%dT%H:%M:%S}+0000"></span>{ago(post.date)}</span>
</span> {where} <span class="q-who"><span class="q-who-pad">by </span>
<span class="q-who-data">{who}</span></span></span></span>"""

    def asked(self, thread):
        board = self.board_of(thread)
        where = f"""<span class="q-where">in
<a href="{self.board_url(board, 1)}" class="q-category-link">{board.name}</a></span>"""
        return self.meta(thread.first, "asked", self.thread_url(thread, 1), where)

    def pager(self, page):
        item = '<li class="q-page-links-item">{}</li>'
        numbers = page.numbers(
            item.format('<a href="{url}" class="q-page-link">{n}</a>'),
            item.format('<span class="q-page-selected">{n}</span>'),
            item.format("..."),
            2,
        )
        back = when(page.previous, item.format('<a href="{}">&laquo; prev</a>'))
        onward = when(page.next, item.format('<a href="{}">next &raquo;</a>'))
        links = f"<span>Page:</span><ul>{back}{numbers}{onward}</ul>"
        return numbers and f'<div class="q-page-links">{links}</div>'

    def listing(self, title, page):
        def item(thread):
            count = len(self.answers(thread))
            return f"""<div class="q-list-item" id="q{thread.first.id}"><div class="q-item-stats">
{voting(thread.first)}<span class="q-a-count"><span>{count}</span>
<span>answer{"s" * (count != 1)}</span></span><span class="q-view-count"><span>{thread.views}</span>
<span>views</span></span></div><div class="q-item-main"><div class="q-item-title">
<a href="{self.thread_url(thread, 1)}"><span>{thread.title}</span></a></div>{self.asked(thread)}
<div class="q-item-tags"><ul>{self.tag(thread.tag)}</ul></div></div><div class="clear"></div>
</div>"""

        return f"""<div class="q-main-heading"><h1>{title}</h1></div><form method="post">
<div class="q-list">{each(item, page.items) or "No questions found"}</div></form>{self.pager(page)}
<div class="q-suggest-next">Help get things started by <a href="/ask">asking a question</a>.
</div>"""

    def home(self):
        return self.feed(
            lambda n: f"/questions?start={(n - 1) * 10}" if n > 1 else "/",
            lambda page: self.listing("Recent questions", page),
        )

    def board_page(self, board, page):
        return self.listing(f"Recent questions in {board.name}", page)

    def thread_page(self, thread, page):
        def show(post, kind):
            url = f"{self.thread_url(thread, 1)}?show={post.id}"
            return f"{self.alias(url, page.urls[page.number - 1])}#{kind}{post.id}"

        def comment(post):
            return f"""<div class="q-c-list-item hentry comment" id="c{post.id}">
<div class="q-c-item-content"><div class="entry-content">{self.words(post)}</div></div>
<div class="q-c-item-footer">{self.meta(post, "commented", show(post, "c"))}
<button title="Reply to this comment">reply</button></div></div>"""

        def answer(post):
            comments = each(comment, [one for one in thread.posts if one.reply_to == post.id])
            best = post.position == 2 and thread.tag == "Solved"
            return f"""<div class="q-a-list-item hentry answer{" selected" * best}" id="a{post.id}">
<form method="post">{voting(post)}</form><div class="q-a-item-main">
{'<div class="q-a-selected-text">Best answer</div>' * best}<div class="q-a-item-content">
<div class="entry-content">{self.quote(post, "<blockquote>{words}</blockquote>")}
{self.paragraphs(post)}</div></div>{self.meta(post, "answered", show(post, "a"))}
<div class="q-a-item-buttons"><button>ask related question</button><button>comment</button></div>
<div class="q-a-item-c-list">{comments}</div><div class="q-c-form" style="display:none">
<h2>Please <a href="/login">log in</a> or <a href="/register">register</a> to add a comment.</h2>
</div></div></div>"""

        def related(other):
            return f"""<div class="q-list-item">
<div class="q-item-stats">{voting(other.first)}</div>
<div class="q-item-main"><div class="q-item-title">
<a href="{self.thread_url(other, 1)}">{other.title}</a></div>{self.asked(other)}</div></div>"""

        count = len(self.answers(thread))
        return f"""<div class="q-main-heading"><h1><a href="{self.thread_url(thread, 1)}">
<span class="entry-title">{thread.title}</span></a></h1></div>
<div class="q-view hentry question" id="q{thread.first.id}"><form method="post">
{voting(thread.first)}<span class="q-view-count">{thread.views} views</span></form>
<div class="q-view-main"><div class="q-view-content"><div class="entry-content">
{self.paragraphs(thread.first)}</div></div><div class="q-view-tags"><ul>{self.tag(thread.tag)}</ul>
</div>{self.asked(thread)}<div class="q-view-buttons"><button>answer</button>
<button>comment</button></div></div></div><div class="q-a-form" id="anew" style="display:none">
<h2>Your answer</h2><form method="post"><textarea name="content"></textarea><p>Privacy: your email
address will only be used for sending these notifications.</p><input type="submit"
value="Add answer"></form></div><div class="q-part-a-list"><h2>{count} Answer{"s" * (count != 1)}
</h2><div class="q-a-list">{each(answer, page.items)}</div></div>{self.pager(page)}
<div class="q-widget"><h2>Related questions</h2>{each(related, self.similar(thread))}</div>"""
