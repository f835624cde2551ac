"""A Chinese table forum of about 2008: read.php?tid=, 楼主 and 1楼, and hidden user cards."""

from dataclasses import replace

from tests.forums.content import ANNOUNCEMENT_ID
from tests.forums.skin import each, when
from tests.forums.themed import Themed, ago, heading, options, relative


def stamp(date):
    return f"{date:%Y-%m-%d %H:%M}"


def profile(member):
    return f'<a href="u.php?action=show&uid={member.id}" target="_blank">{member.name}</a>'


class Storeys(Themed):
    language = "zh"
    encoding = "gbk"
    content_type = "text/html; charset=gbk"
    start = "/index.php"
    ignored = ("fpage",)
    other_pages = r"/(u|login|register|search|member|faq|sort|post|message|hack|operate|rss)\.php"

    def board_url(self, board, n):
        return f"/thread.php?fid={board.id}" + (f"&page={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/read.php?tid={thread.id}" + (f"&page={n}" if n > 1 else "")

    def last_link(self, thread):
        url = f"/read.php?tid={thread.id}&page=e"
        return self.alias(url, self.post_url(thread, thread.last)) + "#a"

    def frame(self, title, body, board):
        def entry(board):
            return f'<li><a href="{self.board_url(board, 1)}">{board.name}</a></li>'

        self.alias("/", self.start)
        trail = f' &raquo; <a href="{self.board_url(board, 1)}">{board.name}</a>' if board else ""
        if board and title != board.name:
            trail += f" &raquo; {title}"
        markup = f"""<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head>
<meta http-equiv="Content-Type" content="text/html; charset=gbk" />
<title>{heading(title, board, "江南影友论坛 - 江南摄影人的网上家园", "|")}</title>
<meta name="keywords" content="摄影,器材,外拍" /><style>.menu{{position:absolute}}</style>
<script language="JavaScript">var imgpath = 'images'; var verifyhash = '5c1e09aa';</script></head>
<body><div id="wrapA"><div id="header"><table width="100%" cellspacing="0"><tr><td class="banner">
<a href="index.php"><img src="images/logo.gif" /></a></td><td align="right">
<a href="http://ad.example.invalid/"><img src="images/ad468.gif" /></a></td></tr></table>
<div class="guide"><a href="register.php">注册</a> | <a href="login.php">登录</a> |
<a href="search.php">搜索</a> | <a href="member.php">会员列表</a> |
<a id="td_hack" style="cursor:pointer">社区服务</a> | <a href="sort.php">统计排行</a> |
<a href="faq.php">帮助</a></div></div><div id="menu_hack" class="menu" style="display:none"><ul>
<li><a href="hack.php?name=bank">社区银行</a></li><li><a href="hack.php?name=medal">勋章中心</a>
</li><li><a href="hack.php?name=tool">道具中心</a></li></ul></div>
<div id="menu_jump" class="menu" style="display:none"><ul>{each(entry, self.boards)}</ul></div>
<div id="main"><div class="t3"><table width="100%"><tr><td><img src="images/home.gif" />
<b><a href="index.php">江南影友论坛</a>{trail}</b></td><td align="right">
<form action="login.php" method="post">用户名 <input name="user" size="10" /> 密码
<input type="password" name="pwd" size="10" /> <input type="submit" class="btn" value="登录" />
</form></td></tr></table></div>{body}</div><div id="footer"><center class="gray">
Total 0.021874(s) query 6, Time now is:04-20 16:30, Gzip enabled
<a href="http://beian.example.invalid/">苏ICP备00000000号</a><br />
本站所有言论仅代表网友个人观点，与本站立场无关 <a href="faq.php?contact">联系我们</a></center></div>
</div></body></html>"""
        return relative(markup, "/")

    def home(self):
        def row(board):
            thread, last = self.freshest(board), "暂无帖子"
            if thread:
                last = f"""<a href="{self.last_link(thread)}" class="a2">Re:{thread.title[:9]} ..
</a><br />{profile(self.members[thread.last.author])}
<span class="f9 gray">[ {stamp(thread.last.date)} ]</span>"""
            return f"""<tr class="tr3 f_one" id="fid_{board.id}"><td class="icon tac">
<a href="{self.board_url(board, 1)}"><img src="images/old.gif" /></a></td><th><h3 class="b">
<a href="{self.board_url(board, 1)}" class="fnamecolor">{board.name}</a></h3>
<span class="s3">(今日:{board.post_count % 7})</span><br />
<span class="smalltxt gray">{board.description}</span></th><td class="tal f10">
{len(board.threads)} / {board.post_count}</td><th>{last}</th>
<td>{profile(self.online[board.id % 2])}</td></tr>"""

        def headline(thread):
            board = self.board_of(thread)
            return f"""<div>[<a href="{self.board_url(board, 1)}">{board.name}</a>]
<a href="{self.thread_url(thread, 1)}" target="_blank">{thread.title}</a></div>"""

        def category(name, boards):
            return f"""<div class="t"><table cellspacing="0" width="100%"><tr>
<th class="h" colspan="5"><h2>&raquo; {name}</h2></th></tr><tr class="tr2"><td></td><td>论坛</td>
<td>主题 / 文章</td><td>最后发表</td><td>版主</td></tr><tbody>{each(row, boards)}</tbody></table>
</div>"""

        return f"""<div class="t"><table width="100%"><tr class="tr2"><td>最新回复</td>
<td>热门排行</td></tr><tr class="tr3"><td>{each(headline, self.latest[:6])}</td>
<td>{each(headline, self.popular[:6])}</td></tr></table></div>
{category("摄影专区", self.boards[:2])}{category("生活服务", self.boards[2:])}
<div class="t"><table width="100%"><tr><th class="h">&raquo; 在线用户</th></tr><tr class="tr3"><td>
共 {len(self.threads)} 篇主题，{self.post_count} 篇帖子，欢迎新会员 {profile(self.newest)}<br />
共 46 人在线，5 位会员，41 位访客，最多 893 人发生在 2011-10-03 21:17</td></tr>
<tr class="tr3"><td>{each(profile, self.online)}</td></tr></table></div>
<center><img src="images/new.gif" /> 有新帖的版块 <img src="images/old.gif" /> 无新帖的版块
<img src="images/lock.gif" /> 锁定的版块</center>"""

    def bar(self, page, fid):
        numbers = page.numbers('<a href="{url}">{n}</a>', "<b>{n}</b>", reach=3)
        pages = f"""<div class="pages"><a href="{page.urls[0]}" class="b">&laquo;</a>{numbers}
<a href="{page.urls[-1]}" class="b">&raquo;</a><span class="pagesone">Pages:
{page.number}/{len(page.urls)}&nbsp; &nbsp;Go <input type="text" size="3" /></span></div>"""
        return f"""<div class="t3"><table width="100%"><tr><td>{numbers and pages}</td>
<td align="right"><a href="post.php?fid={fid}"><img src="images/post.gif" alt="发帖" /></a></td>
</tr></table></div>"""

    def board_page(self, board, page):
        def row(thread):
            url = self.thread_url(thread, 1) + (f"&fpage={page.number}" if page.number > 1 else "")
            pages = self.later_pages(thread, '<a href="{url}">{n}</a>')
            kind = self.tagged(f"/thread.php?type={self.tags.index(thread.tag) + 1}", thread.tag)
            title, divider = thread.title, ""
            if thread.id == ANNOUNCEMENT_ID:
                title = f"<b><font color=#FF0000>{title}</font></b>"
                divider = '<tr class="tr2"><td colspan="5" class="tac">普通主题</td></tr>'
            return f"""<tr align="center" class="tr3 t_one"><td>
<a title="打开新窗口" href="{url}" target="_blank"><img src="images/topic.gif" /></a></td>
<td class="tal" id="td_{thread.id}"><a href="{kind}" class="s5">[{thread.tag}]</a>
<h3><a href="{url}" id="a_ajax_{thread.id}">{title}</a></h3>
{pages and f'[ <img src="images/multipage.gif" /> <span class="f9">{pages}</span> ]'}</td>
<td class="tal y-style">{profile(self.members[thread.first.author])}
<div class="f10 gray">{thread.first.date:%Y-%m-%d}</div></td>
<td class="tal y-style f10"><span class="s8">{thread.replies}</span>/{thread.views}</td>
<td class="tal y-style"><a href="{self.last_link(thread)}" class="f10">{stamp(thread.last.date)}</a>
<br /><span class="gray">by: {thread.last.author}</span></td></tr>{divider}"""

        return f"""<div class="t"><table width="100%"><tr><th class="h">本版规则</th></tr>
<tr class="tr3"><td>{board.description}<br />一、请勿灌水，广告一律删除。<br />
二、贴图请注明器材与参数。<br />版主: {profile(self.online[1])}</td></tr></table></div>
{self.bar(page, board.id)}<div class="t"><table cellspacing="0" width="100%" id="ajaxtable">
<tr class="tr2"><td>状态</td><td>文章</td><td>作者</td><td>回复/人气</td><td>最后发表</td></tr>
<tr class="tr3"><td><img src="images/anc.gif" /></td><td class="tal">论坛公告:
<a href="faq.php?notice=3">关于启用实名验证的通知</a></td><td>{profile(self.founder)}</td><td></td>
<td class="f10">2024-12-01 09:00</td></tr>{each(row, page.items)}</table></div>
{self.bar(page, board.id)}<form action="thread.php"><select name="fid"><option>快速跳至</option>
{options(self.boards)}</select></form><center><img src="images/topic.gif" /> 开放主题
<img src="images/hot.gif" /> 热门主题 <img src="images/lock.gif" /> 锁定主题</center>"""

    def thread_page(self, thread, page):
        def storey(post):
            member, opening = self.members[post.author], post.position == 1
            key = "tpc" if opening else post.id
            own = tuple(other for other in thread.posts if other.author == post.author)
            only = f"{self.thread_url(thread, 1)}&uid={member.id}"
            quote = """<h6 class="quote">引用</h6><blockquote>引用{author}于
{date:%Y-%m-%d %H:%M}发表的 :<br />{words}</blockquote>"""
            rating = f"""<div class="tips"><b>本帖最近评分记录：</b><br />
威望:+2({self.founder.name})
感谢分享 <span class="gray">2025-04-20 16:12</span></div>"""
            return f"""<a name="{key}"></a><div class="t t2"><table cellspacing="0" width="100%">
<tr class="tr1"><th style="width:185px" rowspan="2" class="r_two"><b>{profile(member)}</b>
<div class="user-pic"><img src="images/face/{member.id}.gif" /></div>
级别: <font color="#555555">{member.rank}</font><br /><img src="images/level/{member.id}.gif" />
<div class="user-info">UID: <span class="s3">{member.id}</span><br />精华: <b>{member.id % 3}</b>
<br />发帖: <b>{member.posts}</b><br />威望: <b>{member.posts + 12} 点</b><br />
金钱: <b>{member.posts * 10} 铜板</b><br />注册时间: {member.joined:%Y-%m-%d}<br />
最后登录: {member.seen:%Y-%m-%d}</div><div class="menu" id="card_{key}" style="display:none">
{member.name}<br />{when(member.place, "来自: {}<br />")}在线时间: {member.posts // 3}(小时)<br />
<a href="message.php?touid={member.id}">发短消息</a> <a href="u.php?add={member.id}">加为好友</a>
</div></th><th valign="top" class="r_one" id="td_{key}"><div class="tiptop"><span class="fl">
<a class="s3 b" title="复制此楼地址" onclick="copyUrl('{key}')">
{"楼主" if opening else f"{post.position - 1}楼"}</a>&nbsp;
<span class="gray" title="{ago(post.date, "zh")}">发表于: {stamp(post.date)}</span></span>
<span class="fr"><a href="{self.print_view(only, replace(thread, posts=own))}">只看该作者</a> |
<a href="javascript:;">小</a> <a href="javascript:;">中</a> <a href="javascript:;">大</a></span>
</div><h1 id="subject_{key}" class="fl">{"Re:" * (not opening)}{thread.title}</h1>
<div class="c"></div><div class="tpc_content"><div class="f14" id="read_{key}">
{self.quote(post, quote)}{self.words(post)}</div>{rating * (post.id % 13 == 1)}</div></th></tr>
<tr class="tr1 r_one"><th style="vertical-align:bottom">
{when(post.signature, '<div class="sigline"></div><div class="signature">{}</div>')}
<div class="tipad"><span class="fr"><a href="javascript:scroll(0,0)">顶端</a></span>
<a href="post.php?action=reply&pid={post.id}">回复</a>
<a href="post.php?action=quote&pid={post.id}">引用</a>
<a href="operate.php?action=report&pid={post.id}">举报</a></div></th></tr></table></div>"""

        board = self.board_of(thread)
        at = board.threads.index(thread)
        steps = " | ".join(
            '<a href="{}">{}</a>'.format(
                self.redirect(
                    f"/job.php?action={action}&tid={thread.id}",
                    self.thread_url(board.threads[(at + step) % len(board.threads)], 1),
                ),
                name,
            )
            for action, step, name in (("previous", -1, "上一主题"), ("next", 1, "下一主题"))
        )
        plain = self.print_view(f"/simple/index.php?t{thread.id}.html", thread)
        return f"""{self.bar(page, board.id)}<div class="t"><table width="100%"><tr><td class="h">
<b>主题 : {thread.title}</b></td><td class="h" align="right"><a href="{plain}">无图版</a> | {steps}
</td></tr></table></div><form name="delatc" method="post" action="operate.php">
{each(storey, page.items)}</form><a name="a"></a>{self.bar(page, board.id)}
<form name="FORM" method="post" action="post.php"><div class="t"><table width="100%"><tr>
<td class="h" colspan="2"><b>快速回复</b></td></tr><tr><td width="20%"><b>标题</b></td>
<td><input name="title" value="Re:{thread.title}" /></td></tr><tr><td><b>内容</b><br />
<input type="checkbox" checked />使用签名<br /><input type="checkbox" checked />自动分析网址</td>
<td><textarea name="content" rows="8"></textarea><br />按 Ctrl+Enter 直接提交
<input type="submit" class="btn" value="提 交" /></td></tr></table></div></form>"""
