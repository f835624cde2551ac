"""A theme of grid columns and panels: a pager of list items, and bylines repeated for phones."""

from tests.forums.content import ANNOUNCEMENT_ID
from tests.forums.skin import each, slug, when
from tests.forums.themed import Themed, heading, options


def stamp(date):
    month = f"{date:%B}" if 3 <= date.month <= 7 else f"{date:%b}."
    half = "a.m." if date.hour < 12 else "p.m."
    return f"{month} {date.day}, {date.year}, {date.hour % 12 or 12}:{date:%M} {half}"


def profile(name):
    return f'<a href="/member/{slug(name)}/" class="username">{name}</a>'


def panel(title, body):
    return f"""<div class="panel panel-default"><div class="panel-heading">
<h3 class="panel-title">{title}</h3></div>{body}</div>"""


class Panels(Themed):
    posts_per_page = 12
    threads_per_page = 12
    other_pages = r"/(member|accounts|search|pages|compose|report)/"

    def board_url(self, board, n):
        return f"/forum/{board.slug}-{board.id}/" + (f"?page={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        topic = f"topic/{slug(thread.title)}-{thread.id}/"
        return self.board_url(self.board_of(thread), 1) + topic + (f"?page={n}" if n > 1 else "")

    def permalink(self, thread, post):
        url = f"{self.thread_url(thread, 1)}?post={post.id}"
        return f"{self.alias(url, self.post_url(thread, post))}#{post.id}"

    def frame(self, title, body, board):
        def entry(board):
            return f'<li><a href="{self.board_url(board, 1)}">{board.name}</a></li>'

        def recent(thread):
            return f"""<li class="list-group-item">
<a href="{self.permalink(thread, thread.last)}">{thread.title}</a><br><small class="text-muted">
by {profile(thread.last.author)}, {stamp(thread.last.date)}</small></li>"""

        here = f'<li class="active">{title}</li>' if board and title != board.name else ""
        online = ", ".join(profile(member.name) for member in self.online)
        return f"""<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{heading(title, board, "Joiners' Arms", " - ")}</title>
<link href="/static/css/theme.min.css" rel="stylesheet"></head><body>
<a class="sr-only" href="#content">Skip to main content</a>
<div class="navbar navbar-inverse navbar-fixed-top" role="navigation"><div class="container">
<div class="navbar-header"><button class="navbar-toggle" data-toggle="collapse">
<span class="sr-only">Toggle navigation</span><span class="icon-bar"></span></button>
<a class="navbar-brand" href="/">Joiners' Arms</a></div><div class="collapse navbar-collapse">
<ul class="nav navbar-nav"><li class="dropdown"><a href="#" data-toggle="dropdown">Forums
<b class="caret"></b></a><ul class="dropdown-menu">{each(entry, self.boards)}
<li class="divider"></li><li><a href="/search/unanswered/">Unanswered topics</a></li></ul></li>
<li><a href="/member/">Members</a></li><li><a href="/pages/help/">Help</a></li></ul>
<form class="navbar-form navbar-left" action="/search/"><input name="q" placeholder="Search">
</form><ul class="nav navbar-nav navbar-right"><li><a href="/accounts/signup/">Sign up</a></li>
<li><a href="#signin" data-toggle="modal">Sign in</a></li></ul></div></div></div>
<div class="container" id="content"><ol class="breadcrumb"><li><a href="/">Forum index</a></li>
{entry(board) if board else ""}{here}</ol><div class="alert alert-info alert-dismissible">
<button class="close">&times;</button><strong>Welcome!</strong> You are browsing as a guest.
<a href="/accounts/signup/">Create an account</a> to ask questions and show your work.</div>
<div class="row"><div class="col-md-9">{body}</div><div class="col-md-3 hidden-xs hidden-sm">
{panel("Recent activity", f'<ul class="list-group">{each(recent, self.latest[:6])}</ul>')}
{panel("Who is online", f'<div class="panel-body">{online} and 23 guests</div>')}
<div class="well well-sm">{self.post_count} posts in {len(self.threads)} topics. Our newest member
is {profile(self.newest.name)}, who joined {stamp(self.newest.joined)}</div></div></div></div>
<div class="modal fade" id="signin" tabindex="-1" aria-hidden="true"><div class="modal-dialog">
<form class="modal-content" method="post" action="/accounts/login/"><div class="modal-header">
<h4 class="modal-title">Sign in</h4></div><div class="modal-body"><div class="form-group">
<label>Username or e-mail</label><input class="form-control" name="login"></div>
<div class="form-group"><label>Password</label><input type="password" name="password"></div>
<a href="/accounts/reset/">Forgot your password?</a></div><div class="modal-footer">
<button class="btn btn-primary">Sign in</button></div></form></div></div>
<div class="footer"><div class="container"><ul class="list-inline">
<li><a href="/pages/terms/">Terms</a></li><li><a href="/pages/privacy/">Privacy</a></li>
<li class="text-muted">It is now April 20, 2025, 4:30 p.m. (UTC)</li></ul></div></div>
<script src="/static/js/theme.min.js"></script></body></html>"""

    def home(self):
        def row(board):
            thread, last = self.freshest(board), "No posts"
            if thread:
                last = f"""<a href="{self.thread_url(thread, 1)}">{thread.title[:20]}…</a><br>
By: {profile(thread.last.author)} <a href="{self.permalink(thread, thread.last)}">
<i class="fa fa-arrow-circle-right"></i></a><br><small>{stamp(thread.last.date)}</small>"""
            return f"""<div class="row forum-row"><div class="col-sm-6 col-xs-12">
<i class="fa fa-comments fa-2x pull-left"></i>
<a href="{self.board_url(board, 1)}" class="name-link">{board.name}</a>
<div class="description"><p>{board.description}</p></div><div class="visible-xs text-muted">
{len(board.threads)} topics, {board.post_count} posts</div></div>
<div class="col-sm-1 hidden-xs">{len(board.threads)}</div>
<div class="col-sm-1 hidden-xs">{board.post_count}</div>
<div class="col-sm-4 hidden-xs">{last}</div></div>"""

        return "<h1>Forums</h1>" + "".join(
            panel(name, f'<div class="panel-body">{each(row, boards)}</div>')
            for name, boards in (("The bench", self.boards[:2]), ("The bar", self.boards[2:]))
        )

    def pager(self, page):
        def arrow(url, sign):
            off = f'<li class="disabled"><span>{sign}</span></li>'
            return when(url, f'<li><a href="{{}}">{sign}</a></li>') or off

        numbers = page.numbers(
            '<li><a href="{url}">{n}</a></li>',
            '<li class="active"><a href="#">{n} <span class="sr-only">(current)</span></a></li>',
            '<li class="disabled"><a href="#">...</a></li>',
        )
        items = arrow(page.previous, "&laquo;") + numbers + arrow(page.next, "&raquo;")
        return numbers and f'<ul class="pagination pagination-sm pull-right">{items}</ul>'

    def board_page(self, board, page):
        def row(thread):
            pages = self.later_pages(thread, '<li><a href="{url}">{n}</a></li>')
            pinned = '<span class="label label-info">Pinned</span>' * (thread.id == ANNOUNCEMENT_ID)
            return f"""<div class="row topic-row"><div class="col-sm-7 col-xs-12">
<i class="fa fa-circle-o pull-left" title="No unread posts"></i>{pinned}
<a href="{self.thread_url(thread, 1)}" class="name-link">{thread.title}</a>
{pages and f'<ul class="pagination pagination-xs">{pages}</ul>'}<div class="text-muted small">
By: {profile(thread.first.author)} on {stamp(thread.first.date)}</div>
<div class="visible-xs small">{thread.replies} replies, last by {profile(thread.last.author)} on
{stamp(thread.last.date)}</div></div><div class="col-sm-1 hidden-xs">{thread.replies}</div>
<div class="col-sm-1 hidden-xs">{thread.views}</div><div class="col-sm-3 hidden-xs">
By: {profile(thread.last.author)} <a href="{self.permalink(thread, thread.last)}">
<i class="fa fa-arrow-circle-right"></i></a><br>{stamp(thread.last.date)}</div></div>"""

        head = """<div class="row"><div class="col-sm-7">Topics</div><div class="col-sm-1">Replies
</div><div class="col-sm-1">Views</div><div class="col-sm-3">Last post</div></div>"""
        rows = each(row, page.items) or "There are no topics in this forum."
        bar = f"""<div class="row"><div class="col-xs-4">
<a class="btn btn-primary btn-sm" href="/compose/{board.id}/">New topic</a></div>
<div class="col-xs-8">{self.pager(page)}</div></div>"""
        return f"""<h1>{board.name} <small>{board.description}</small></h1>{bar}
<div class="panel panel-default"><div class="panel-heading">{head}</div>
<div class="panel-body">{rows}</div></div>{bar}<ul class="list-inline small">
<li><i class="fa fa-circle"></i> Unread posts</li><li><i class="fa fa-circle-o"></i> No unread posts
</li><li><i class="fa fa-lock"></i> Locked</li></ul>"""

    def thread_page(self, thread, page):
        def block(post):
            member = self.members[post.author]
            quote = "<blockquote><p>{words}</p><footer>{author}</footer></blockquote>"
            return f"""<div class="row" id="{post.id}"><div class="col-xs-12">
<div class="panel panel-default"><div class="panel-body"><div class="row">
<div class="col-xs-12 visible-xs"><img class="img-circle" src="/media/{member.id}_s.png" alt="">
{profile(member.name)} <span class="label label-default">{member.rank}</span></div>
<div class="col-sm-10"><div class="btn-group pull-right">
<a class="btn btn-default btn-xs" href="/compose/quote/{post.id}/">Quote</a>
<button class="btn btn-xs dropdown-toggle"><span class="caret"></span></button>
<ul class="dropdown-menu"><li><a href="/report/{post.id}/">Report to the moderators</a></li>
<li><a href="{self.permalink(thread, post)}">Link to this post</a></li></ul></div>
<h4 class="subject">{"Re: " * (post.position > 1)}{thread.title}
<a href="{self.permalink(thread, post)}">&#182;</a></h4><p><small class="text-muted">
<i class="fa fa-clock-o"></i> By: {profile(member.name)} on {stamp(post.date)}</small></p>
<div class="markup">{self.quote(post, quote)}{self.paragraphs(post)}</div>
{when(post.signature, '<hr><div class="small text-muted"><p>{}</p></div>')}</div>
<div class="col-sm-2 hidden-xs text-center"><a href="/member/{slug(member.name)}/">
<img class="img-thumbnail" src="/media/{member.id}.png" alt="{member.name}"></a>
<div><b>{profile(member.name)}</b></div><span class="label label-default">{member.rank}</span>
<div class="text-muted"><b>Posts:</b> {member.posts}</div>
<div class="text-muted"><b>Joined:</b> {stamp(member.joined)}</div></div></div></div></div></div>
</div>"""

        bar = f"""<div class="row"><div class="col-xs-4">
<a class="btn btn-primary btn-sm" href="/compose/reply/{thread.id}/">Post reply</a></div>
<div class="col-xs-8">{self.pager(page)}</div></div>"""
        return f"""<div class="page-header"><h1>{thread.title}</h1></div>{bar}
{each(block, page.items)}{bar}<form class="form-inline pull-right" action="/search/">
<label>Jump to forum</label><select name="forum" class="form-control">{options(self.boards)}
</select><button class="btn btn-default">Go</button></form>"""
