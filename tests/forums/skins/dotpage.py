"""A Chinese Java forum: offsets inside paths like /posts/list/15/123.page, and ;jsessionid."""

import re

from tests.forums.content import ANNOUNCEMENT_ID, NOW
from tests.forums.skin import each, when
from tests.forums.themed import Themed, options

SESSION = ";jsessionid=6F1A09C2D47B83E5A0C91B7D2E48F356"


def stamp(date):
    return f"{date:%Y/%m/%d %H:%M:%S}"


def button(url, image, label):
    return (
        f'<a href="/jf/{url}.page" rel="nofollow"><img src="/jf/i/{image}.gif" alt="{label}"></a>'
    )


class Dotpage(Themed):
    language = "zh"
    start = "/jf/forums/list.page"
    posts_per_page = 15
    threads_per_page = 15
    ignored = ("jsessionid",)
    other_pages = r"/jf/(user|search|pm|posts/(reply|quote|insert))/"

    def board_url(self, board, n):
        return f"/jf/forums/show/{f'{(n - 1) * 15}/' * (n > 1)}{board.id}.page"

    def thread_url(self, thread, n):
        return f"/jf/posts/list/{f'{(n - 1) * 15}/' * (n > 1)}{thread.id + 2300}.page"

    def with_zero(self, url):
        """Pagers name the first page by its offset, unlike every other link."""
        folder, _, name = url.rpartition("/")
        return url if folder[-1].isdigit() else self.alias(f"{folder}/0/{name}", url)

    def user(self, name):
        return f'<a href="/jf/user/profile/{self.members[name].id}.page">{name}</a>'

    def last_post(self, thread):
        url = f"/jf/posts/preList/{thread.id + 2300}/{thread.last.id}.page"
        link = self.redirect(url, f"{self.post_url(thread, thread.last)}#{thread.last.id}")
        return f"""<span class="postdetails">{stamp(thread.last.date)}<br>
{self.user(thread.last.author)} <a href="{link}"><img src="/jf/i/latest.gif" alt="最新文章"></a>
</span>"""

    def frame(self, title, body, board):
        trail = f' &raquo; <a href="{self.board_url(board, 1)}">{board.name}</a>' if board else ""
        recent = self.thread_list("/jf/recentTopics/list.page", "最新主题", self.latest[:12])
        hottest = self.thread_list("/jf/hottestTopics/list.page", "热门主题", self.popular[:12])
        markup = f"""<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN"><html><head>
<meta http-equiv="Content-Type" content="text/html; charset=UTF-8">
<title>{title or "快门技术论坛"}</title><style>@import url(/jf/style.css?1713);</style></head>
<body class="zh_CN"><table width="100%" border="0"><tr><td><table width="100%"><tr><td>
<a href="{self.start}"><img src="/jf/i/logo.jpg" alt="[Logo]"></a></td><td align="center">
<span class="boardtitle">快门技术论坛</span><table><tr><td nowrap class="mainmenu">
<a href="/jf/search/filters.page"><b>搜索</b></a>&nbsp; <a href="{recent}">最新主题</a>&nbsp;
<a href="{hottest}">热门主题</a>&nbsp; <a href="/jf/user/list.page">会员列表</a>&nbsp;
<a href="{self.start}">返回首页</a><br><a href="/jf/user/insert.page">会员注册</a> /
<a href="/jf/user/login.page">登录</a></td></tr></table></td></tr></table></td></tr><tr><td>
<span class="nav"><a href="{self.start}">论坛首页</a>{trail}</span>{body}<table width="100%"><tr>
<td class="gensmall">现在的时间是 {stamp(NOW)} (GMT)</td><td align="right"><form action="">
<span class="gensmall">前往:</span><select name="select">{options(self.boards)}</select>
<input type="button" value="确定"></form></td></tr></table></td></tr><tr><td align="center">
<span class="copyright">快门技术论坛 版权所有 &copy; 2006-2025</span></td></tr></table>
</body></html>"""
        # The container writes the session into every link for a client that has sent no cookie.
        return re.sub(r'(href="/jf/[^"]*\.page)', rf"\1{SESSION}", markup)

    def home(self):
        def row(board):
            thread = self.freshest(board)
            return f"""<tr><td class="row1" height="50"><img src="/jf/i/folder_big.gif"
alt="[Folder]"></td><td class="row1" width="100%"><span class="forumlink">
<a class="forumlink" href="{self.board_url(board, 1)}">{board.name}</a></span><br>
<span class="genmed">{board.description}</span><br><span class="gensmall">版主:
{self.user(self.founder.name)}</span></td><td class="row2">{len(board.threads)}</td>
<td class="row2">{board.post_count}</td>
<td class="row2" nowrap>{self.last_post(thread) if thread else "没有文章"}</td></tr>"""

        online = "&nbsp; ".join(self.user(member.name) for member in self.online)
        return f"""<table class="forumline" width="100%" cellspacing="1"><tr>
<th colspan="2">版面</th><th>主题</th><th>文章</th><th>最后发表</th></tr>
<tr><td class="catleft" colspan="5">技术交流</td></tr>{each(row, self.boards[:2])}
<tr><td class="catleft" colspan="5">休闲生活</td></tr>{each(row, self.boards[2:])}</table><br>
<table class="forumline" width="100%"><tr><td class="cathead">谁在线上</td></tr><tr>
<td class="row1 gensmall">目前总共发表了 <b>{self.post_count}</b> 篇文章<br>最新注册的会员是
{self.user(self.newest.name)}<br>最高在线人数 <b>318</b> 人，发生在 2019/05/02 21:08:44<br>
在线会员: {online}</td></tr></table><form action="/jf/user/login.page" method="post">
<table class="forumline" width="100%"><tr><td class="cathead">登录</td></tr><tr><td class="row1">
会员名称: <input name="username"> 密码: <input type="password" name="password"> 自动登录
<input type="checkbox"><input type="submit" value="登录"></td></tr></table></form>"""

    def bar(self, page, buttons):
        def link(n, label):
            return f'<a href="{self.with_zero(page.urls[n - 1])}">{label}</a>'

        def number(n):
            return f'<span class="current">{n}</span>' if n == page.number else link(n, n)

        pager = ""
        if len(page.urls) > 1:
            back = link(page.number - 1, "&#9668;") if page.previous else ""
            onward = link(page.number + 1, "&#9658;") if page.next else ""
            pager = f"""<div class="pagination">{back}{each(number, range(1, len(page.urls) + 1))}
{onward}<a href="#goto" onclick="return overlay(this)">前往</a><div style="display:none">
页码 <input size="3"><input type="button" value="确定"></div></div>"""
        return (
            f'<table width="100%"><tr><td>{buttons}</td><td align="right">{pager}</td></tr></table>'
        )

    def board_page(self, board, page):
        def row(thread):
            urls = enumerate(self.page_urls(thread), 1)
            links = [f'<a href="{self.with_zero(url)}">{n}</a>' for n, url in urls]
            pages = f'<br><span class="gensmall">[ 前往页面: {", ".join(links)} ]</span>'
            return f"""<tr class="bg_small_yellow"><td class="row1"><img src="/jf/i/folder.gif">
</td><td class="row1" width="100%">{"<b>公告:</b>" * (thread.id == ANNOUNCEMENT_ID)}
<span class="topictitle"><a href="{self.thread_url(thread, 1)}">{thread.title}</a></span>
{pages * (len(links) > 1)}</td><td class="row2">{thread.replies}</td><td class="row3">
<span class="name">{self.user(thread.first.author)}</span></td><td class="row2">{thread.views}</td>
<td class="row3" nowrap>{self.last_post(thread)}</td></tr>"""

        bar = self.bar(page, button(f"posts/insert/{board.id}", "post", "发表新主题"))
        return f"""{bar}<table class="forumline" width="100%" cellspacing="1"><tr>
<th colspan="2">主题</th><th>回复</th><th>发表人</th><th>人气</th><th>最后发表</th></tr>
{each(row, page.items)}</table>{bar}<table class="gensmall"><tr><td><img src="/jf/i/new.gif">
有新文章</td><td><img src="/jf/i/folder.gif"> 没有新文章</td><td><img src="/jf/i/lock.gif">
主题已锁定</td></tr></table>"""

    def thread_page(self, thread, page):
        def rows(post):
            member, shade = self.members[post.author], f"row{post.position % 2 + 1}"
            quote = "<blockquote><div><cite>{author} 写道:</cite>{words}</div></blockquote>"
            edited = f"""<p class="edited"><i>这篇文章被编辑了 1 次。最近一次更新是在
{stamp(NOW)}</i></p>"""
            return f"""<tr><td colspan="2"><div class="postinfo"><div class="date">
<a href="{page.urls[page.number - 1]}#{post.id}"><img src="/jf/i/minipost.gif" alt="[Post]"></a>
{stamp(post.date)}</div><div class="subject"><b>主题:</b>
<a name="{post.id}">{"回复:" * (post.position > 1)}{thread.title}</a></div><div class="action">
{button(f"posts/quote/0/{post.id}", "quote", "引用")}<a href="#top"><img src="/jf/i/up.gif"
alt="[Up]"></a></div></div></td></tr><tr><td class="{shade}" valign="top" width="150" rowspan="2">
<span class="genmed"><b>{member.name}</b></span><br><span class="gensmall">{member.rank}<br>
<img src="/jf/avatar/{member.id}.jpg" alt="[Avatar]"><br>注册时间: {stamp(member.joined)}<br>
文章: {member.posts}<br>{when(member.place, "来自: {}<br>")}
<span class="offline">{"在线" if member in self.online else "离线"}</span></span></td>
<td class="{shade}" valign="top" id="post_text_{post.id}"><span class="postbody">
{self.quote(post, quote)}{self.words(post, "<br/>")}</span>{edited * (post.id % 13 == 0)}</td></tr>
<tr><td class="{shade}" valign="bottom">
{when(post.signature, '<hr><span class="gensmall">{}</span>')}
</td></tr><tr><td class="{shade}"></td><td class="{shade}">
{button(f"user/profile/{member.id}", "profile", "个人资料")}
{button(f"pm/sendTo/{member.id}", "pm", "私信")}</td></tr>
<tr><td class="spacerow" colspan="2" height="1"><img src="/jf/i/spacer.gif" alt=""></td></tr>"""

        bar = self.bar(page, button(f"posts/reply/0/{thread.id}", "reply", "回复"))
        return f"""<br><span class="maintitle"><a href="{page.urls[0]}" name="top">{thread.title}
</a></span>{bar}<table class="forumline" width="100%" cellspacing="1"><tr><th>发表人</th>
<th>内容</th></tr>{each(rows, page.items)}</table>{bar}<div id="quickReply" style="display:none">
<form method="post">快速回复<textarea name="message"></textarea><input type="submit" value="发送">
</form></div>"""
