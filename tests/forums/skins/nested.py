"""Replies nested four deep on one page, each with a page of its own, and lists with only "More"."""

from tests.forums.skin import Skin, each, hours_ago, slug, when


def tagline(post):
    hours = hours_ago(post.date)
    age = f"{hours} hours" if hours < 48 else f"{hours // 24} days"
    return f"""<a class="user" href="/u/{slug(post.author)}">{post.author}</a>
<span class="age" title="{post.date:%Y-%m-%d %H:%M:%S} UTC">
{"1 hour" if hours == 1 else age} ago</span>"""


class Nested(Skin):
    posts_per_page = 100
    nesting = 3
    other_pages = r"/(u/|login|vote|reply|guidelines)"

    def board_url(self, board, n):
        return f"/g/{board.slug}/" + (f"?offset={(n - 1) * 10}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/s/{thread.id * 7919:x}/{slug(thread.title).replace('-', '_')}"

    def frame(self, title, body, board):
        group = f'<a href="{self.board_url(board, 1)}">{board.name}</a>' if board else ""
        return f"""<!doctype html><html lang="en"><head><meta charset="utf-8">
<title>{when(title, "{} | ")}shavings</title></head><body><div id="top"><a href="/">shavings</a>
{group} <span class="right"><a href="/login">login</a></span></div><div id="inside">{body}</div>
<div id="bottom"><a href="/guidelines">guidelines</a> | <a href="/u/">users</a></div>
</body></html>"""

    def home(self):
        def item(board):
            return f"""<li><a href="{self.board_url(board, 1)}">{board.name}</a>
<span class="note">{board.description} {len(board.threads)} topics</span></li>"""

        return f'<h1>Groups</h1><ul class="groups">{each(item, self.boards)}</ul>'

    def board_page(self, board, page):
        def item(thread):
            url = self.thread_url(thread, 1)
            count = f"{thread.replies} comments" if thread.replies else "discuss"
            return f"""<li class="story"><a class="up" href="/vote?s={thread.id}">▲</a>
<a class="link" href="{url}">{thread.title}</a><div class="tagline">{thread.id % 17} points by
{tagline(thread.first)} | <a href="{url}#comments">{count}</a></div></li>"""

        more = when(page.next, '<a class="more" href="{}">More</a>')
        return f'<h1>{board.name}</h1><ol class="stories">{each(item, page.items)}</ol>{more}'

    def thread_page(self, thread, page):
        def tree(parent):
            children = [post for post in thread.posts[1:] if post.reply_to == parent]
            return f'<ol class="comments">{each(comment, children)}</ol>' if children else ""

        def comment(post):
            markup = f"""<li id="c_{post.id}"><div class="comment"><div class="tagline">
<a href="#">[-]</a> {tagline(post)} | <a href="/c/{post.id}">link</a></div><div class="md">
{self.quote(post, "<blockquote><p>{words}</p></blockquote>")}{self.paragraphs(post)}</div>
<a class="act" href="/reply?to={post.id}">reply</a></div>{tree(post.id)}</li>"""
            back = f'<a href="{self.thread_url(thread, 1)}">view the rest of the comments</a>'
            alone = f'<h1>{thread.title}</h1>{back}<ol class="comments">{markup}</ol>'
            self.extra(f"/c/{post.id}", self.frame(thread.title, alone, self.board_of(thread)))
            return markup

        return f"""<div class="story" id="s_{thread.first.id}"><h1>{thread.title}</h1>
<div class="tagline">{thread.id % 17} points by {tagline(thread.first)}</div>
<div class="md">{self.paragraphs(thread.first)}</div></div>
<form><textarea disabled placeholder="Log in to comment"></textarea></form>
<h2 id="comments">{thread.replies} comments</h2>{tree(None)}"""
