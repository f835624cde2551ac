"""Hashed class names, an opening post unlike the replies, /p2, and rows that link to the end."""

from tests.forums.skin import Skin, each, slug, when


def stamp(date):
    return f'<span class="_t8Kq1" title="{date:%B %d, %Y %I:%M%p}">{date:%b} {date.day}</span>'


def member(post):
    return f'<a class="_u0Zr4" href="/profile/{slug(post.author)}">{post.author}</a>'


class Hashed(Skin):
    posts_per_page = 6
    other_pages = r"/(profile|entry|legal)/"

    def board_url(self, board, n):
        return f"/categories/{board.slug}" + (f"/p{n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/discussion/{thread.id}/{slug(thread.title)}" + (f"/p{n}" if n > 1 else "")

    def frame(self, title, body, board):
        trail = f' / <a href="{self.board_url(board, 1)}">{board.name}</a>' if board else ""
        return f"""<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<title>{when(title, "{} — ")}Planewell Community</title>
<style>._h3Xv9{{display:none}}._a91Lm{{display:flex}}</style></head><body><div id="root">
<div class="_a91Lm _k2Pw7"><a class="_g5Nn0" href="/">Planewell Community</a>
<a class="_g5Nn0" href="https://shop.example.invalid/">Shop</a>
<a class="_g5Nn0" href="/entry/signin">Sign In</a></div>
<div class="_h3Xv9">Your session has expired. Reload the page to continue.</div>
<div class="_a91Lm _c7Yd2"><div class="_m4Ee8"><div class="_b6Tt3"><a href="/">Home</a>{trail}</div>
{body}</div><div class="_s1Qj5"><div class="_w9Ff6">Hello, stranger!</div>
<div class="_p2Hh1">It looks like you are new here. Sign in or register to get started.</div>
<a class="_n8Bc4" href="/entry/register">Register</a></div></div>
<div class="_f0Vs7"><a href="/legal/terms">Terms</a><a href="/legal/privacy">Privacy</a>
<span>© 2025 Planewell Tools</span></div></div>
<script>window.__STATE__={{"user":null,"locale":"en"}}</script></body></html>"""

    def home(self):
        def card(board):
            return f"""<a class="_r5Gx2" href="{self.board_url(board, 1)}">
<div class="_w9Ff6">{board.name}</div><div class="_p2Hh1">{board.description}</div>
<div class="_e3Jk8">{len(board.threads)} discussions</div></a>"""

        return f'<div class="_z7Dm3">{each(card, self.boards)}</div>'

    def pager(self, page):
        link, current = '<a class="_q4Ly6" href="{url}">{n}</a>', '<span class="_q9Ax0">{n}</span>'
        return f'<div class="_v6Ri9">{page.numbers(link, current, "<span>…</span>")}</div>'

    def board_page(self, board, page):
        def row(thread):
            url = f"{self.post_url(thread, thread.last)}#c{thread.last.id}"
            return f"""<div class="_a91Lm _d2Uo5"><div class="_y1Wb7">
<a class="_l8Cz3" href="{url}">{thread.title}</a></div><div class="_e3Jk8">
<span>{thread.views} views</span> <span>{thread.replies} comments</span>
<span>Most recent by {member(thread.last)}</span> {stamp(thread.last.date)}</div></div>"""

        rows = each(row, page.items) or "No discussions were found."
        return f'<h1>{board.name}</h1><div class="_j5Sa4">{rows}</div>{self.pager(page)}'

    def thread_page(self, thread, page):
        def comment(post):
            target = f"{self.post_url(thread, post)}#c{post.id}"
            link = self.redirect(f"/discussion/comment/{post.id}", target)
            quote = '<blockquote class="_o3Mg1"><div>{author} said:</div>{words}</blockquote>'
            return f"""<div class="_x4Ip8" id="c{post.id}"><div class="_a91Lm _i7Oe2">{member(post)}
<span class="_e3Jk8">Level {post.member_id}</span><a href="{link}">{stamp(post.date)}</a></div>
<div class="_k6Vu0">{self.quote(post, quote)}{self.paragraphs(post)}</div>
<div class="_a91Lm _n1Ts5"><button>Helpful</button><span>{post.id % 4}</span></div></div>"""

        first = thread.first
        opening = f"""<div class="_b0Qe7" id="c{first.id}">
<div class="_g8Hd3">{self.paragraphs(first)}</div>
<div class="_c2Wn6">Started by {member(first)} on {stamp(first.date)} · {thread.views} views</div>
</div>"""
        comments = each(comment, [post for post in page.items if post is not first])
        return f"""<h1>{thread.title}</h1>{opening * (page.number == 1)}
<div class="_w9Ff6">{thread.replies} comments</div><div class="_u5Pk9">{comments}</div>
{self.pager(page)}"""
