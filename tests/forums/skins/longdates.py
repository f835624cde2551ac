"""Panels of div rows: /topic/12-slug beside /post/345, and "Monday, 05. January 2026"."""

from tests.forums.content import ANNOUNCEMENT_ID, NOW
from tests.forums.skin import each, slug, when
from tests.forums.themed import Themed, ago, heading


def stamp(date):
    return f"{date:%A, %d. %B %Y %H:%M}"


def since(date):
    return f'<time datetime="{date:%Y-%m-%d %H:%M:%S}+00:00">{ago(date)}</time>'


def user(name):
    return f'<a href="/user/{slug(name)}">{name}</a>'


class Longdates(Themed):
    guests = True
    other_pages = r"/(user/|auth/|memberlist|search|who-is-online|.*/(new|reply|report)$)"

    def board_url(self, board, n):
        return f"/forum/{board.id}-{slug(board.name)}" + (f"?page={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/topic/{thread.id}-{slug(thread.title)}" + (f"?page={n}" if n > 1 else "")

    def permalink(self, thread, post):
        return self.redirect(f"/post/{post.id}", f"{self.post_url(thread, post)}#pid{post.id}")

    def by(self, post):
        return user(post.author) if post.member_id else post.author

    def frame(self, title, body, board):
        trail = f'<li><a href="{self.board_url(board, 1)}">{board.name}</a></li>' if board else ""
        if title and not (board and title == board.name):
            trail += f'<li class="active">{title}</li>'
        return f"""<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<title>{heading(title, board, "Offcuts", " - ")}</title>
<link rel="stylesheet" href="/static/app.css?v=2.1"></head><body><div class="container">
<div class="site-layout"><div class="site-header"><div class="site-meta">
<div class="site-title"><a href="/">Offcuts</a></div>
<div class="site-subtitle">A small place for people who make things from wood</div></div></div>
<nav class="navbar navbar-default"><div class="container-fluid"><button class="navbar-toggle">
<span class="sr-only">Toggle navigation</span></button><div class="collapse navbar-collapse">
<ul class="nav navbar-nav"><li class="active"><a href="/"><i class="fa fa-comment"></i> Forum</a>
</li><li><a href="/memberlist">Memberlist</a></li><li><a href="/search">Search</a></li></ul>
<div class="btn-group navbar-btn navbar-right"><a class="btn" href="/auth/login">Login</a>
<button class="btn dropdown-toggle"><span class="caret"></span></button><ul class="dropdown-menu">
<li><a href="/auth/register">Register</a></li><li><a href="/auth/reset">Reset Password</a></li>
</ul></div></div></div></nav><div class="flashed-messages"></div><div class="page-view">
<ol class="breadcrumb"><li><a href="/">Forum</a></li>{trail}</ol>{body}</div>
<div class="modal fade" id="confirm" role="dialog"><div class="modal-content">
<div class="modal-header"><h4>Please confirm</h4></div><div class="modal-body">
<p>Are you sure? This action cannot be undone.</p></div><div class="modal-footer">
<button>Cancel</button><button class="btn-danger">Yes, go ahead</button></div></div></div>
<footer class="row"><p class="col-xs-6 text-muted">Server time: {stamp(NOW)} UTC</p>
<p class="col-xs-6 text-right">&copy; 2013 - 2025 the Offcuts team</p></footer></div></div>
<script src="/static/vendor.js"></script></body></html>"""

    def category(self, number, name, boards):
        def row(board):
            thread, last = self.freshest(board), "No posts."
            if thread:
                last = f"""<div class="last-post-title">
<a href="{self.permalink(thread, thread.last)}">{thread.title[:28]}</a></div>
<div class="last-post-time">{since(thread.last.date)}</div>
<div class="last-post-author">by {self.by(thread.last)}</div>"""
            return f"""<div class="row category-row hover"><div class="col-md-5 forum-info">
<div class="row"><div class="col-md-2 forum-status"><span class="fa fa-comments-o"></span></div>
<div class="col-md-10"><div class="forum-name">
<a href="{self.board_url(board, 1)}">{board.name}</a></div><div class="forum-description">
<p>{board.description}</p></div><div class="forum-moderators">Moderators:
{user(self.founder.name)}</div></div></div></div>
<div class="col-md-2 hidden-xs forum-topics">{len(board.threads)}</div>
<div class="col-md-2 hidden-xs forum-posts">{board.post_count}</div>
<div class="col-md-3 forum-last-post">{last}</div></div>"""

        url = f"/category/{number}-{slug(name)}"
        markup = f"""<div class="panel category-panel"><div class="panel-heading category-head">
<a href="{url}">{name}</a></div><div class="panel-body category-body"><div class="category-meta">
<div class="col-md-5">Forum</div><div class="col-md-2">Topics</div><div class="col-md-2">Posts</div>
<div class="col-md-3">Last Post</div></div>{each(row, boards)}</div></div>"""
        self.extra(url, self.frame(name, markup, None))
        return markup

    def home(self):
        return f"""{self.category(1, "In the workshop", self.boards[:2])}
{self.category(2, "Out and about", self.boards[2:])}<div class="panel page-panel">
<div class="panel-heading"><div class="pull-left">Board Statistics</div><div class="pull-right">
<a href="/who-is-online">Who is online?</a></div></div><div class="panel-body row">
<div class="col-md-6">Total number of registered users: <strong>{len(self.members)}</strong><br>
Total number of topics: <strong>{len(self.threads)}</strong><br>
Total number of posts: <strong>{self.post_count}</strong></div><div class="col-md-6">
Newest registered user: {user(self.newest.name)}<br>Registered users online:
<strong>{len(self.online)}</strong><br>Guests online: <strong>14</strong></div></div></div>"""

    def bar(self, page, url, label):
        current = '<li class="active"><a href="#">{n}</a></li>'
        gap = '<li class="disabled"><a href="#">&hellip;</a></li>'
        numbers = page.numbers('<li><a href="{url}">{n}</a></li>', current, gap)
        return f"""<div class="row controls-row"><div class="col-md-6"><ul class="pagination">
<li class="disabled"><a href="#"><span class="pages-label">Pages:</span></a></li>
{numbers or current.format(n=1)}{when(page.next, '<li><a href="{}">&raquo;</a></li>')}</ul></div>
<div class="col-md-6"><a href="{url}" class="btn btn-primary pull-right">{label}</a></div></div>"""

    def board_page(self, board, page):
        def row(thread):
            pages = self.later_pages(thread, '<a href="{url}">{n}</a>')
            icon = "fa-star" if thread.id == ANNOUNCEMENT_ID else "fa-comment-o"
            return f"""<div class="row forum-row hover clearfix"><div class="col-md-5 topic-info">
<div class="row"><div class="col-md-1 topic-status"><span class="fa {icon}"></span></div>
<div class="col-md-11"><div class="topic-name">
<a href="{self.thread_url(thread, 1)}">{thread.title}</a>
{pages and f'<span class="topic-pages">[{pages}]</span>'}</div>
<div class="topic-author">by {self.by(thread.first)}</div></div></div></div>
<div class="col-md-2 topic-posts">{thread.replies}</div>
<div class="col-md-2 hidden-xs topic-views">{thread.views}</div>
<div class="col-md-3 topic-last-post"><a href="{self.permalink(thread, thread.last)}">
{since(thread.last.date)}</a><br><div class="topic-author">by {self.by(thread.last)}</div></div>
</div>"""

        bar = self.bar(page, f"/{board.id}/topic/new", "New Topic")
        rows = each(row, page.items) or '<div class="row forum-row">No Topics.</div>'
        return f"""{bar}<div class="panel forum-panel"><div class="panel-heading forum-head">
<a href="{page.urls[0]}">{board.name}</a></div><div class="panel-body forum-body">
<div class="forum-meta"><div class="col-md-5">Topic</div><div class="col-md-2">Posts</div>
<div class="col-md-2">Views</div><div class="col-md-3">Last Post</div></div>{rows}</div></div>
{bar}"""

    def thread_page(self, thread, page):
        def author(post):
            member = self.members.get(post.author)
            if not member:
                return f"""<div class="author-name"><h4>{post.author}</h4></div>
<div class="author-title"><h5>Guest</h5></div>"""
            state = "online" if member in self.online else "offline"
            return f"""<div class="author-name"><h4>{user(member.name)}</h4></div>
<div class="author-{state}" title="is {state}"></div><div class="author-title">
<h5>{member.rank}</h5></div><div class="author-avatar"><img src="/avatars/{member.id}.png"
alt="avatar"></div><div class="author-registered">Joined: {member.joined:%b %d %Y}</div>
<div class="author-posts">Posts: {member.posts}</div>"""

        def row(post):
            quote = """<blockquote><p><strong><a href="/user/{author}">{author}</a> wrote:</strong>
<br>{words}</p></blockquote>"""
            edited = f'<small class="text-muted">(Last edited: {stamp(NOW)})</small>'
            link = self.permalink(thread, post)
            return f"""<div id="pid{post.id}" class="row post-row clearfix">
<div class="author col-md-2 col-sm-3">{author(post)}</div><div class="post-box col-md-10 col-sm-9">
<div class="post-meta clearfix"><div class="pull-left"><a href="{link}">{stamp(post.date)}</a>
{edited * (post.id % 11 == 0)}</div><div class="pull-right"><strong>#{post.position}</strong></div>
</div><div class="post-content clearfix">{self.quote(post, quote)}{self.paragraphs(post)}
{when(post.signature, '<div class="post-signature hidden-xs"><hr><p>{}</p></div>')}</div>
<div class="post-footer clearfix"><div class="post-menu pull-right">
<a href="/topic/{thread.id}/post/{post.id}/reply" class="btn btn-icon icon-reply" title="Quote"></a>
<a href="/post/{post.id}/report" class="btn btn-icon icon-report" title="Report"></a></div></div>
</div></div>"""

        bar = self.bar(page, f"/topic/{thread.id}/post/new", "Reply")
        return f"""{bar}<div class="panel topic-panel"><div class="panel-heading topic-head">
<a href="{page.urls[0]}">{thread.title}</a></div><div class="panel-body topic-body">
{each(row, page.items)}</div></div>{bar}<form class="editor-box" method="post">
<div class="btn-toolbar"><button>B</button><button>I</button><button>Preview</button></div>
<label>Your name</label><input name="guest"><textarea name="content" placeholder="Quick reply">
</textarea><p class="help-block">Posts by guests appear once a moderator has read them.</p>
<input type="submit" value="Reply"></form>"""
