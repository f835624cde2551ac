"""Semantic HTML5 with <time>, slugs and /page-2, prefixes that are links, and similar threads."""

from tests.forums.skin import Skin, each, slug, when


def stamp(date):
    return f'<time datetime="{date:%Y-%m-%dT%H:%M:%S}+00:00">{date:%b} {date.day}, {date:%Y}</time>'


def member(post):
    return f'<a href="/members/{slug(post.author)}.{post.member_id}/">{post.author}</a>'


class Semantic(Skin):
    threads_per_page = 20
    posts_per_page = 20
    other_pages = r"/(members|account|search|help)/"

    def board_url(self, board, n):
        return f"/forums/{board.slug}.{board.id}/" + (f"page-{n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/threads/{slug(thread.title)}.{thread.id}/" + (f"page-{n}" if n > 1 else "")

    def frame(self, title, body, board):
        trail = f'<li><a href="{self.board_url(board, 1)}">{board.name}</a></li>' if board else ""
        return f"""<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<title>{when(title, "{} | ")}Grain Guild</title></head><body>
<header><a href="/">Grain Guild</a><nav><ul><li><a href="/">Forums</a></li>
<li><a href="/search/new">What's new</a></li><li><a href="/members/">Members</a></li>
<li><a href="/account/login">Log in</a></li></ul></nav></header>
<nav aria-label="Breadcrumb"><ol><li><a href="/">Forums</a></li>{trail}</ol></nav>
<main><header><h1>{title or "Forum list"}</h1></header>{body}</main>
<aside><h2>Latest posts</h2><ul>{each(self.teaser, self.latest[:5])}</ul></aside>
<div role="dialog"><p>This site uses cookies to keep you logged in if you register.</p>
<a href="/account/cookies">Accept</a></div>
<footer><a href="/help/terms">Terms and rules</a> <a href="/help/privacy">Privacy</a></footer>
</body></html>"""

    def latest_link(self, thread):
        target = f"{self.post_url(thread, thread.last)}#post-{thread.last.id}"
        return self.redirect(self.thread_url(thread, 1) + "latest", target)

    def teaser(self, thread):
        return f"""<li><a href="{self.latest_link(thread)}">{thread.title}</a>
<small>{member(thread.last)} {stamp(thread.last.date)}</small></li>"""

    def home(self):
        def node(board):
            return f"""<article class="node"><h3>
<a href="{self.board_url(board, 1)}">{board.name}</a></h3><p>{board.description}</p>
<dl><dt>Threads</dt><dd>{len(board.threads)}</dd><dt>Messages</dt><dd>{board.post_count}</dd></dl>
<ul>{each(self.teaser, board.threads[:1])}</ul></article>"""

        return f"""<section><h2>Making</h2>{each(node, self.boards[:2])}</section>
<section><h2>Community</h2>{each(node, self.boards[2:])}</section>"""

    def pager(self, page):
        current = '<li aria-current="page"><a href="{url}">{n}</a></li>'
        numbers = page.numbers('<li><a href="{url}">{n}</a></li>', current, "<li>…</li>")
        return f"""<nav aria-label="Pages">{when(page.previous, '<a rel="prev" href="{}">Prev</a>')}
<ul>{numbers}</ul>{when(page.next, '<a rel="next" href="{}">Next</a>')}</nav>"""

    def row(self, thread):
        prefix = self.tagged(f"/prefixes/{slug(thread.tag)}/", thread.tag)
        return f"""<article class="thread"><h3><a class="label" href="{prefix}">{thread.tag}</a>
<a href="{self.thread_url(thread, 1)}">{thread.title}</a></h3>
<p>{member(thread.first)} · {stamp(thread.first.date)}</p>
<dl><dt>Replies</dt><dd>{thread.replies}</dd><dt>Views</dt><dd>{thread.views}</dd></dl>
<p><a href="{self.latest_link(thread)}">{stamp(thread.last.date)}</a> {member(thread.last)}</p>
</article>"""

    def board_page(self, board, page):
        by_replies = sorted(board.threads, key=lambda thread: -thread.replies)
        order = self.thread_list(self.board_url(board, 1) + "?order=replies", "Top", by_replies)
        rows = each(self.row, page.items) or "<p>There are no threads in this forum.</p>"
        return f'<a href="{order}">Most replies</a><section>{rows}</section>{self.pager(page)}'

    def thread_page(self, thread, page):
        def article(post):
            target = f"{self.post_url(thread, post)}#post-{post.id}"
            link = self.redirect(f"{self.thread_url(thread, 1)}post-{post.id}", target)
            quote = "<blockquote><header>{author} said:</header><p>{words}</p></blockquote>"
            return f"""<article class="message" id="post-{post.id}"><section class="message-user">
<h4>{member(post)}</h4><h5>Well-known member</h5><dl><dt>Joined</dt>
<dd><time datetime="2017-0{post.member_id}-09">2017</time></dd></dl></section>
<div class="message-main"><header><a href="{link}">{stamp(post.date)}</a>
<a href="{link}">#{post.position}</a></header>
<div class="message-body">{self.quote(post, quote)}{self.paragraphs(post)}</div>
{when(post.signature, '<aside class="message-signature">{}</aside>')}
<footer>{f"Reactions: {member(thread.first)} and 2 others" * (post.id % 5 == 2)}
<a href="/account/react?post={post.id}">Like</a></footer></div></article>"""

        return f"""<p>Thread starter {member(thread.first)} · Start date {stamp(thread.first.date)}
</p>{self.pager(page)}<div>{each(article, page.items)}</div>{self.pager(page)}
<section><h2>Similar threads</h2>{each(self.row, self.similar(thread))}</section>"""
