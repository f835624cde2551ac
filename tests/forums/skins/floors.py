"""A Chinese community: replies inside a floor (楼中楼), and yearless dates under the text."""

from dataclasses import replace

from tests.forums.skin import Skin, days_ago, divide, each, when


def stamp(date):
    day = {0: "今天", 1: "昨天"}.get(days_ago(date))
    if day is None:
        day = f"{date.month}月{date.day}日" if date.year == 2025 else f"{date:%Y-%m-%d}"
    return f"{day} {date:%H:%M}"


def member(post):
    return f'<a class="nick" href="/home?uid={post.member_id}">{post.author}</a>'


class Floors(Skin):
    language = "zh"
    nesting = 1
    ignored = ("from",)
    other_pages = r"/(home|passport|app|jubao)"

    def board_url(self, board, n):
        return f"/quan/{board.id}" + (f"?pn={(n - 1) * 10}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/p/{7_300_000 + thread.id * 131}" + (f"?pn={n}" if n > 1 else "")

    def pages_of(self, thread):
        """Only floors count towards a page. The replies inside a floor go with it."""
        floors = [post for post in thread.posts if post.reply_to is None]
        return divide(floors, self.posts_per_page, self.thread_url, thread)

    def frame(self, title, body, board):
        def hot(thread):
            return f"""<li><a href="{self.thread_url(thread, 1)}?from=hot">{thread.title}</a>
<span>{thread.views}</span></li>"""

        card = f'<a href="{self.board_url(board, 1)}">{board.name}</a>' if board else ""
        return f"""<!DOCTYPE html><html><head><meta charset="utf-8">
<title>{when(title, "{}_")}拍友圈</title></head><body><div class="top-wrap"><a href="/">拍友圈</a>
<a href="/app">下载客户端</a><a href="/passport/login">登录</a>
<a href="/passport/reg">注册</a></div>
<div class="card-head">{card}</div><div class="wrap clearfix"><div class="left">{body}</div>
<div class="right"><h4>热议榜</h4><ul>{each(hot, self.latest[:6])}</ul>
<div class="qr">扫码下载客户端，随时随地看帖</div></div></div>
<div class="foot">©2025 拍友圈 <a href="/jubao">违法和不良信息举报</a></div></body></html>"""

    def home(self):
        def card(board):
            url = self.board_url(board, 1)
            return f"""<div class="quan"><a href="{url}"><img src="/i/{board.id}.png"></a>
<a href="{url}">{board.name}</a><p>{board.description}</p><p>帖子 {board.post_count}</p></div>"""

        return f'<h3>全部圈子</h3><div class="quan-list">{each(card, self.boards)}</div>'

    def pager(self, page):
        numbers = page.numbers('<a href="{url}">{n}</a>', '<span class="cur">{n}</span>', reach=4)
        onward = when(page.next, f'<a href="{{}}">下一页</a><a href="{page.urls[-1]}">尾页</a>')
        return f'<div class="page-box">{numbers}{onward}</div>'

    def board_page(self, board, page):
        def item(thread):
            return f"""<li class="item clearfix">
<span class="num" title="回复">{thread.replies}</span>
<div class="tit"><a href="{self.thread_url(thread, 1)}?from=list">{thread.title}</a></div>
<div class="abs">{thread.first.text[:16]}...</div>
<div class="info">{member(thread.first)}<span>{stamp(thread.last.date)}</span></div></li>"""

        rows = each(item, page.items) or "<li>还没有人发帖，快来抢沙发</li>"
        return f'<ul class="feed">{rows}</ul>{self.pager(page)}'

    def thread_page(self, thread, page):
        def inner(post):
            return f"""<li class="lzl-item" data-pid="{post.id}">{member(post)}：
<span class="lzl-txt">{self.words(post)}</span>
<div class="lzl-tail"><span>{stamp(post.date)}</span> <a href="javascript:;">回复</a></div></li>"""

        def floor(post):
            inside = each(inner, [reply for reply in thread.posts if reply.reply_to == post.id])
            number = (page.number - 1) * self.posts_per_page + page.items.index(post) + 1
            quote = '<blockquote class="yinyong">引用 @{author} 的话：{words}</blockquote>'
            return f"""<div class="floor clearfix" data-pid="{post.id}"><ul class="user">
<li><img src="/face/{post.member_id}.jpg"></li><li>{member(post)}</li>
{'<li class="lz">楼主</li>' * (post.author == thread.first.author)}
<li class="level">Lv.{post.member_id}</li></ul><div class="main">
<div class="txt">{self.quote(post, quote)}{self.words(post)}</div><div class="tail">
<span>IP属地：浙江</span> <span>{number}楼</span> <span>{stamp(post.date)}</span>
<a href="/jubao?pid={post.id}">举报</a></div>{inside and f'<ul class="lzl">{inside}</ul>'}
</div></div>"""

        own = tuple(post for post in thread.posts if post.author == thread.first.author)
        only = self.print_view(f"{self.thread_url(thread, 1)}?lz=1", replace(thread, posts=own))
        return f"""<div class="core-title"><h3>{thread.title}</h3>
<a href="{only}">只看楼主</a></div>
<p>{thread.replies}回复贴，共{len(page.urls)}页</p>
<div class="floor-list">{each(floor, page.items)}</div>{self.pager(page)}"""
