"""A Chinese ASP board of about 2004: dispbbs.asp?boardid=&id=&star=, in tables within tables."""

from tests.forums.content import ANNOUNCEMENT_ID, NOW
from tests.forums.skin import each, when
from tests.forums.themed import Themed, options, relative

TABLE = '<table cellpadding=3 cellspacing=1 align=center class="tableborder1">'


def stamp(date):
    return f"{date.year}-{date.month}-{date.day} {date.hour}:{date:%M:%S}"


class Bordered(Themed):
    language = "zh"
    encoding = "gbk"
    content_type = "text/html"
    start = "/bbs/index.asp"
    # The list's page, which a thread's address carries for the way back.
    ignored = ("page",)
    other_pages = r"/bbs/(dispuser|login|reg|query|boardhelp|toplist|post|messanger|online)\.asp"

    def board_url(self, board, n):
        return f"/bbs/list.asp?boardid={board.id}" + (f"&topage={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        url = f"/bbs/dispbbs.asp?boardid={self.board_of(thread).id}&id={thread.id + 5200}"
        return url + (f"&star={n}" if n > 1 else "")

    def last_url(self, thread):
        number = len(self.page_urls(thread))
        url = f"{self.thread_url(thread, 1)}&replyid={thread.last.id}&star={number}"
        return f"{self.alias(url, self.post_url(thread, thread.last))}#{thread.last.id}"

    def user(self, name):
        return f'<a href="dispuser.asp?id={self.members[name].id}" target=_blank>{name}</a>'

    def frame(self, title, body, board):
        trail = f' → <a href="{self.board_url(board, 1)}">{board.name}</a>' if board else ""
        here = "论坛首页" if not board else "帖子列表" if title == board.name else "浏览帖子"
        markup = f"""<html><head>
<meta http-equiv="Content-Type" content="text/html; charset=gb2312">
<title>色影天地论坛{when(title, "--{}")}</title><link href="skin/1.css" rel=stylesheet>
<script language=javascript src="inc/main.js"></script></head><body topmargin=0 leftmargin=0>
<div id=popmenu class=menuskin style="visibility:hidden"><a href="toplist.asp?orders=1">发帖排行</a>
<br><a href="toplist.asp?orders=2">最新会员</a><br><a href="online.asp">在线情况</a></div>
<table cellspacing=0 cellpadding=0 align=center width="97%"><tr><td class=TopDarkNav height=9></td>
</tr><tr><td class=TopLighNav2><table width="100%"><tr><td><a href="index.asp">
<img src="images/logo.gif" border=0></a></td><td align=center>
<a href="http://ad.example.invalid/"><img src="images/468x60.gif"></a></td><td align=right>
<a href="#" onclick="window.external.AddFavorite(location.href)">加入收藏</a><br>
<a href="mailto:admin@example.invalid">联系我们</a></td></tr></table></td></tr><tr>
<td class=TopLighNav1>&nbsp;<a href="login.asp">登录</a> | <a href="reg.asp">注册</a> |
<a href="query.asp">搜索</a> | <a href="#" onmouseover="showmenu(event)">论坛状态</a> |
<a href="boardhelp.asp">帮助</a></td></tr></table><br>{TABLE}<tr><td class=tablebody2>
<img src="pic/nav.gif"> <a href="index.asp">色影天地论坛</a>{trail} → {here}</td></tr></table><br>
{body}<p align=center>Copyright &copy;2002 - 2025 <b>色影天地</b><br>
执行时间：<font color=red>62.500</font>毫秒，查询数据库 5 次<br>现在时间：{stamp(NOW)} (GMT)</p>
</body></html>"""
        return relative(markup, "/bbs/")

    def home(self):
        def row(board):
            thread, last = self.freshest(board), "暂无帖子"
            if thread:
                last = f"""主题：<a href="{self.last_url(thread)}">{thread.title[:10]}...</a><br>
作者：{self.user(thread.last.author)}<br>日期：{stamp(thread.last.date)}"""
            return f"""<tr><td class=tablebody1 width=46><img src="pic/nonews.gif" alt="无新帖">
</td>
<td class=tablebody1><table width="100%" cellspacing=0><tr><td>
<a href="{self.board_url(board, 1)}"><font color=#000066>{board.name}</font></a></td>
<td rowspan=2 width=200>{last}</td></tr><tr><td><img src="pic/readme.gif">{board.description}</td>
</tr><tr><td class=tablebody2>版主：{self.user(self.founder.name)}</td><td class=tablebody2>
<img src="pic/topic.gif" alt="主题"> {len(board.threads)} <img src="pic/post.gif" alt="帖子">
{board.post_count}</td></tr></table></td></tr>"""

        online = each(lambda one: f"<td>{self.user(one.name)}</td>", self.online)
        return f"""{TABLE}<tr><td class=tablebody1><form action="login.asp" method=post>
用户名：<input name=username size=10> 密码：<input type=password size=10><select><option>不保存
<option>保存一天</select><input type=submit value="登 录"></form></td><td class=tablebody1>
欢迎新会员 {self.user(self.newest.name)}<br>主题总数：<b>{len(self.threads)}</b>
帖子总数：<b>{self.post_count}</b></td></tr></table><br>{TABLE}<tr><th colspan=2 align=left>
≡ 摄影专区 ≡</th></tr>{each(row, self.boards[:2])}</table><br>{TABLE}<tr><th colspan=2 align=left>
≡ 影友之家 ≡</th></tr>{each(row, self.boards[2:])}</table><br>{TABLE}<tr><th align=left>
论坛在线统计</th></tr><tr><td class=tablebody1>目前论坛上总共有 <b>27</b> 人在线，历史最高纪录
<b>406</b> 人，发生于 2008-8-8 20:11:05<table><tr>{online}</tr></table></td></tr></table>"""

    def pager(self, page, total, size):
        def arrow(url, glyph, title):
            sign = f"<font face=webdings>{glyph}</font>"
            return f'<a href="{url}" title="{title}">{sign}</a>' if url else sign

        numbers = page.numbers('<a href="{url}">{n}</a>', "<font color=red>{n}</font>", reach=5)
        return f"""<table width="97%" align=center><tr><td>页次：<b>{page.number}</b>/
<b>{len(page.urls)}</b>页 每页<b>{size}</b> 总数<b>{total}</b></td><td align=right>分页：
{arrow(page.previous and page.urls[0], 9, "首页")} <b>{numbers or "<font color=red>1</font>"}</b>
{arrow(page.next and page.urls[-1], ":", "尾页")} 转到:<input size=3 value={page.number}>
<input type=submit value=Go></td><td align=right><select><option>跳转论坛至...
{options(self.boards)}</select></td></tr></table>"""

    def board_page(self, board, page):
        def row(thread):
            link = f'<a href="{{url}}&page={page.number}"><font color=red>{{n}}</font></a>'
            pages = self.later_pages(thread, link)
            url = f"{self.thread_url(thread, 1)}&page={page.number}"
            folder = "istop" if thread.id == ANNOUNCEMENT_ID else "folder"
            return f"""<tr align=middle><td class=tablebody2><a href="{url}" target=_blank>
<img src="pic/{folder}.gif" alt="开新窗口浏览此主题" border=0></a></td>
<td class=tablebody1 align=left><img src="pic/plus.gif" alt="展开帖子列表"><a href="{url}"
title="《{thread.title}》&#13;作者：{thread.first.author}&#13;发表于{stamp(thread.first.date)}">
{thread.title}</a> {pages and f'[<img src="pic/multipage.gif"><b>{pages}</b>]'}</td>
<td class=tablebody2>{self.user(thread.first.author)}</td>
<td class=tablebody1>{thread.replies}/{thread.views}</td><td class=tablebody2 align=left>
<a href="{self.last_url(thread)}">{stamp(thread.last.date)}</a> <font color=red>|</font>
{self.user(thread.last.author)}</td></tr><tr style="display:none" id="follow{thread.id}">
<td colspan=5 class=tablebody1>正在读取关于本主题的跟帖，请稍候……</td></tr>"""

        rows = each(row, page.items) or "<tr><td colspan=5>本论坛暂无内容，欢迎发帖</td></tr>"
        return f"""{TABLE}<tr><td class=tablebody1><marquee scrolldelay=150>
<b>请勿发表与本版无关的内容</b>（2024-11-2 9:30:00）</marquee></td></tr></table>
<table width="97%" align=center><tr><td><a href="post.asp?action=new&boardid={board.id}">
<img src="pic/postnew.gif" alt="发表新帖" border=0></a></td><td align=right>
版主：{self.user(self.founder.name)}</td></tr></table>{TABLE}<tr><th>状态</th><th>主 题</th>
<th>作 者</th><th>回复/人气</th><th>最后更新 | 回复人</th></tr>{rows}</table>
{self.pager(page, len(board.threads), self.threads_per_page)}{TABLE}<tr><th colspan=3>论坛图例</th>
</tr><tr class=tablebody1><td><img src="pic/folder.gif"> 开放的主题</td><td>
<img src="pic/hot.gif"> 回复超过10帖</td><td><img src="pic/istop.gif"> 固顶的主题</td></tr>
</table>"""

    def thread_page(self, thread, page):
        def rows(post):
            member, shade = self.members[post.author], f"tablebody{2 - post.position % 2}"
            floor = f"第 <font color=red>{post.position}</font> 楼" if post.position > 1 else "楼主"
            quote = """<table cellpadding=5 cellspacing=1 class=tableborder1><tr>
<td class=tablebody2><b>以下是引用<i>{author}在{date:%Y-%m-%d %H:%M:%S}</i>的发言：</b><br>{words}
</td></tr></table><br>"""
            edited = f"""<div align=right><font color=#000066>
[此贴子已经被作者于{stamp(NOW)}编辑过]</font></div>"""
            return f"""<tr><td class={shade} valign=top width=175><table width="100%"><tr>
<td style="filter:glow(color=#9898BA,strength=2)"><a name="{post.id}"></a><font color=#990000>
<b>{member.name}</b></font></td><td><img src="pic/male.gif" alt="帅哥，离线"></td></tr></table>
<img src="face/{member.id}.gif"><br><img src="pic/level{member.id}.gif"><br>等级：{member.rank}<br>
文章：{member.posts}<br>积分：{member.posts * 6}<br>{when(member.place, "来自：{}<br>")}
注册：{member.joined:%Y-%m-%d}</td><td class={shade} valign=top><table width="100%"><tr><td>
<a href="messanger.asp?touser={member.id}"><img src="pic/message.gif" alt="发送短消息"></a>
<a href="dispuser.asp?id={member.id}"><img src="pic/profile.gif" alt="查看{member.name}的资料"></a>
<a href="post.asp?action=re&replyid={post.id}"><img src="pic/quote.gif" alt="引用回复"></a></td>
<td align=right>{floor}</td></tr><tr><td bgcolor=#6595D6 height=1 colspan=2></td></tr></table>
<blockquote><table width="90%" style="table-layout:fixed;word-break:break-all"><tr>
<td style="font-size:9pt;line-height:12pt"><img src="face/face1.gif" alt="发帖心情">
<b>{thread.title * (post.position == 1)}</b><br>{self.quote(post, quote)}{self.words(post)}
{edited * (post.id % 12 == 0)}</td></tr></table>
{when(post.signature, '<p><img src="pic/sigline.gif"><br><font color=gray>{}</font></p>')}
</blockquote></td></tr><tr><td class={shade} align=center><img src="pic/ip.gif" alt="IP 已保密">
{stamp(post.date)}</td><td class={shade} align=right><a href="#top"><img src="pic/gotop.gif"
alt="回到顶端" border=0></a></td></tr>"""

        plain = self.print_view(page.urls[0].replace("dispbbs", "printpage"), thread)
        return f"""<table width="97%" align=center><tr><td><a href="post.asp?action=re">
<img src="pic/reply.gif" alt="回复主题" border=0></a></td><td align=right>您是本帖的第
<b>{thread.views}</b> 个阅读者</td></tr></table>{TABLE}<tr><th align=left>
* 帖子主题：{thread.title}</th><th align=right><a href="{plain}"><img src="pic/print.gif"
alt="显示可打印的版本" border=0></a></th></tr></table>{TABLE}{each(rows, page.items)}</table>
{self.pager(page, len(thread.posts), self.posts_per_page)}<form action="post.asp" method=post>
{TABLE}<tr><th colspan=2 align=left>*快速回复：{thread.title}</th></tr><tr><td class=tablebody2>
你的用户名：</td><td class=tablebody2><input name=username> 密码：<input type=password></td></tr>
<tr><td class=tablebody1><li>HTML标签：不可用<li>UBB标签：可用<li>最多16KB</td><td class=tablebody1>
<textarea name=body></textarea><input type=submit value="发表回复">[Ctrl+Enter直接提交]</td></tr>
</table></form>"""
