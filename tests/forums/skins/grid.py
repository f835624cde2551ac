"""A heavy Chinese board: an index in two columns with sub-boards in its cells, and pop-up cards."""

from tests.forums.content import ANNOUNCEMENT_ID
from tests.forums.skin import days_ago, each, when
from tests.forums.themed import Themed, ago, heading, relative

# Each board on the index, by its id, with the id of the board inside it.
CHILDREN = {2: 4, 3: 5}


def stamp(date):
    exact = f"{date.year}-{date.month}-{date.day} {date:%H:%M}"
    if days_ago(date) > 7:
        return f"<span>{exact}</span>"
    day = {1: "昨天", 2: "前天"}.get(days_ago(date))
    age = f"{day}&nbsp;{date:%H:%M}" if day else ago(date, "zh")
    return f'<span title="{exact}">{age}</span>'


def space(member):
    return f'<a href="home.php?mod=space&amp;uid={member.id}" c="1">{member.name}</a>'


class Grid(Themed):
    language = "zh"
    start = "/forum.php"
    ignored = ("extra",)
    other_pages = r"/((home|member|search|misc|portal|plugin)\.php|forum\.php\?mod=(post|misc))"

    def board_url(self, board, n):
        return f"/forum.php?mod=list&fid={board.id}" + (f"&page={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/forum.php?mod=view&tid={thread.id}" + (f"&page={n}" if n > 1 else "")

    def link(self, board):
        return f'<a href="{self.board_url(board, 1)}">{board.name}</a>'

    def children(self, board):
        return [other for other in self.boards if other.id == CHILDREN.get(board.id)]

    def by(self, post):
        return space(self.members[post.author])

    def last_link(self, thread):
        target = self.post_url(thread, thread.last) + "#lastpost"
        return self.redirect(f"/forum.php?mod=goto&tid={thread.id}&to=lastpost", target)

    def frame(self, title, body, board):
        self.alias("/", self.start)
        steps = [self.link(b) for b in self.boards if board and board in (b, *self.children(b))]
        if board and title != board.name:
            steps.append(title)
        markup = f"""<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head>
<meta http-equiv="Content-Type" content="text/html; charset=utf-8" />
<title>{heading(title, board, "追光摄影网", " - ")} - 影友交流第一站</title>
<script type="text/javascript">var STYLEID = '1', uid = '0', cookiepre = 'zg_';</script></head>
<body id="nv_forum"><div id="append_parent"></div><div id="toptb" class="cl"><div class="z">
<a href="javascript:;">设为首页</a><a href="javascript:;">收藏本站</a></div><div class="y">
<a href="javascript:;">切换到宽版</a></div></div><div id="hd"><div class="wp"><h2>
<a href="./" title="追光摄影网"><img src="static/logo.png" alt="追光摄影网" /></a></h2>
<form method="post" action="member.php?mod=login"><table><tr><td><select name="field">
<option>用户名</option><option>Email</option></select></td><td><input name="username" /></td>
<td><label><input type="checkbox" />自动登录</label></td><td><a href="member.php?mod=lost">找回密码
</a></td></tr><tr><td>密码</td><td><input type="password" /></td><td><button>登录</button></td>
<td><a href="member.php?mod=register">立即注册</a></td></tr></table></form><div id="nv"><ul>
<li><a href="portal.php">门户<span>Portal</span></a></li><li class="a">
<a href="forum.php">论坛<span>BBS</span></a></li><li><a href="misc.php?mod=rank">排行榜</a></li>
<li><a href="plugin.php?id=sign">每日签到</a></li></ul></div>
<ul class="p_pop" id="qmenu_menu" style="display: none"><li>请 <a href="member.php?mod=login">登录
</a> 后使用快捷导航</li></ul><div id="scbar"><form action="search.php"><input value="请输入搜索内容"
/><button>搜索</button><strong>热搜: </strong><a href="search.php?q=1">活动</a>
<a href="search.php?q=2">镜头</a><a href="search.php?q=3">外拍</a></form></div></div></div>
<div id="wp" class="wp"><div id="pt" class="bm cl"><a href="./" class="nvhm">追光摄影网</a>
<em>&raquo;</em><a href="forum.php">论坛</a>{each("<em>&rsaquo;</em> {}".format, steps)}</div>
{body}</div><div id="ft" class="wp cl"><p><a href="misc.php?mod=mobile">手机版</a>
<span class="pipe">|</span><a href="misc.php?mod=banned">小黑屋</a><span class="pipe">|</span>
<strong>追光摄影网</strong></p><p class="xs0">GMT+0, 2025-4-20 16:30, Processed in 0.046 second(s),
17 queries.</p></div><div id="scrolltop"><a title="返回顶部"><b>返回顶部</b></a></div></body></html>
"""
        return relative(markup, "/")

    def cell(self, board):
        thread, last = self.freshest(board), "从未"
        if thread:
            last = f"""<a href="{self.last_link(thread)}" class="xi2">{thread.title[:10]} ...</a>
<cite>{stamp(thread.last.date)} {self.by(thread.last)}</cite>"""
        inside = ", ".join(self.link(child) for child in self.children(board))
        return f"""<td class="fl_g" width="49.9%"><div class="fl_icn">
<a href="{self.board_url(board, 1)}"><img src="static/forum.gif" alt="{board.name}" /></a></div>
<dl><dt>{self.link(board)}<em class="xi1" title="今日"> ({board.post_count % 9})</em></dt>
<dd><em>主题: {len(board.threads)}</em>, <em>帖数: {board.post_count}</em></dd>
<dd class="xg2">{board.description}</dd>{inside and f"<dd>子版块: {inside}</dd>"}<dd>{last}</dd>
</dl></td>"""

    def category(self, name, cells):
        return f"""<div class="bm bmw cl"><div class="bm_h cl"><span class="o">
<img src="static/collapse.gif" title="收起/展开" /></span><span class="y">分区版主:
{space(self.founder)}</span><h2>{name}</h2></div><div class="bm_c"><table class="fl_tb">
<tr>{cells}</tr><tr class="fl_row"></tr></table></div></div>"""

    def home(self):
        def column(name, threads):
            def item(thread):
                return f"""<li><span class="y">{self.by(thread.first)}</span>
<a href="{self.thread_url(thread, 1)}" target="_blank">{thread.title}</a></li>"""

            return f'<td valign="top"><h4>{name}</h4><ul>{each(item, threads[:7])}</ul></td>'

        def outside(pair):
            return f"""<td class="fl_g" width="49.9%"><dl><dt>
<a href="https://{pair[0]}.example.invalid/">{pair[1]}</a></dt><dd>链接到外部地址</dd></dl></td>"""

        newest = sorted(self.threads, key=lambda thread: thread.first.date, reverse=True)
        parents = [board for board in self.boards if board.id in CHILDREN]
        online = each(
            lambda one: f'<li title="时间: {one.seen:%H:%M}">{space(one)}</li>', self.online
        )
        return f"""<p class="chart z">今日: <em>12</em><span class="pipe">|</span>昨日: <em>19</em>
<span class="pipe">|</span>帖子: <em>{self.post_count}</em><span class="pipe">|</span>欢迎新会员:
<em>{space(self.newest)}</em></p><table class="category_grid"><tr>{column("最新主题", newest)}
{column("最新回复", self.latest)}{column("热门帖子", self.popular)}</tr></table><div class="fl bm">
{self.category("影友交流", each(self.cell, parents))}
{self.category("合作专区", each(outside, (("print", "照片冲印"), ("school", "摄影学堂"))))}</div>
<div id="online" class="bm oll"><h3>在线会员 - <strong>63</strong> 人在线 - 最高记录是
<strong>1204</strong> 于 <strong>2018-10-2</strong>.</h3><dl><dt>管理员 &nbsp; 版主 &nbsp; 会员</dt>
<dd><ul class="cl">{online}</ul></dd></dl></div>"""

    def bar(self, page):
        numbers = page.numbers('<a href="{url}">{n}</a>', "<strong>{n}</strong>", reach=4)
        total = len(page.urls)
        pages = f"""<div class="pg">{when(page.previous, '<a href="{}" class="prev">&nbsp;</a>')}
{numbers}<label><input name="custompage" size="2" value="{page.number}" />
<span title="共 {total} 页"> / {total} 页</span></label>
{when(page.next, '<a href="{}" class="nxt">下一页</a>')}</div>"""
        return f"""<div class="pgs cl">{numbers and pages}<span class="pgb y">
<a href="forum.php">返&nbsp;回</a></span><a href="forum.php?mod=post" title="发新帖">
<img src="static/post.png" alt="发新帖" /></a></div>"""

    def board_page(self, board, page):
        def row(thread):
            extra = f"&amp;extra=page%3D{page.number}"
            url = self.thread_url(thread, 1) + extra
            pages = self.later_pages(thread, f'<a href="{{url}}{extra}">{{n}}</a>', "")
            sticky = thread.id == ANNOUNCEMENT_ID
            divider = '<tbody><tr class="ts"><td></td><th colspan="4">版块主题</th></tr></tbody>'
            return f"""<tbody id="{"stick" if sticky else "normal"}_{thread.id}"><tr>
<td class="icn"><a href="{url}" title="新窗口打开" target="_blank"><img src="static/folder.gif" />
</a></td><th class="common"><a href="javascript:;" class="tdpre y">预览</a>
<em>[{self.kind(thread.tag)}]</em> <a href="{url}" class="s xst">{thread.title}</a>
{pages and f'<span class="tps">&nbsp;...{pages}</span>'}
{f'<a href="{self.last_link(thread)}" class="xi1">New</a>' * (days_ago(thread.last.date) == 0)}</th>
<td class="by"><cite>{self.by(thread.first)}</cite><em>{stamp(thread.first.date)}</em></td>
<td class="num"><a href="{url}" class="xi2">{thread.replies}</a><em>{thread.views}</em></td>
<td class="by"><cite>{self.by(thread.last)}</cite><em><a href="{self.last_link(thread)}">
{stamp(thread.last.date)}</a></em></td></tr></tbody>{divider * sticky}"""

        inside = each(self.cell, self.children(board)) if board in self.boards else ""
        rows = each(row, page.items) or "<tr><th>本版块或指定的范围内尚无主题</th></tr>"
        return f"""<div class="bm bml"><h1 class="xs2">{board.name} <span class="xs1">今日:
<strong>3</strong> | 主题: <strong>{len(board.threads)}</strong></span></h1>
<div>版主: {space(self.online[1])}</div><div class="ptn xg2">{board.description}</div></div>
{inside and self.category("子版块", inside)}{self.bar(page)}<ul class="ttp cl"><li class="a">
<a href="{page.urls[0]}">全部</a></li>{each(lambda tag: f"<li>{self.kind(tag)}</li>", self.tags)}
</ul><div id="threadlist" class="tl bm"><div class="th"><table><tr><th colspan="2">
<a href="javascript:;" class="showmenu">全部主题</a></th><td class="by">作者</td>
<td class="num">回复/查看</td><td class="by">最后发表</td></tr></table></div>
<form method="post" name="moderate" action="forum.php?mod=misc"><table>{rows}</table></form></div>
{self.bar(page)}{self.quick_post("发表帖子")}"""

    def kind(self, tag):
        url = self.tagged(f"/forum.php?mod=list&fid=2&typeid={self.tags.index(tag) + 1}", tag)
        return f'<a href="{url}">{tag}</a>'

    def quick_post(self, verb):
        return f"""<div id="f_pst" class="pl bm"><form method="post" action="forum.php?mod=post">
<table><tr><td class="pls"></td><td class="plc"><div class="bar"><a href="forum.php?mod=post">
高级模式</a> <a href="javascript:;">B</a> <a href="javascript:;">Color</a></div><div class="area">
您需要登录后才可以发言 <a href="member.php?mod=login">登录</a> |
<a href="member.php?mod=register">立即注册</a></div><p><button><strong>{verb}</strong></button>
<a href="home.php?mod=credit" class="y">本版积分规则</a></p></td></tr></table></form></div>"""

    def panel(self, post):
        member = self.members[post.author]
        return f"""<div class="pi"><div class="authi">{space(member)}</div></div>
<div class="p_pop bui" id="userinfo{post.id}" style="display: none"><strong>{space(member)}</strong>
<em>当前离线</em><dl class="cl"><dt>注册时间</dt><dd>{member.joined:%Y-%m-%d}</dd><dt>最后登录</dt>
<dd>{member.seen:%Y-%m-%d %H:%M}</dd><dt>阅读权限</dt><dd>30</dd></dl></div><div class="avatar">
<a href="home.php?mod=space&amp;uid={member.id}"><img src="avatar/{member.id}.jpg" /></a></div>
<div class="tns"><table><tr><th><p>{member.posts // 9}</p>主题</th><th><p>{member.posts}</p>帖子
</th><td><p>{member.posts * 3}</p>积分</td></tr></table></div><p><em>
<a href="home.php?mod=group">{member.rank}</a></em></p><ul class="xl cl"><li>
<a href="home.php?mod=pm&amp;to={member.id}">发消息</a></li></ul>"""

    def thread_page(self, thread, page):
        def floor(post):
            names = {1: "楼主", 2: "沙发", 3: "板凳", 4: "地板"}
            number = names.get(post.position, f"<em>{post.position}</em><sup>#</sup>")
            target = f"{self.post_url(thread, post)}#pid{post.id}"
            link = self.redirect(f"/forum.php?mod=goto&pid={post.id}", target)
            quote = """<div class="quote"><blockquote><font size="2" color="#999999">{author} 发表于
{date:%Y-%m-%d %H:%M}</font><br />{words}</blockquote></div>"""
            invitation = """<div class="attach_nopermission">
<h3>马上注册，结交更多影友，查看高清大图。</h3>
<p>您需要 <a href="member.php?mod=login">登录</a> 才可以下载或查看附件。</p></div>"""
            tools = """<div id="p_btn"><a href="home.php?mod=favorite">收藏 <span>2</span></a>
<a href="forum.php?mod=misc&amp;do=share">分享</a></div>"""
            opening = post.position == 1
            return f"""<div id="post_{post.id}"><table id="pid{post.id}" class="plhin"><tr>
<td class="pls" rowspan="3">{self.panel(post)}</td><td class="plc"><div class="pi"><strong>
<a href="{link}" title="复制此楼地址">{number}</a></strong><div class="authi">
<img src="static/member.gif" />{"&nbsp;楼主 |" * (post.author == thread.first.author)}
<em id="posted{post.id}">发表于 {stamp(post.date)}</em>
{'<span class="xg1">来自手机</span>' * (post.id % 4 == 0)}<span class="pipe">|</span>
<a href="forum.php?mod=misc&amp;only={post.member_id}" rel="nofollow">只看该作者</a></div></div>
<div class="pct"><div class="pcb">{invitation * opening}<table><tr>
<td class="t_f" id="message_{post.id}">{self.quote(post, quote)}{self.words(post)}</td></tr></table>
</div></div></td></tr><tr><td class="plc plm">{tools * opening}
{when(post.signature, '<div class="sign" style="max-height:120px">{}</div>')}</td></tr><tr>
<td class="plc"><div class="po"><a href="forum.php?mod=post&amp;quote={post.id}">回复</a>
<a href="javascript:;">支持</a> <a href="javascript:;">反对</a><p>
<a href="javascript:;" class="showmenu">使用道具</a> <a href="javascript:;">举报</a></p>
<ul class="p_pop" style="display: none"><li><a href="home.php?mod=magic">提升卡</a></li>
<li><a href="home.php?mod=magic&amp;id=2">变色卡</a></li></ul></div></td></tr><tr class="ad">
<td class="pls"></td><td class="plc"></td></tr></table></div>"""

        plain = self.print_view(f"/forum.php?mod=view&action=print&tid={thread.id}", thread)
        return f"""{self.bar(page)}<div id="postlist" class="pl bm"><table><tr><td class="pls">
<span class="xg1">查看:</span> {thread.views}<span class="pipe">|</span>
<span class="xg1">回复:</span> {thread.replies}</td><td class="plc"><div class="y">
<a href="{plain}" title="打印"><img src="static/print.png" alt="打印" /></a></div><h1 class="ts">
[{self.kind(thread.tag)}] <span id="subject">{thread.title}</span></h1>
<a href="{self.thread_url(thread, 1)}" class="xg1">[复制链接]</a></td></tr></table>
{each(floor, page.items)}<a name="lastpost"></a></div>{self.bar(page)}
{self.quick_post("发表回复")}"""
