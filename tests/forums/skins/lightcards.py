"""A light Chinese forum of cards: all threads at home, boards in the nav bar, and "3天前"."""

from tests.forums.content import ANNOUNCEMENT_ID
from tests.forums.skin import each, when
from tests.forums.themed import Themed, ago, heading, relative


def stamp(date):
    exact = f"{date:%Y-%m-%d %H:%M:%S}"
    return f'<span class="date text-grey ml-2" title="{exact}">{ago(date, "zh")}</span>'


def avatar(post, size):
    return f"""<a href="user-{post.member_id}.htm" tabindex="-1" class="mr-3">
<img class="avatar-{size}" src="upload/avatar/000/{post.member_id}.png"></a>"""


def member(post):
    link = f'<a href="user-{post.member_id}.htm" class="text-muted font-weight-bold">'
    return f'<span class="username">{link}{post.author}</a></span>'


def counts(*pairs):
    cells = "".join(
        f'<td align="center"><span class="text-muted">{name}</span><br><b>{value}</b></td>'
        for name, value in pairs
    )
    return f'<div class="card-footer p-2"><table class="w-100 small"><tr>{cells}</tr></table></div>'


class Lightcards(Themed):
    language = "zh"
    posts_per_page = 20
    other_pages = r"/(user-|search|thread-create|post-create|page-)"

    def board_url(self, board, n):
        return f"/forum-{board.id}" + (f"-{n}" if n > 1 else "") + ".htm"

    def thread_url(self, thread, n):
        return f"/thread-{thread.id}" + (f"-{n}" if n > 1 else "") + ".htm"

    def frame(self, title, body, board):
        def entry(other):
            return f"""<li class="nav-item{" active" * (other == board)}" fid="{other.id}">
<a class="nav-link" href="{self.board_url(other, 1)}"><i class="icon-circle-o d-md-none"></i>
{other.name}</a></li>"""

        markup = f"""<!DOCTYPE html><html lang="zh-cn"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="renderer"
content="webkit"><title>{heading(title, board, "快门小站", "-")}</title>
<link rel="stylesheet" href="view/css/site.css?2.1"></head><body>
<header class="navbar navbar-expand-lg navbar-dark bg-dark" id="header"><div class="container">
<button class="navbar-toggler" data-target="#nav" aria-label="展开菜单"></button>
<a class="navbar-brand text-truncate" href="./"><img src="view/img/logo.png">
<span class="d-lg-none">{board.name if board else "快门小站"}</span></a>
<div class="collapse navbar-collapse" id="nav"><ul class="navbar-nav mr-auto">
<li class="nav-item home"><a class="nav-link" href="./">首页</a></li>{each(entry, self.boards)}</ul>
<ul class="navbar-nav"><li class="nav-item"><a class="nav-link" href="search.htm">搜索</a></li>
<li class="nav-item"><a class="nav-link" href="user-login.htm">登录</a></li>
<li class="nav-item"><a class="nav-link" href="user-create.htm">注册</a></li></ul></div></div>
</header><main id="body"><div class="container">{body}</div></main>
<footer class="text-muted small bg-dark py-4 mt-3" id="footer"><div class="container">
<div class="row"><div class="col">© 2017-2025 快门小站 <a href="page-about.htm">关于本站</a>
<a href="https://beian.example.invalid/">浙ICP备00000000号</a></div>
<div class="col text-right">耗时: <b>0.008</b>, SQL: <b>11</b></div></div></div></footer>
<div class="modal fade" id="tip" style="display:none"><div class="modal-content">
<h5 class="modal-title">提示信息</h5><div class="modal-body">登录以后才能进行这项操作。</div>
<button class="btn btn-secondary">关闭</button></div></div>
<script>var debug = 0, uid = 0, fid = {board.id if board else 0};</script></body></html>"""
        return relative(markup.replace('href="/"', 'href="./"'), "/")

    def columns(self, main, card):
        def reply(thread):
            return f"""<li class="text-truncate"><a href="{self.thread_url(thread, 1)}"
title="{thread.title}">{thread.title}</a></li>"""

        return f"""<div class="row"><div class="col-lg-9 main">{main}</div>
<div class="col-lg-3 d-none d-lg-block aside">
<a role="button" class="btn btn-primary btn-block mb-3" href="thread-create-0.htm">发新帖</a>
<div class="card">{card}</div><div class="card"><div class="card-header">热门主题</div>
<div class="card-body"><ul class="small">{each(reply, self.popular[:8])}</ul></div></div>
<div class="card"><div class="card-header">友情链接</div><div class="card-body small">
<a href="https://a.example.invalid/">暗房笔记</a> <a href="https://b.example.invalid/">镜头库</a>
</div></div></div></div>"""

    def pager(self, page):
        item = '<li class="page-item{}"><a href="{}" class="page-link">{}</a></li>'
        numbers = page.numbers(
            item.format("", "{url}", "{n}"), item.format(" active", "{url}", "{n}"), reach=5
        )
        back = when(page.previous, item.format("", "{}", "◀"))
        onward = when(page.next, item.format("", "{}", "▶"))
        return f"""<nav class="my-3"><ul class="pagination justify-content-center flex-wrap">
{back}{numbers}{onward}</ul></nav>"""

    def listing(self, page, *, badges):
        def row(thread):
            url, board = self.thread_url(thread, 1), self.board_of(thread)
            badge = f'<a href="{self.board_url(board, 1)}" class="badge">{board.name}</a>'
            last = f"""<span><span class="text-grey mx-2">←</span>
<span class="username text-grey">{thread.last.author}</span>{stamp(thread.last.date)}</span>"""
            return f"""<li class="media thread tap" data-href="{url}" data-tid="{thread.id}">
{avatar(thread.first, 3)}<div class="media-body"><div class="subject break-all">
{'<i class="icon-top-3" title="置顶"></i>' * (thread.id == ANNOUNCEMENT_ID)}{badge * badges}
<a href="{url}">{thread.title}</a> <span class="badge badge-pill">{thread.tag}</span></div>
<div class="d-flex justify-content-between small mt-1"><div>
<span class="username text-grey mr-1 hidden-sm">{thread.first.author}</span>
{stamp(thread.first.date)}{last * bool(thread.replies)}</div><div class="text-muted small">
<span class="ml-2 d-none"><i class="icon-eye"></i> {thread.views}</span>
<span class="ml-2"><i class="icon-comment-o"></i> {thread.replies}</span></div></div></div></li>"""

        return f"""<div class="card card-threadlist"><div class="card-header">
<ul class="nav nav-tabs card-header-tabs"><li class="nav-item">
<a class="nav-link active" href="{page.urls[0]}">最新</a></li><li class="nav-item">
<a class="nav-link" href="search-digest.htm">精华</a></li></ul></div><div class="card-body">
<ul class="list-unstyled threadlist mb-0">{each(row, page.items) or "<li>无</li>"}</ul></div></div>
{self.pager(page)}"""

    def home(self):
        totals = counts(("主题", len(self.threads)), ("帖子", self.post_count), ("在线", 5))
        card = f'<div class="m-3"><h5>快门小站</h5><p>拍照的人在这里聊天。</p></div>{totals}'
        return self.feed(
            lambda n: f"/index-{n}.htm" if n > 1 else "/",
            lambda page: self.columns(self.listing(page, badges=True), card),
        )

    def trail(self, board, more=""):
        return f"""<ol class="breadcrumb d-none d-md-flex"><li class="breadcrumb-item">
<a href="./" aria-label="首页"><i class="icon-home"></i></a></li><li class="breadcrumb-item">
<a href="{self.board_url(board, 1)}">{board.name}</a></li>{more}</ol>"""

    def board_page(self, board, page):
        card = f"""<div class="card-body text-center"><img src="upload/forum/{board.id}.png">
<h5>{board.name}</h5><div class="text-left">{board.description}</div></div>
{counts(("主题数", len(board.threads)), ("今日帖子", 3), ("今日主题", 0))}"""
        return self.columns(self.trail(board) + self.listing(page, badges=False), card)

    def thread_page(self, thread, page):
        def reply(post):
            quote = """<blockquote class="blockquote"><span class="text-muted small user">
{author}</span> {words}</blockquote>"""
            return f"""<li class="media post" data-pid="{post.id}" data-uid="{post.member_id}">
{avatar(post, 3)}<div class="media-body"><div class="d-flex justify-content-between small">
<div>{member(post)} <span class="badge badge-light">{self.members[post.author].rank}</span>
{stamp(post.date)}</div><div class="text-right text-grey">
<a href="post-create-{thread.id}-0-{post.id}.htm" class="text-grey mr-3"><i class="icon-reply"></i>
<span class="d-none">引用</span></a><span class="floor-parent">
<span class="floor mr-0">{post.position}</span>楼</span></div></div>
<div class="message mt-1 break-all">{self.quote(post, quote)}{self.words(post)}</div></div></li>"""

        first, url = thread.first, self.thread_url(thread, 1)
        starter = self.members[first.author]
        words = f'<div class="message break-all" isfirst="1">{self.paragraphs(first)}</div>'
        if page.number > 1:
            words = f'<p class="text-center"><a href="{url}">回到第一页查看主题内容</a></p>'
        here = f'<li class="breadcrumb-item active"><a href="{url}">{thread.title}</a></li>'
        main = f"""{self.trail(self.board_of(thread), here)}<div class="card card-thread">
<div class="card-body"><div class="media">{avatar(first, 4)}<div class="media-body">
<h4 class="break-all">{thread.title}</h4><div class="d-flex justify-content-between small"><div>
{member(first)}{stamp(first.date)}<span class="text-grey ml-2"><i class="icon-eye"></i>
{thread.views}</span></div></div></div></div><hr>{words}<div class="plugin text-center my-3">
<button class="btn btn-outline-secondary">点赞 <span>{thread.id % 6}</span></button>
<button class="btn btn-outline-secondary">收藏 <span>{thread.id % 3}</span></button></div></div>
</div><div class="card card-postlist"><div class="card-body"><div class="card-title">
<b>最新回复</b> (<span class="posts">{thread.replies}</span>)</div>
<ul class="list-unstyled postlist">{each(reply, [p for p in page.items if p is not first])}
<li class="post newpost media"><a href="user-login.htm" class="mr-3">
<img class="avatar-3" src="view/img/avatar.png"></a><div class="media-body">
<div class="d-flex justify-content-between small text-muted"><div>游客</div>
<div><span class="floor">{len(thread.posts) + 1}</span>楼</div></div>
<div class="message mt-1">请先<a href="user-login.htm">登录</a>后再回复</div></div></li></ul></div>
</div>{self.pager(page)}<a class="btn btn-secondary btn-block" href="javascript:history.back();">
返回</a>"""
        card = f"""<div class="m-3 text-center">{avatar(first, 5)}<h5>{member(first)}</h5></div>
{counts(("帖子数", starter.posts), ("注册时间", f"{starter.joined:%Y-%m-%d}"))}"""
        return self.columns(main, card)
