"""A Chinese community of nodes and topics: avatars before titles, and "最后由 X 回复于"."""

from urllib.parse import quote as percent

from tests.forums.skin import each, when
from tests.forums.themed import Themed, ago, heading


def stamp(date):
    return f'<abbr class="timeago" title="{date:%Y-%m-%dT%H:%M:%S}+00:00">{ago(date, "zh")}</abbr>'


def member(name):
    return f'<a class="user-name" data-name="{name}" href="/people/{percent(name)}">{name}</a>'


def avatar(name, size=48):
    return f"""<a title="{name}" href="/people/{percent(name)}"><img
class="media-object avatar-{size}" src="/system/avatars/{percent(name)}.png" alt="{name}"></a>"""


def card(title, body):
    return f'<div class="card"><div class="card-header">{title}</div>{body}</div>'


def last_reply(thread):
    if not thread.replies:
        return ""
    return f"""<span class="hidden-mobile">· 最后由 {member(thread.last.author)} 回复于
{stamp(thread.last.date)}</span>"""


class Nodes(Themed):
    language = "zh"
    threads_per_page = 15
    posts_per_page = 30
    other_pages = r"/(people|account|wiki|search|jobs|topics/new)"

    def board_url(self, board, n):
        return f"/topics/node{board.id}" + (f"?page={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/topics/{thread.id + 41_200}" + (f"?page={n}" if n > 1 else "")

    def node(self, board):
        return f'<a class="node" href="{self.board_url(board, 1)}">{board.name}</a>'

    def frame(self, title, body, board):
        return f"""<!DOCTYPE html><html lang="zh-CN"><head><meta charset="utf-8">
<title>{heading(title, board, "取景器社区", " · ")}</title>
<meta name="csrf-token" content="q7Zk1w0c9TfB"><link rel="stylesheet" href="/assets/app-3f9a.css">
</head><body data-controller-name="topics"><div class="header navbar navbar-expand-md">
<div class="container"><a href="/" class="navbar-brand"><b>取景器</b>社区</a>
<ul id="main-nav-menu" class="navbar-nav"><li class="nav-item active">
<a href="{self.alias("/topics", "/")}">社区</a></li><li class="nav-item"><a href="/wiki">Wiki</a>
</li><li class="nav-item"><a href="/jobs">招聘</a></li></ul><form class="form-search"
action="/search"><input name="q" placeholder="搜索本站内容"></form><ul class="nav user-bar">
<li><a href="/account/sign_up">注册</a></li><li><a href="/account/sign_in">登录</a></li></ul></div>
</div><div id="main" class="main-container container">{body}</div>
<div class="modal" id="node-selector" tabindex="-1" role="dialog"><div class="modal-content">
<div class="modal-header">选择话题节点</div><div class="modal-body">{self.node_list()}</div></div>
</div><footer class="footer"><div class="container"><div class="media"><div class="media-body">
<div class="links"><a href="/wiki/about">关于</a> / <a href="/people">活跃会员</a> /
<a href="/wiki/api">API</a> / <a href="/wiki/contributors">贡献者</a></div>
<div class="copyright">由众多爱好者共同维护的摄影社区，服务器由热心会员赞助。</div></div></div>
</div></footer><div class="zoom-overlay"></div></body></html>"""

    def node_list(self):
        def section(name, boards):
            nodes = each(lambda board: f'<span class="name">{self.node(board)}</span>', boards)
            return f"""<div class="node media"><label class="media-left">{name}</label>
<span class="nodes media-body">{nodes}</span></div>"""

        return section("创作", self.boards[:2]) + section("生活", self.boards[2:])

    def pager(self, page):
        item = '<li class="page-item{}"><a class="page-link" href="{}">{}</a></li>'
        numbers = page.numbers(
            item.format("", "{url}", "{n}"), item.format(" active", "#", "{n}"), reach=3
        )
        back = item.format(" disabled" * (not page.previous), page.previous or "#", "← 上一页")
        onward = item.format(" disabled" * (not page.next), page.next or "#", "下一页 →")
        links = f'<ul class="pagination">{back}{numbers}{onward}</ul>'
        return numbers and f'<div class="card-footer clearfix">{links}</div>'

    def listing(self, page):
        def row(thread):
            count = f"""<a class="state-false"
href="{self.post_url(thread, thread.last)}#reply{thread.replies}">{thread.replies}</a>"""
            posted = f"· 发布于 {stamp(thread.first.date)}"
            return f"""<div class="topic media topic-{thread.id}">
<div class="avatar media-left">{avatar(thread.first.author)}</div><div class="infos media-body">
<div class="title media-heading"><a title="{thread.title}" href="{self.thread_url(thread, 1)}">
<span class="node">{thread.board}</span> {thread.title}</a>
{'<i title="精华帖" class="fa fa-diamond"></i>' * (thread.replies > 9)}</div>
<div class="info">{member(thread.first.author)} {last_reply(thread) or posted}</div></div>
<div class="count media-right">{count * bool(thread.replies)}</div></div>"""

        rows = each(row, page.items) or '<div class="no-result">这个节点下还没有话题</div>'
        popular = self.thread_list("/topics/popular", "优质讨论", self.popular[:8])
        silent = [thread for thread in self.latest if not thread.replies]
        unanswered = self.thread_list("/topics/no_reply", "无人问津", silent)
        totals = f"""<ul class="list-group"><li>社区会员: {len(self.members)} 人</li>
<li>帖子数: {len(self.threads)} 个</li><li>回帖数: {self.post_count} 条</li></ul>"""
        faces = each(lambda one: avatar(one.name, 32), self.online)
        return f"""<div class="sub-navbar"><a href="#node-selector" data-toggle="modal">所有节点</a>
<ul class="filter nav nav-pills"><li class="active"><a href="{page.urls[0]}">默认</a></li>
<li><a href="{popular}">优质讨论</a></li><li><a href="{unanswered}">无人问津</a></li></ul></div>
<div class="row"><div class="col-md-9"><div class="topics card"><div class="card-body item-list">
{rows}</div>{self.pager(page)}</div></div><div class="sidebar col-md-3">
<a class="btn btn-primary btn-block" href="/topics/new">发布新话题</a>
{card("小贴士", '<div class="card-body">提问之前先搜索一下，也许已经有人回答过了。</div>')}
{card("活跃会员", f'<div class="card-body">{faces}</div>')}{card("统计信息", totals)}</div></div>"""

    def home(self):
        topics = self.feed(lambda n: f"/topics?page={n}" if n > 1 else "/", self.listing)
        return topics + card("讨论节点分类导航", f'<div class="card-body">{self.node_list()}</div>')

    def board_page(self, board, page):
        return f"""<div class="node-header"><div class="title">{board.name}
<span class="total">共有 {len(board.threads)} 个讨论主题</span></div>
<div class="summary"><p>{board.description}</p></div></div>{self.listing(page)}"""

    def thread_page(self, thread, page):
        def reply(post):
            floor = post.position - 1
            answered = ""
            if post.quoted:
                answered = f"""<span class="reply-to">对 {member(post.quoted.author)} 回复</span>"""
            event = f"""<div class="reply reply-system">{avatar(self.founder.name, 16)}
{member(self.founder.name)} 将本帖设为了精华贴</div>"""
            return f"""<div class="reply" data-id="{post.id}" id="reply{floor}">
<div id="reply-{post.id}" data-floor="{floor}"><div class="avatar">{avatar(post.author)}</div>
<div class="infos"><div class="info"><span class="name">{member(post.author)}</span>
{'<span class="badge">作者</span>' * (post.author == first.author)} ·
<a class="floor" href="#reply{floor}">#{floor}</a> ·
<a class="time" href="#reply-{post.id}">{stamp(post.date)}</a>{answered}
<span class="opts pull-right"><a title="赞" class="likeable" href="#"><i class="fa fa-heart"></i>
<span>{f"{post.id % 5} 个赞" * bool(post.id % 5)}</span></a>
<a title="回复此楼" class="btn-reply fa fa-mail-reply" href="#"></a></span></div>
<div class="markdown">{self.paragraphs(post)}</div></div></div></div>{event * (floor == 9)}"""

        def related(other):
            return f"""<li class="list-group-item"><a href="{self.thread_url(other, 1)}">
{other.title}</a></li>"""

        first, starter = thread.first, self.members[thread.first.author]
        replies = each(reply, [post for post in page.items if post is not first])
        total = f"共收到 <b>{thread.replies}</b> 条回复" if replies else "暂无回复。"
        about = f"""<div class="card-body">{avatar(starter.name)}{member(starter.name)}
<div>第 {starter.id} 位会员 / {starter.joined:%Y-%m-%d}</div>
{when(first.signature, '<div class="tagline">{}</div>')}</div>"""
        return f"""<div class="row"><div class="col-md-9"><div class="topic-detail card">
<div class="card-header media clearfix"><div class="media-body"><h1 class="media-heading">
{self.node(self.board_of(thread))} <span class="title">{thread.title}</span></h1><div class="info">
{member(first.author)} · 发布于 {stamp(first.date)} {last_reply(thread)} · {thread.views} 次阅读
</div></div><div class="avatar media-right">{avatar(first.author)}</div></div>
<div class="card-body markdown"><article>{self.paragraphs(first)}</article></div>
<div class="card-footer clearfix"><div class="opts"><a class="likeable" href="#">
{thread.id % 9 + 1} 个赞</a> <a class="bookmark" href="#">收藏</a> <a href="#">关注</a></div></div>
</div><div id="replies" class="card"><div class="total card-header">{total}</div>
<div class="items card-body">{replies}</div>{self.pager(page)}</div><div class="card">
<div class="card-body">需要 <a class="btn btn-primary" href="/account/sign_in">登录</a> 后方可回复，
如果你还没有账号请 <a href="/account/sign_up">注册新账号</a></div></div></div>
<div class="sidebar col-md-3 hidden-mobile">{card("作者", about)}
{card("相关话题", f'<ul class="list-group">{each(related, self.similar(thread))}</ul>')}</div>
</div>"""
