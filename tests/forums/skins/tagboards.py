"""A Chinese community with tags for boards, a topic unlike its replies, and "N 天前"."""

from urllib.parse import quote as percent

from tests.forums.content import ANNOUNCEMENT_ID
from tests.forums.skin import each, hours_ago, when
from tests.forums.themed import Themed, heading


def stamp(date):
    hours = hours_ago(date)
    age = f"{hours} 小时前" if hours < 24 else f"{hours // 24} 天前"
    return f'<span class="ft-gray tooltipped" aria-label="{date:%Y-%m-%d %H:%M:%S}">{age}</span>'


def member(name):
    return f'<a rel="nofollow" class="ft-a-title" href="/member/{percent(name)}">{name}</a>'


def avatar(name, size="avatar"):
    return f"""<a rel="nofollow" href="/member/{percent(name)}"><div class="{size} tooltipped"
aria-label="{name}" style="background-image:url(/upload/{percent(name)}.png)"></div></a>"""


def icon(name):
    return f'<svg><use xlink:href="#{name}"></use></svg>'


def module(title, body):
    return f"""<div class="module"><div class="module-header"><h2>{title}</h2></div>
<div class="module-panel">{body}</div></div>"""


class Tagboards(Themed):
    language = "zh"
    threads_per_page = 12
    posts_per_page = 20
    other_pages = r"/(member/|login|register|search|about|top/|post$)"

    def board_url(self, board, n):
        return f"/tag/{percent(board.name)}" + (f"?p={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        number = 1_738_000_000_000 + thread.id * 86_413_337
        return f"/article/{number}" + (f"?p={n}" if n > 1 else "")

    def tag(self, board):
        return f'<a class="tag" rel="tag" href="{self.board_url(board, 1)}">{board.name}</a>'

    def frame(self, title, body, board):
        def hot(thread):
            return f"""<li>{avatar(thread.first.author, "avatar-small")}
<a class="title" href="{self.thread_url(thread, 1)}">{thread.title}</a></li>"""

        def said(thread):
            post = thread.last
            return f"""<li>{avatar(post.author, "avatar-small")}<a class="title"
href="{self.post_url(thread, post)}#{post.id}">{post.text[:16]}…</a>{stamp(post.date)}</li>"""

        answered = [thread for thread in self.latest if thread.replies][:5]
        popular = self.thread_list("/hot", "热议", self.popular[:10])
        totals = f"会员 {len(self.members)} · 帖子 {len(self.threads)} · 在线 {len(self.online)}"
        return f"""<!DOCTYPE html><html><head><meta charset="utf-8">
<title>{heading(title, None, "暗房派", " - ")}</title>
<link rel="stylesheet" href="/css/base.css?1713600000"></head><body><div class="nav">
<h1><a href="/" aria-label="暗房派">{icon("logo")}</a></h1><div class="nav-tabs">
<a href="/">最新</a><a href="{popular}">热议</a><a href="/top/balance">榜单</a></div>
<form action="/search"><input name="key" placeholder="搜索"></form><div class="user-nav">
<a href="javascript:Util.goLogin()">登录</a><a href="/register">注册</a></div></div>
<div class="main"><div class="wrapper"><div class="content">{body}</div><div class="side">
{module("暗房派", '<p>记录光影，分享所得。</p><a class="btn red" href="/post">发帖</a>')}
{module("标签", each(self.tag, self.boards))}
{module("近期热议", f'<ul class="module-list">{each(hot, self.popular[:6])}</ul>')}
{module("最新回帖", f'<ul class="module-list">{each(said, answered)}</ul>')}
{module("社区运行状况", totals)}</div></div></div><div class="footer"><div class="wrapper">
<a href="/about">关于</a> <a href="/about/api">API</a> <a href="/about/privacy">隐私</a>
<span class="ft-gray">&copy; 2025 暗房派 · 本站时间为 UTC · 23ms</span></div></div>
<div id="reportDialog" class="fn-none"><h3>举报</h3><label><input type="radio">垃圾广告</label>
<label><input type="radio">人身攻击</label><button>提交</button></div>
<div class="go-top" onclick="Util.goTop()">{icon("up")}</div>
<script>var Label = {{isLoggedIn: false, thanked: "已感谢"}};</script></body></html>"""

    def pager(self, page):
        numbers = page.numbers('<a href="{url}">{n}</a>', '<span class="current">{n}</span>', "…")
        back = when(page.previous, '<a rel="prev" href="{}">&lt;</a>')
        onward = when(page.next, '<a rel="next" href="{}">&gt;</a>')
        return numbers and f'<div class="pagination">{back}{numbers}{onward}</div>'

    def listing(self, page):
        def row(thread):
            url = self.thread_url(thread, 1)
            last = f"""<span class="fn-right">{member(thread.last.author)}
{stamp(thread.last.date)}回复</span>"""
            return f"""<li><div class="fn-clear ft-smaller list-info">
{self.tag(self.board_of(thread))}<span class="fn-right ft-fade">
<a href="{url}#comments"><b>{thread.replies}</b> 回帖</a> • <a href="{url}">{thread.views} 浏览</a>
</span></div><h2>{'<span class="stick">置顶</span>' * (thread.id == ANNOUNCEMENT_ID)}
<a class="ft-a-title" rel="bookmark" href="{url}">{thread.title}</a></h2><div class="fn-flex">
{avatar(thread.first.author)}<div class="fn-flex-1"><div class="ft-smaller">
{member(thread.first.author)} • {stamp(thread.first.date)}{last * bool(thread.replies)}</div>
<a class="abstract" href="{url}">{thread.first.text[:44]} ...</a></div></div></li>"""

        rows = each(row, page.items) or '<li class="ft-center">这里还没有帖子</li>'
        return (
            f'<div class="module"><div class="list"><ul>{rows}</ul></div>{self.pager(page)}</div>'
        )

    def home(self):
        return self.feed(lambda n: f"/recent?p={n}" if n > 1 else "/", self.listing)

    def board_page(self, board, page):
        return f"""<div class="module tag-head"><h1>{board.name}</h1><p>{board.description}</p>
<span class="ft-gray">{len(board.threads)} 引用 • {board.post_count} 回帖</span>
<button class="mid">关注</button></div>{self.listing(page)}"""

    def thread_page(self, thread, page):
        def reply(post):
            mention, quoted = "", ""
            if post.quoted:
                mention = f"回复 @{member(post.quoted.author)} "
                quoted = f"""<div class="comment-origin fn-none">{member(post.quoted.author)}
{stamp(post.quoted.date)}<blockquote>{self.words(post.quoted)}</blockquote></div>"""
            return f"""<li id="{post.id}"><div class="fn-flex"><div>{avatar(post.author)}</div>
<div class="fn-flex-1">{quoted}<div class="fn-clear comment-info"><span class="fn-left ft-smaller">
{member(post.author)} {mention}• {stamp(post.date)}
{'<span class="ft-fade">via Android</span>' * (post.id % 3 == 0)}</span>
<span class="fn-right ft-fade">{post.position - 1} 楼</span></div>
<div class="content-reset comment">
<p>{self.words(post, "</p><p>")}</p></div><div class="comment-action ft-fade">
<span aria-label="感谢">{icon("heart")} {post.id % 3}</span>
<span aria-label="赞同">{icon("up")} {post.id % 5}</span><span>{icon("reply")} 回复</span></div>
</div></div></li>"""

        def related(other):
            return f'<li><a href="{self.thread_url(other, 1)}">{other.title}</a></li>'

        first, starter = thread.first, self.members[thread.first.author]
        replies = each(reply, [post for post in page.items if post is not first])
        comments = f"""<div class="list comments" id="comments"><ul>{replies}</ul></div>
{self.pager(page)}<div class="comment-login"><a href="/login">登录</a>后参与讨论</div>"""
        return f"""<div class="module article-module"><h1 class="article-title">
<a href="{page.urls[0]}" rel="bookmark">{thread.title}</a></h1><div class="article-info fn-flex">
{avatar(first.author)}<div class="fn-flex-1"><strong>{member(first.author)}</strong>
<span class="ft-gray">{starter.id} 号成员</span> • {stamp(first.date)} •
<span class="ft-gray">{thread.views} 浏览</span><br>{self.tag(self.board_of(thread))}</div></div>
<div class="content-reset article-content">{self.paragraphs(first)}</div>
{when(first.signature, '<div class="article-intro ft-gray">{}</div>')}<div class="article-actions">
<span>{icon("heart")} 感谢</span><span>{icon("star")} 收藏 {thread.id % 6}</span>
<span>{icon("share")} 分享</span></div></div>{module(f"{thread.replies} 回帖", comments)}
{module("相关帖子", f'<ul class="module-list">{each(related, self.similar(thread))}</ul>')}"""
