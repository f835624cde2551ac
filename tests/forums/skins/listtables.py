"""A blog's forum plug-in: tables made of nested lists with header and footer rows, and widgets."""

from tests.forums.content import ANNOUNCEMENT_ID
from tests.forums.skin import each, slug, when
from tests.forums.themed import Themed, ago, heading

ARTICLES = ("Five planes worth restoring", "A week of dovetails", "What I learned from green oak")


def stamp(date):
    clock = f"{date.hour % 12 or 12}:{date:%M} {'am' if date.hour < 12 else 'pm'}"
    return f"{date:%B} {date.day}, {date.year} at {clock}"


def author(name, size):
    return f"""<a href="/forums/users/{slug(name)}/" title="View {name}&#039;s profile"
class="fp-author-link"><span class="fp-author-avatar"><img alt="" class="avatar photo"
src="/avatars/{slug(name)}.png" width="{size}"></span><span class="fp-author-name">{name}</span></a>
"""


def cells(*texts):
    return "".join(f'<li class="fp-column-{n}">{text}</li>' for n, text in enumerate(texts, 1))


def table(kind, titles, rows, footer="&nbsp;"):
    return f"""<ul class="fp-{kind}"><li class="fp-header">{titles}</li>
<li class="fp-body">{rows}</li><li class="fp-footer"><div class="tr">{footer}</div></li></ul>"""


def widget(title, body):
    return f'<section class="widget"><h2 class="widget-title">{title}</h2>{body}</section>'


class Listtables(Themed):
    start = "/forums/"
    threads_per_page = 15
    posts_per_page = 15
    other_pages = r"/($|forums/(users|search)/|(blog|shop|about|classes|account|20\d\d)/)"

    def board_url(self, board, n):
        return f"/forums/forum/{slug(board.name)}/" + (f"page/{n}/" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/forums/topic/{slug(thread.title)}/" + (f"page/{n}/" if n > 1 else "")

    def permalink(self, thread, post):
        return f"{self.post_url(thread, post)}#post-{post.id}"

    def sidebar(self):
        def reply(thread):
            return f"""<li>{author(thread.last.author, 14)} on <a class="fp-reply-topic-title"
href="{self.permalink(thread, thread.last)}">{thread.title}</a><div>{ago(thread.last.date)}</div>
</li>"""

        def article(title):
            return f"""<li><a href="/2025/03/{slug(title)}/">{title}</a>
<span class="post-date">March {len(title)}, 2025</span></li>"""

        def month(pair):
            return f'<li><a href="/2025/0{pair[0]}/">{pair[1]} 2025</a></li>'

        def entry(board):
            return f'<li><a href="{self.board_url(board, 1)}">{board.name}</a></li>'

        login = """<form method="post" action="/account/login/"><label>Username:</label>
<input name="log"><label>Password:</label><input type="password" name="pwd"><label>
<input type="checkbox"> Keep me signed in</label><button>Log In</button>
<a href="/account/register/">Register</a> <a href="/account/lost/">Lost Password</a></form>"""
        totals = f"""<dl><dt>Registered Users</dt><dd>{len(self.members)}</dd><dt>Topics</dt>
<dd>{len(self.threads)}</dd><dt>Replies</dt><dd>{self.post_count - len(self.threads)}</dd></dl>"""
        months = each(month, enumerate(("January", "February", "March"), 1))
        return (
            widget("Members", login)
            + widget("Forums", f"<ul>{each(entry, self.boards)}</ul>")
            + widget("Recent Replies", f"<ul>{each(reply, self.latest[:5])}</ul>")
            + widget("From the Blog", f"<ul>{each(article, ARTICLES)}</ul>")
            + widget("Archives", f"<ul>{months}</ul>")
            + widget("Forum Statistics", totals)
        )

    def frame(self, title, body, board):
        trail = ""
        if board and title != board.name:
            trail = f'<a href="{self.board_url(board, 1)}">{board.name}</a> &rsaquo; '
        return f"""<!DOCTYPE html><html lang="en-US" class="no-js"><head><meta charset="UTF-8">
<title>{heading(title, board, "The Patient Joiner", " &#8211; ")}</title>
<link rel="stylesheet" href="/content/plugins/forum/forum.min.css?ver=2.6"></head>
<body class="forum-page single has-sidebar"><div id="page" class="site">
<a class="skip-link screen-reader-text" href="#content">Skip to content</a><header id="masthead">
<p class="site-title"><a href="/" rel="home">The Patient Joiner</a></p>
<p class="site-description">Slow woodwork for busy people</p><nav id="site-navigation">
<button class="menu-toggle">Menu</button><ul class="menu"><li class="menu-item">
<a href="/blog/">Blog</a></li><li class="menu-item menu-item-has-children">
<a href="/classes/">Classes</a><ul class="sub-menu"><li><a href="/classes/beginners/">Beginners</a>
</li><li><a href="/classes/chairs/">Chair making</a></li></ul></li>
<li class="menu-item current-menu-item"><a href="/forums/">Forums</a></li>
<li class="menu-item"><a href="/shop/">Shop</a></li></ul></nav></header>
<div id="content" class="site-content"><main id="main"><article class="post-0 type-page hentry">
<header class="entry-header"><h1 class="entry-title">{title or "Forums"}</h1></header>
<div class="entry-content"><div id="fp-forums"><form role="search" action="/forums/search/">
<label class="screen-reader-text">Search for:</label><input name="s"><input type="submit"
value="Search"></form><div class="fp-breadcrumb"><p><a href="/">Home</a> &rsaquo;
<a href="/forums/">Forums</a> &rsaquo; {trail}<span>{title}</span></p></div>{body}</div></div>
</article></main><aside id="secondary" class="widget-area">{self.sidebar()}</aside></div>
<footer id="colophon">&copy; 2025 The Patient Joiner. Times are UTC.
<a href="/about/privacy/">Privacy Policy</a></footer></div><div id="cookie-notice" role="dialog">
We use cookies to give you the best experience on our website. If you carry on we will assume that
you are happy with it. <a href="#" class="button">Ok</a></div></body></html>"""

    def freshness(self, thread):
        if thread is None:
            return "No Topics"
        return f"""<a href="{self.permalink(thread, thread.last)}"
title="Reply To: {thread.title}">{ago(thread.last.date)}</a><p class="fp-topic-meta">
<span class="fp-freshness-author">{author(thread.last.author, 14)}</span></p>"""

    def home(self):
        def row(board):
            info = f"""<a class="fp-forum-title" href="{self.board_url(board, 1)}">{board.name}</a>
<div class="fp-forum-content">{board.description}</div>"""
            last = self.freshness(self.freshest(board))
            return f"""<ul id="fp-forum-{board.id}" class="post-{board.id} forum type-forum hentry">
{cells(info, len(board.threads), board.post_count, last)}</ul>"""

        titles = f'<ul class="forum-titles">{cells("Forum", "Topics", "Posts", "Last Post")}</ul>'
        return table("forums", titles, each(row, self.boards))

    def pager(self, page, noun, size, total):
        first = (page.number - 1) * size + 1
        numbers = page.numbers(
            '<a class="page-numbers" href="{url}">{n}</a>',
            '<span aria-current="page" class="page-numbers current">{n}</span>',
        )
        return f"""<div class="fp-pagination"><div class="fp-pagination-count">Viewing
{len(page.items)} {noun} - {first} through {first + len(page.items) - 1} (of {total} total)</div>
<div class="fp-pagination-links">
{when(page.previous, '<a class="prev page-numbers" href="{}">&larr;</a>')}{numbers}
{when(page.next, '<a class="next page-numbers" href="{}">&rarr;</a>')}</div></div>"""

    def board_page(self, board, page):
        def row(thread):
            pages = self.later_pages(thread, '<a class="page-numbers" href="{url}">{n}</a>')
            info = f"""<a class="fp-topic-permalink" href="{self.thread_url(thread, 1)}">
{thread.title}</a>{pages and f'<span class="fp-topic-pagination">{pages}</span>'}
<p class="fp-topic-meta"><span>Started by: {author(thread.first.author, 14)}</span></p>"""
            voices = len({post.author for post in thread.posts})
            return f"""<ul id="fp-topic-{thread.id}" class="loop-item-{page.items.index(thread)}
{"sticky" * (thread.id == ANNOUNCEMENT_ID)} post-{thread.id} topic type-topic hentry">
{cells(info, voices, len(thread.posts), self.freshness(thread))}</ul>"""

        notice = '<div class="fp-template-notice"><ul><li>{}</li></ul></div>'
        if not page.items:
            return notice.format("Nobody has started a topic here yet.")
        latest = self.freshest(board) or page.items[0]
        total = len(board.threads) if len(page.urls) > 1 else len(page.items)
        summary = f"""This forum has {total} topics, and was last updated
<a href="{self.permalink(latest, latest.last)}">{ago(latest.last.date)}</a> by
{author(latest.last.author, 14)}."""
        pager = self.pager(page, "topics", self.threads_per_page, total)
        titles = f'<ul class="forum-titles">{cells("Topic", "Voices", "Posts", "Last Post")}</ul>'
        return f"""{notice.format(summary)}{pager}{table("topics", titles, each(row, page.items))}
{pager}{notice.format("You must be logged in to create new topics.")}"""

    def thread_page(self, thread, page):
        def blocks(post):
            member = self.members[post.author]
            kind = "topic" if post.position == 1 else "reply"
            log = f"""<ul class="fp-revision-log"><li>This {kind} was modified 1 hour ago by
{author(post.author, 14)}.</li></ul>"""
            return f"""<div id="post-{post.id}" class="fp-reply-header"><div class="fp-meta">
<span class="fp-reply-post-date">{stamp(post.date)}</span>
<a href="{self.permalink(thread, post)}" class="fp-reply-permalink">#{post.id}</a>
<span class="fp-admin-links"><a href="#new-post">Reply</a> | <a href="#new-post">Quote</a></span>
</div></div><div class="loop-item-{page.items.index(post)} user-id-{member.id}
{"odd" if post.position % 2 else "even"} post-{post.id} {kind} type-{kind} hentry">
<div class="fp-reply-author">{author(member.name, 80)}<div class="fp-author-role">{member.rank}
</div><div class="fp-user-counts">Replies: {member.posts}<br>Member since {member.joined:%B %Y}
</div></div><div class="fp-reply-content">
{self.quote(post, "<blockquote><p><strong>{author} wrote:</strong> {words}</p></blockquote>")}
{self.paragraphs(post)}{log * (post.id % 11 == 0)}
{when(post.signature, '<div class="fp-signature">{}</div>')}</div></div>"""

        titles = (
            '<div class="fp-reply-author">Author</div><div class="fp-reply-content">Posts</div>'
        )
        tag = self.tagged(f"/forums/topic-tag/{slug(thread.tag)}/", thread.tag)
        pager = self.pager(page, "posts", self.posts_per_page, len(thread.posts))
        return f"""<div class="fp-topic-tags"><p>Tagged: <a href="{tag}" rel="tag">{thread.tag}</a>
</p></div><div class="fp-template-notice info"><ul><li>This topic has {thread.replies} replies, and
was last updated <a href="{self.permalink(thread, thread.last)}">{ago(thread.last.date)}</a> by
{author(thread.last.author, 14)}.</li></ul></div>{pager}
{table("replies", titles, each(blocks, page.items), titles)}{pager}<div class="fp-reply-form">
<form id="new-post" method="post"><fieldset><legend>Reply To: {thread.title}</legend>
<div class="fp-template-notice"><ul><li>Replies from visitors are held until a moderator has read
them, which can take a day or two.</li></ul></div><p><label>Name (required):</label><input></p>
<p><label>Mail (will not be published) (required):</label><input></p><textarea rows="12"></textarea>
<button type="submit">Submit</button></fieldset></form></div>"""
