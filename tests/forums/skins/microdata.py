"""Questions with schema.org microdata, bylines under the text, and the question on every page."""

from tests.forums.skin import Skin, each, slug, when


def byline(verb, post):
    return f"""<div class="byline">{verb} <meta itemprop="dateCreated"
content="{post.date:%Y-%m-%dT%H:%M}:00Z">{post.date:%d %b %Y} by
<span itemprop="author" itemscope itemtype="https://schema.org/Person">
<a itemprop="url" href="/user/{slug(post.author)}"><span itemprop="name">{post.author}</span></a>
</span> <span class="points">({post.member_id * 140} points)</span></div>"""


class Microdata(Skin):
    other_pages = r"/(user|login|ask|vote|badges)"

    def board_url(self, board, n):
        return f"/questions/{board.slug}" + (f"?page={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/{thread.id}/{slug(thread.title)}" + (f"?page={n}" if n > 1 else "")

    def frame(self, title, body, board):
        def crumb(name, url):
            return f"""<li itemprop="itemListElement" itemscope
itemtype="https://schema.org/ListItem"><a itemprop="item" href="{url}">
<span itemprop="name">{name}</span></a></li>"""

        trail = crumb(board.name, self.board_url(board, 1)) if board else ""
        return f"""<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<title>{when(title, "{} - ")}Ask a Joiner</title></head><body><div class="topbar">
<a href="/">Ask a Joiner</a> <a href="/users">Users</a> <a href="/badges">Badges</a>
<a href="/ask">Ask a question</a> <a href="/login">Log in</a></div>
<ol itemscope itemtype="https://schema.org/BreadcrumbList">{crumb("Home", "/")}{trail}</ol>
<div class="main">{body}</div><div class="side"><p>Welcome to Ask a Joiner, where you can ask
questions and receive answers from other members.</p><p>32 questions, 9 users</p></div>
<div class="bottom">Contributions belong to their authors.</div></body></html>"""

    def home(self):
        def item(board):
            return f"""<dt><a href="{self.board_url(board, 1)}">{board.name}</a>
({len(board.threads)} questions)</dt><dd>{board.description}</dd>"""

        return f'<h1>Browse categories</h1><dl class="categories">{each(item, self.boards)}</dl>'

    def pager(self, page):
        return f"""<div class="steps">{when(page.previous, '<a href="{}">« previous</a>')}
{when(page.next, '<a href="{}">next »</a>')}</div>"""

    def tag(self, thread):
        url = self.tagged(f"/tag/{slug(thread.tag)}", thread.tag)
        return f'<ul class="tags"><li><a rel="tag" href="{url}">{thread.tag.lower()}</a></li></ul>'

    def board_page(self, board, page):
        def row(thread):
            return f"""<div class="summary" itemscope itemtype="https://schema.org/Question">
<div class="counts"><b itemprop="answerCount">{thread.replies}</b> answers</div>
<h2><a href="{self.thread_url(thread, 1)}" itemprop="name">{thread.title}</a></h2>
<p class="excerpt">{thread.first.text[:45]}…</p>
{self.tag(thread)}{byline("asked", thread.first)}</div>"""

        rows = each(row, page.items) or "<p>No questions yet.</p>"
        return f"<h1>{board.name}</h1><div>{rows}</div>{self.pager(page)}"

    def thread_page(self, thread, page):
        def votes(post):
            return f"""<div class="votes"><a href="/vote?up={post.id}" rel="nofollow">▲</a>
<span itemprop="upvoteCount">{post.id % 8}</span> votes</div>"""

        def answer(post):
            role = "acceptedAnswer" if post.position == 2 else "suggestedAnswer"
            url = f"{self.thread_url(thread, 1)}?show={post.id}"
            link = self.alias(url, self.post_url(thread, post))
            return f"""<li id="a{post.id}" itemprop="{role}" itemscope
itemtype="https://schema.org/Answer">{votes(post)}<div itemprop="text">
{self.quote(post, "<blockquote>{words}</blockquote>")}{self.paragraphs(post)}</div>
{byline("answered", post)}<a href="{link}#a{post.id}">share</a></li>"""

        first = thread.first
        answers = each(answer, [post for post in page.items if post is not first])
        return f"""<div itemscope itemtype="https://schema.org/Question">
<h1 itemprop="name">{thread.title}</h1><div class="question" id="q{first.id}">{votes(first)}
<div itemprop="text">{self.paragraphs(first)}</div>{self.tag(thread)}{byline("asked", first)}</div>
<h2><span itemprop="answerCount">{thread.replies}</span> Answers</h2>
<ol class="answers">{answers}</ol></div>{self.pager(page)}"""
