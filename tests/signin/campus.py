"""A Chinese campus forum in GBK, with rewritten addresses, behind a sign-in form, on loopback.

    with Campus() as forum:
        forum.url                 # its front page; the form takes USER and PASSWORD
        forum.sign_in()           # or skip the form: gives the session's Cookie
        forum.truth(subject=EXAM, since=2022)
        forum.reply(forum.threads[0], "新的回复")

Its posts run from 2020 to 2025, on two subjects. Guests see one board and members three. A fourth
is listed for members, and only staff may read it. Like phpBB, it ties a session to its User-Agent.
"""

import re
import secrets
import threading
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs

from forumspider_gui.crawl.signin.cookies import Cookie
from forumspider_gui.net.client import USER_AGENT

USER, PASSWORD = "xiaoming", "correct-horse"
EXAM, RENT = "考研", "租房"
OPEN, STAFF = 1, 4
BOARDS = {OPEN: "新生报到", 2: "学习交流", 3: "校园生活", STAFF: "版主会议"}
COOKIE, FORM_TOKEN = "cb_auth", "5f3a9c1e"
LOGIN = "/bbs/member.php?mod=logging&action=login"
SECRET_MESSAGE = "这是一条私人短消息"
PAGE = 5  # posts or threads

_AUTHORS = "王喆", "林间小路", "阿堃", "北门的猫", "夜读人", "青柠", "老周"  # two need GBK
_TITLES = {
    EXAM: ("数学复习的节奏", "英语阅读怎样提分", "复试经验分享", "自习室占座情况", "政治何时开始"),
    RENT: ("南门附近的价格", "合同里要注意的条款", "押金退还的经过", "找室友一名", "中介费用明细"),
}
_WORDS = (
    "我去年也遇到过同样的情况，后来问了学长才弄明白。",
    "建议先列一个清单，再按轻重缓急一件一件去办。",
    "楼主写得很详细，已经转给同学了，谢谢分享。",
    "不太同意楼上的看法，每个人的条件差别很大。",
    "补充一点：时间最好提前半个月安排，免得手忙脚乱。",
    "昨天刚去问过，今年的规定和往年有些不一样。",
    "坚持下来最重要，中途换来换去反而浪费精力。",
    "预算有限的话可以多比较几家，差价其实不小。",
    "有没有人愿意一起，周末可以当面聊一聊细节。",
)
_CAPTCHA = """<title>安全验证</title><p>请完成人机验证后继续访问。</p>
<form method="post" action="/bbs/verify"><button id="human">我不是机器人</button></form>"""


@dataclass
class Post:
    id: int
    author: str
    date: datetime
    text: str
    is_withheld: bool = False


@dataclass
class Thread:
    id: int
    board: int
    subject: str
    title: str
    posts: list[Post] = field(default_factory=list)


class Campus:
    def __init__(self):
        self.log = []  # each request's method, its path, and whether a member made it
        self.refusal = "notice"  # or "redirect", 401, 403 or 404: what a guest gets instead
        self.is_closed = False  # then guests see nothing at all
        self.expire_after = None  # so many more of a member's pages
        self.captcha_after = None  # so many more pages; 0 until the button is pressed
        self.rotates = False  # then each page gives a new token, and ends the one before last
        self.instead = {}  # pages by path, as a title and a body
        self._agents, self._previous, self._lock = {}, None, threading.Lock()
        self._post_ids = count(1001)
        self.threads = [self._thread(number) for number in range(1, 17)]
        self.threads[4].posts[0].is_withheld = True
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.forum = self
        self.site = f"127.0.0.1:{self._server.server_port}"
        self.url = f"http://{self.site}/bbs/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def sign_in(self, agent=USER_AGENT):
        token = "a1" + secrets.token_hex(15)
        self._agents[token] = agent
        return Cookie("127.0.0.1", COOKIE, token, is_http_only=True)

    def cookies_txt(self):
        line = f"#HttpOnly_127.0.0.1\tFALSE\t/\tFALSE\t0\t{COOKIE}\t{self.sign_in().value}"
        return f"# Netscape HTTP Cookie File\n{line}\n"

    def expire(self):
        self._agents.clear()

    def reply(self, thread, text, author="青柠"):
        latest = max(post.date for each in self.threads for post in each.posts)
        thread.posts.append(Post(next(self._post_ids), author, latest + timedelta(hours=5), text))
        return thread.posts[-1]

    def truth(self, *, boards=(1, 2, 3), subject=None, since=0):
        """Each post's title, author and time, in the threads with a post in or after that year."""
        return sorted(
            (thread.title, post.author, f"{post.date:%Y-%m-%dT%H:%M}")
            for thread in self.threads
            if thread.board in boards and subject in (None, thread.subject)
            if thread.posts[-1].date.year >= since
            for post in thread.posts
        )

    def _thread(self, number):
        board = OPEN if number <= 3 else 2 if number <= 10 else 3 if number <= 14 else STAFF
        subject, year = (RENT, EXAM)[number % 2], 2020 + number * 5 % 6
        title = f"{year}年{subject}：{_TITLES[subject][number // 2 % 5]}"
        thread = Thread(100 + number, board, subject, title)
        for place in range((3, 7, 4, 12, 2)[number % 5]):
            date = datetime(year, 1 + number % 9, 3, 9) + timedelta(days=place * 2, minutes=number)
            post_id = next(self._post_ids)
            text = _WORDS[post_id % 9] + _WORDS[(post_id * 4 + number) % 9]
            text = f"想和大家聊聊{subject}的事。{text}" if place == 0 else text
            thread.posts.append(Post(post_id, _AUTHORS[post_id * 3 % 7], date, text))
        return thread

    def answer(self, method, path, headers, form):
        """A status, headers and a page."""
        with self._lock:
            found = re.search(rf"{COOKIE}=(\w+)", headers.get("Cookie", ""))
            agent = headers.get("User-Agent")
            token = found[1] if found and self._agents.get(found[1]) == agent else None
            self.log.append((method, path, bool(token)))
            if method == "POST":
                return self._take_form(path, form, agent)
            if not path.startswith("/bbs/"):
                return 404, {}, "Not found"
            if self.captcha_after == 0:
                return 200, {}, _CAPTCHA
            self.captcha_after = self.captcha_after and self.captcha_after - 1
            given = self._age(token, agent) if token else {}
            status, more, page = self._page(path, token)
            return status, given | more, page

    def _take_form(self, path, form, agent):
        if path == "/bbs/verify":
            self.captcha_after = None
            return 302, {"Location": "/bbs/", "Set-Cookie": "cleared=1; Path=/"}, ""
        if (form.get("username"), form.get("password")) != ([USER], [PASSWORD]):
            return self._page(LOGIN, None)
        return 302, {"Location": "/bbs/"} | _set_cookie(self.sign_in(agent)), ""

    def _age(self, token, agent):
        if self.expire_after is not None:
            self.expire_after -= 1
            if not self.expire_after:
                self.expire_after = None
                self.expire()
                return {}
        if not self.rotates:
            return {}
        self._agents.pop(self._previous, None)
        self._previous = token
        return _set_cookie(self.sign_in(agent))

    def _page(self, path, token):
        if path in self.instead:
            return 200, {}, _frame(*self.instead[path], token)
        if path.startswith(LOGIN):
            return 200, {}, _frame("登录", _FORM, token)
        if "action=logout" in path:
            self._agents.pop(token, None)
            return 302, {"Location": "/bbs/"}, ""
        if self.is_closed and not token:
            return self._refuse(None)
        if "do=pm" in path or "spacecp" in path:
            return 200, {}, _frame("消息", f"<p>{SECRET_MESSAGE * bool(token)}</p>", token)
        if path == "/bbs/":
            return 200, {}, _frame("首页", self._front(token), token)
        asked = re.fullmatch(r"/bbs/(forum|thread)-(\d+)-(\d+)(-\d+)?\.html", path)
        number, page = (int(asked[2]), int(asked[3])) if asked else (0, 0)
        thread = next((each for each in self.threads if each.id == number), None)
        board = thread.board if thread else number
        if board not in BOARDS:
            return 404, {}, _frame("提示信息", "<p>指定的主题不存在或已被删除</p>", token)
        if board == STAFF or not (token or board == OPEN):
            return self._refuse(token)
        trail = f' › <a href="forum-{board}-1.html">{BOARDS[board]}</a>'
        if thread:
            return 200, {}, _frame(thread.title, _posts(thread, page, token), token, trail)
        return 200, {}, _frame(BOARDS[board], self._rows(board, page), token, trail)

    def _refuse(self, token):
        if self.refusal == "redirect" and not token:
            return 302, {"Location": f"{LOGIN}&referer=forum.php"}, ""
        words = "抱歉，您没有权限访问该版块" if token else "抱歉，您尚未登录，没有权限访问该版块"
        status = self.refusal if isinstance(self.refusal, int) else 200
        return status, {}, _frame("提示信息", f'<div class="alert"><p>{words}</p></div>', token)

    def _listed(self, board):
        threads = [thread for thread in self.threads if thread.board == board]
        return sorted(threads, key=lambda thread: thread.posts[-1].date, reverse=True)

    def _front(self, token):
        def row(board):
            threads = self._listed(board)
            return f"""<tr><td><h2><a href="forum-{board}-1.html">{BOARDS[board]}</a></h2></td>
<td class="fl_i">{len(threads)} / {sum(len(each.posts) for each in threads)}</td>
<td class="fl_by">{_byline(threads[0].posts[-1])}</td></tr>"""

        return f'<table class="fl_tb">{"".join(map(row, BOARDS if token else [OPEN]))}</table>'

    def _rows(self, board, page):
        threads = self._listed(board)
        rows = "".join(
            f"""<tbody id="normalthread_{thread.id}"><tr><th><a class="xst"
href="thread-{thread.id}-1-{page}.html">{escape(thread.title)}</a></th>
<td class="by">{_byline(thread.posts[0])}</td>
<td class="num"><a>{len(thread.posts) - 1}</a> <em>{thread.id * 7}</em></td>
<td class="by">{_byline(thread.posts[-1])}</td></tr></tbody>"""
            for thread in threads[(page - 1) * PAGE : page * PAGE]
        )
        pager = _pager(f"forum-{board}-{{}}.html", page, len(threads))
        return f'<h1>{BOARDS[board]}</h1><table id="threadlist">{rows}</table>{pager}'


_FORM = f"""<form method="post" action="{escape(LOGIN)}"><h3>用户登录</h3>
<p>用户名：<input name="username" id="username"></p>
<p>密码：<input name="password" id="password" type="password"></p>
<button id="submit">登录</button></form>"""


def _set_cookie(cookie):
    return {"Set-Cookie": f"{cookie.name}={cookie.value}; Path=/; HttpOnly"}


def _byline(post):
    member = f'<a href="space-uid-{post.id * 3 % 7}.html">{escape(post.author)}</a>'
    return f"<cite>{member}</cite> <em>{post.date:%Y-%m-%d %H:%M}</em>"


def _pager(address, page, items):
    last = -(-items // PAGE)
    numbers = "".join(
        f"<strong>{n}</strong>" if n == page else f'<a href="{address.format(n)}">{n}</a>'
        for n in range(1, last + 1)
    )
    onward = f'<a class="nxt" href="{address.format(page + 1)}">下一页</a>' * (page < last)
    return f'<div class="pg">{numbers}{onward}</div>' * (last > 1)


def _posts(thread, page, token):
    locked = f"""<div class="locked">{USER if token else "游客"}，如果您要查看本帖隐藏内容请<a
href="forum.php?mod=post&amp;action=reply&amp;tid={thread.id}">回复</a></div>"""
    posts = "".join(
        f"""<div id="post_{post.id}"><table class="plhin"><tr><td class="pls"><div class="authi">
<a href="space-uid-{post.id * 3 % 7}.html">{escape(post.author)}</a></div><p>中级会员</p></td>
<td class="plc"><div class="pi"><em>发表于 {post.date:%Y-%m-%d %H:%M}</em></div>
<div class="t_f" id="postmessage_{post.id}">{escape(post.text)}{locked * post.is_withheld}</div>
</td></tr></table></div>"""
        for post in thread.posts[(page - 1) * PAGE : page * PAGE]
    )
    pager = _pager(f"thread-{thread.id}-{{}}-1.html", page, len(thread.posts))
    return f'<h1>{escape(thread.title)}</h1><div id="postlist">{posts}</div>{pager}'


def _frame(title, body, token, trail=""):
    account = f'<a id="login" href="{escape(LOGIN)}">登录</a>'
    if token:
        account = f"""{USER} <a href="home.php?mod=spacecp">设置</a>
<a href="home.php?mod=space&amp;do=pm">消息</a> <a href="seen.php">全部标为已读</a>
<a href="plugin.php?id=checkin&amp;formhash={FORM_TOKEN}">签到</a>
<a href="search.php?mod=forum&amp;hash={FORM_TOKEN}&amp;sid={token}">搜索</a>
<a href="member.php?mod=logging&amp;action=logout&amp;formhash={FORM_TOKEN}">退出</a>"""
    return f"""<!DOCTYPE html><html><head>
<meta http-equiv="Content-Type" content="text/html; charset=gbk">
<title>{escape(title)} - 梧桐校园论坛</title></head><body><div id="toptb" class="header">{account}
</div><div id="pt" class="breadcrumb"><a href="./">梧桐校园论坛</a>{trail}</div>
<div id="ct">{body}</div><div id="ft" class="footer">梧桐校园论坛 版权所有</div></body></html>"""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        form = parse_qs(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode())
        status, headers, page = self.server.forum.answer(
            self.command, self.path, self.headers, form
        )
        body = page.encode("gbk", "xmlcharrefreplace")
        self.send_response(status)
        usual = {"Content-Type": "text/html; charset=gbk", "Content-Length": len(body)}
        for name, value in (usual | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *arguments):
        pass
