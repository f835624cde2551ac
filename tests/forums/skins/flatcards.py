"""Flat comment cards, boards only in a drop-down, and "3h" or "5 Jan" with the date in a title."""

from tests.forums.content import ANNOUNCEMENT_ID, NOW
from tests.forums.skin import each, hours_ago, slug, when
from tests.forums.themed import Themed, heading


def stamp(date):
    short = f"{date.day} {date:%b}" + f" '{date:%y}" * (date.year != NOW.year)
    if hours_ago(date) < 24:
        short = f"{hours_ago(date)}h"
    half = "a.m." if date.hour < 12 else "p.m."
    exact = f"{date:%B} {date.day}, {date.year}, {date.hour % 12 or 12}:{date:%M} {half}"
    return f'<span title="{exact}">{short}</span>'


class Flatcards(Themed):
    threads_per_page = 12
    posts_per_page = 20
    other_pages = r"/(user|search|about|topic/publish|comment/\d+/(publish|like|flag|history))/"

    def board_url(self, board, n):
        return f"/category/{board.id}/{board.slug}/" + (f"?page={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/topic/{thread.id}/{slug(thread.title)}/" + (f"?page={n}" if n > 1 else "")

    def anchor(self, thread, post):
        number = (post.position - 1) // self.posts_per_page + 1
        url = f"{self.thread_url(thread, 1)}?page={number}"
        if number == 1:
            self.alias(url, self.thread_url(thread, 1))
        return f"{url}#c{post.position}"

    def profile(self, name):
        return f"/user/{self.members[name].id}/{slug(name)}/"

    def face(self, name):
        return f"""<a class="avatar avatar--letter" href="{self.profile(name)}" title="{name}"
style="background:hsl({len(name) * 37}, 60%, 45%)">{name[0].upper()}</a>"""

    def frame(self, title, body, board):
        return f"""<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<title>{heading(title, None, "End Grain", " - ")}</title>
<link rel="stylesheet" href="/static/styles.all.min.css"><script>
document.addEventListener('DOMContentLoaded', function () {{ ui.tabs('.js-tab'); }});</script>
</head><body class="theme"><header class="header js-tabs-container"><div class="container">
<a class="header__logo" href="/">End Grain</a><ul class="header__tabs"><li>
<a class="js-tab" href="/search/" data-related=".js-search"><i class="fa fa-search"></i></a></li>
<li><a href="/user/login/?next=/">Log in</a></li></ul>
<div class="header__content js-search" style="display:none"><form action="/search/">
<input type="search" name="q" placeholder="Search"></form></div></div></header>
<div class="container"><noscript><div class="message">Some buttons need JavaScript.</div></noscript>
{body}</div><footer class="footer"><ul class="footer__list"><li><a href="/about/">About</a></li>
<li><a href="/about/rules/">Community rules</a></li><li>Times are in UTC</li></ul></footer>
</body></html>"""

    def pager(self, page):
        numbers = page.numbers(
            '<li><a class="paginator__button" href="{url}">{n}</a></li>',
            '<li><span class="paginator__button is-selected">{n}</span></li>',
            "<li>&hellip;</li>",
        )
        return numbers and f'<ul class="paginator">{numbers}</ul>'

    def listing(self, page, label="All categories"):
        def choice(board):
            return f"""<li><a class="menu__link" href="{self.board_url(board, 1)}">
<span class="swatch swatch--{board.id}"></span>{board.name}</a></li>"""

        def row(thread):
            board = self.board_of(thread)
            pin = '<i class="fa fa-thumb-tack" title="Pinned"></i>' * (thread.id == ANNOUNCEMENT_ID)
            names = list(dict.fromkeys(post.author for post in thread.posts))[:4]
            return f"""<div class="rows__row"><div class="topic__title">{pin}
<a class="topic__link" href="{self.thread_url(thread, 1)}">{thread.title}</a></div>
<ul class="topic__info"><li><a class="topic__category" href="{self.board_url(board, 1)}">
{board.name}</a></li><li class="topic__faces">{each(self.face, names)}</li>
<li title="{len(thread.posts)} comments"><i class="fa fa-comment"></i> {len(thread.posts)}</li>
<li><a href="{self.anchor(thread, thread.last)}">{stamp(thread.last.date)}</a></li></ul></div>"""

        rows = each(row, page.items) or "<p>There are no topics here, yet</p>"
        return f"""<div class="toolbar js-tabs-container"><div class="toolbar__left">
<a class="dropdown js-tab" href="#" data-related=".js-categories">{label}
<i class="fa fa-chevron-down"></i></a></div><div class="toolbar__right">
<a class="button" href="/topic/publish/"><i class="fa fa-plus"></i> Create topic</a></div>
<div class="menu js-categories" style="display:none"><ul><li>
<a class="menu__link" href="{self.alias("/topic/active/", "/")}">All categories</a></li>
{each(choice, self.boards)}</ul></div></div><div class="rows">{rows}</div>{self.pager(page)}"""

    def home(self):
        return self.feed(lambda n: f"/topic/active/?page={n}" if n > 1 else "/", self.listing)

    def board_page(self, board, page):
        return f"""<h1 class="headline">{board.name}</h1><p class="lead">{board.description}</p>
{self.listing(page, board.name)}"""

    def thread_page(self, thread, page):
        def card(post):
            find = self.redirect(f"/comment/{post.id}/find/", self.anchor(thread, post))
            quote = "<blockquote><p>@{author} said:<br>{words}</p></blockquote>"
            edits = f"""<li><a href="/comment/{post.id}/history/"><i class="fa fa-pencil"></i> 1</a>
</li>"""
            rank = self.members[post.author].rank
            staff = rank if rank in ("Administrator", "Moderator") else ""
            action = """<div class="comment comment--action"><i class="fa fa-thumb-tack"></i>
This topic has been pinned by a moderator</div>"""
            return f"""<div class="comment" id="c{post.position}" data-pk="{post.id}">
<div class="comment__media"><div class="comment__img">{self.face(post.author)}</div>
<div class="comment__body"><div class="comment__info"><div class="comment__username">
<a href="{self.profile(post.author)}">{post.author}</a>
{when(staff, '<span class="comment__badge">{}</span>')}</div><ul class="comment__date">
{edits * (post.id % 8 == 0)}<li>{stamp(post.date)}</li>
<li><a href="{find}">#{post.position}</a></li></ul></div><div class="comment__text">
{self.quote(post, quote)}{self.paragraphs(post)}</div></div></div>
<div class="comment__footer js-tabs-container"><ul class="comment__actions">
<li><a href="/comment/{post.id}/flag/">report</a></li>
<li><a class="js-tab" href="#" data-related=".js-share">share</a></li>
<li><a href="/comment/{post.id}/like/"><i class="fa fa-heart"></i> like ({post.id % 4})</a></li>
<li><a href="/comment/{thread.id}/publish/{post.id}/quote/">quote</a></li></ul>
<div class="share js-share" style="display:none"><h4>Share a link to this comment</h4>
<input readonly value="{find}"><a href="mailto:?body={find}">E-mail</a></div></div></div>
{action * (thread.id == ANNOUNCEMENT_ID)}"""

        def suggestion(other):
            return f"""<div class="rows__row"><a class="topic__link"
href="{self.thread_url(other, 1)}">{other.title}</a> {stamp(other.last.date)}</div>"""

        board = self.board_of(thread)
        return f"""<h1 class="headline"><a href="{page.urls[0]}">{thread.title}</a></h1>
<ul class="breadcrumbs"><li><a href="/">Home</a></li><li><a href="{self.board_url(board, 1)}">
{board.name}</a></li></ul><div class="comments">{each(card, page.items)}</div>
<div class="toolbar">{self.pager(page)}<a class="button" href="/user/login/">Log in to reply</a>
</div><h2 class="headline">You might also like</h2>
<div class="rows">{each(suggestion, self.similar(thread))}</div>"""
