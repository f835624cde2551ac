"""A Chinese board in GBK: a table for each post, and rewritten links that carry the list's page."""

from tests.forums.skin import Skin, days_ago, each, hours_ago, when


def stamp(date):
    if hours_ago(date) < 12:
        return f"{hours_ago(date)}&nbsp;小时前"
    day = {0: "今天", 1: "昨天", 2: "前天"}.get(days_ago(date))
    return f"{day or f'{date.year}-{date.month}-{date.day}'} {date:%H:%M}"


def member(post):
    return f'<a href="space-uid-{post.member_id}.html" target="_blank">{post.author}</a>'


class Gbk(Skin):
    language = "zh"
    encoding = "gbk"
    content_type = "text/html"
    start = "/bbs/"
    other_pages = r"/bbs/(space-uid-\d+\.html|(member|search|misc|post)\.php)"

    def board_url(self, board, n):
        return f"/bbs/forum-{board.id}-{n}.html"

    def thread_url(self, thread, n):
        return f"/bbs/thread-{thread.id}-{n}-1.html"

    def frame(self, title, body, board):
        trail = f' &raquo; <a href="forum-{board.id}-1.html">{board.name}</a>' if board else ""
        # The page says gb2312, and one member's name has a character that only GBK holds.
        return f"""<!DOCTYPE html><html><head>
<meta http-equiv="Content-Type" content="text/html; charset=gb2312">
<title>{when(title, "{} - ")}光影部落</title><script>var uid = 0, charset = 'gbk';</script></head>
<body><div id="dingbu"><a href="javascript:;">设为首页</a> <a href="javascript:;">收藏本站</a>
<a href="member.php?do=login">登录</a> <a href="member.php?do=reg">立即注册</a></div>
<ul id="dh"><li><a href="{self.alias("/bbs/index.php", self.start)}">论坛</a></li>
<li><a href="search.php">搜索</a></li><li><a href="misc.php?do=rank">排行榜</a></li>
<li><a href="misc.php?do=sign">每日签到</a></li></ul>
<div class="gg"><a href="http://shop.example.invalid/">春季镜头特卖，全场八折</a></div>
<div id="wz">当前位置：<a href="./">光影部落</a>{trail}</div><div class="zt">{body}</div>
<div id="db"><a href="misc.php?do=about">关于我们</a> | <a href="misc.php?do=wap">手机版</a>
<p>GMT+0, 2025-4-20 16:30, 页面执行 0.031 秒</p></div></body></html>"""

    def last_post(self, thread):
        url = f"/bbs/goto.php?tid={thread.id}&to=lastpost"
        link = self.redirect(url, self.post_url(thread, thread.last) + "#lastpost")
        return f'<cite>{member(thread.last)}</cite> <a href="{link}">{stamp(thread.last.date)}</a>'

    def home(self):
        def row(board):
            latest = [thread for thread in self.latest if thread.board == board.name]
            return f"""<tr><td class="tb"><a href="forum-{board.id}-1.html"><img src="i/bk.gif"></a>
</td><td><h2><a href="forum-{board.id}-1.html">{board.name}</a></h2><p>{board.description}</p></td>
<td class="sl">{len(board.threads)} / {board.post_count}</td>
<td class="zh">{self.last_post(latest[0]) if latest else "从未"}</td></tr>"""

        def headline(thread):
            return f'<li><a href="thread-{thread.id}-1-1.html">{thread.title}</a></li>'

        return f"""<div class="sg"><h3>最新回复</h3><ul>{each(headline, self.latest[:8])}</ul></div>
<div class="bk"><h3>影友天地</h3><table>{each(row, self.boards)}</table></div>
<div class="bk"><h3>友情链接</h3><a href="http://a.example.invalid/">旅行者之家</a>
<a href="http://b.example.invalid/">胶片仓库</a></div>"""

    def pager(self, page):
        numbers = page.numbers('<a href="{url}">{n}</a>', "<strong>{n}</strong>", "...", 2)
        return f"""<div class="fy">{numbers}{when(page.next, '<a href="{}">下一页</a>')}</div>"""

    def board_page(self, board, page):
        def row(thread):
            links = [
                self.alias(f"/bbs/thread-{thread.id}-{n}-{page.number}.html", url)
                for n, url in enumerate(self.pages_of(thread)[0].urls, 1)
            ]
            more = "".join(f'<a href="{url}">{n}</a>' for n, url in enumerate(links[1:], 2))
            kind = self.tagged(f"/bbs/list.php?type={ord(thread.tag[0]) % 97}", thread.tag)
            return f"""<tbody id="zt_{thread.id}"><tr><td class="tb">
<a href="{links[0]}" title="新窗口打开"><img src="i/tz.gif"></a></td>
<th><em>[<a href="{kind}">{thread.tag}</a>]</em> <a href="{links[0]}" class="bt">{thread.title}</a>
{more and f'<span class="xy">...{more}</span>'}</th>
<td class="zz"><cite>{member(thread.first)}</cite><em>{stamp(thread.first.date)}</em></td>
<td class="sl"><a href="{links[0]}">{thread.replies}</a><em>{thread.views}</em></td>
<td class="zz">{self.last_post(thread)}</td></tr></tbody>"""

        rows = each(row, page.items) or "<tr><th>本版块尚无主题</th></tr>"
        return f"""<h1>{board.name}</h1>{self.pager(page)}<table class="lb"><thead><tr><td></td>
<th>标题</th><td>作者</td><td>回复/查看</td><td>最后发表</td></tr></thead>{rows}</table>
{self.pager(page)}"""

    def thread_page(self, thread, page):
        def table(post):
            floor = {1: "楼主", 2: "沙发", 3: "板凳"}.get(post.position, f"{post.position}楼")
            link = self.redirect(f"/bbs/goto.php?pid={post.id}", self.post_url(thread, post))
            quote = """<div class="quote"><blockquote><font color="#999999">{author} 发表于
{date:%Y-%m-%d %H:%M}</font><br>{words}</blockquote></div>"""
            edit = f'<i class="bj">本帖最后由 {post.author} 于 2025-4-20 16:05 编辑</i><br>'
            junk = f'<span style="display:none">x{post.id % 83}# K; 光影部落</span>'
            return f"""<table id="pid{post.id}" class="lc"><tr><td class="zl" rowspan="2">
<div class="mz">{member(post)}</div><img src="i/tx{post.member_id}.jpg"><p>中级会员</p>
<dl><dt>积分</dt><dd>{post.member_id * 211}</dd><dt>注册时间</dt><dd>2016-{post.member_id}-12</dd>
</dl></td><td class="yl"><div class="xx"><a class="lh" href="{link}">{floor}</a>
<em>发表于 {stamp(post.date)}</em> | <a href="misc.php?only={post.member_id}">只看该作者</a></div>
<table><tr><td class="nr" id="nr_{post.id}">{edit * (post.id % 9 == 0)}{self.quote(post, quote)}
{self.words(post)}{junk * (post.id % 3 == 0)}</td></tr></table>
{when(post.signature, '<div class="qm">{}</div>')}</td></tr>
<tr><td class="cz"><a href="post.php?re={post.id}">回复</a>
<a href="misc.php?up={post.id}">支持</a> <a href="misc.php?jb={post.id}">举报</a>
</td></tr></table>"""

        plain = self.print_view(f"/bbs/archiver/tid-{thread.id}.html", thread)
        return f"""{self.pager(page)}<div class="tt"><span>查看: {thread.views} |
回复: {thread.replies}</span><h1>{thread.title}</h1><a href="{plain}">[文字版]</a></div>
{each(table, page.items)}{self.pager(page)}
<form action="post.php"><p>您需要登录后才可以回帖</p><button>发表回复</button></form>"""
