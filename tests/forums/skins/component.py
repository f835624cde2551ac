"""A CMS's forum component: ?option=&view= addresses, limitstart offsets, and modules around it."""

from html import escape

from tests.forums.content import NOW
from tests.forums.skin import each, hours_ago, when
from tests.forums.themed import Themed, heading, options


def route(view, **query):
    pairs = "".join(f"&{name}={value}" for name, value in query.items() if value)
    return f"/index.php?option=com_board&view={view}{pairs}&Itemid=107"


def stamp(date):
    hours, parts = hours_ago(date), []
    for unit, size in (("month", 720), ("week", 168), ("day", 24), ("hour", 1)):
        count, hours = divmod(hours, size)
        if count:
            parts.append(f"{count} {unit}{'s' * (count > 1)}")
    return f'<span class="bdate" title="{date:%d %b %Y %H:%M}">{" ".join(parts[:2])} ago</span>'


def block(title, body):
    return f"""<div class="bblock"><div class="bheader"><span class="btoggler">
<a title="Collapse" class="close"></a></span><h2><span>{title}</span></h2></div>
<div class="bcontainer"><div class="bbody">{body}</div></div></div>"""


def module(title, body):
    return f'<div class="moduletable"><h3>{title}</h3>{body}</div>'


def article(number, title):
    url = f"/index.php?option=com_content&view=article&id={number}&Itemid={100 + number}"
    return f'<li class="item-{100 + number}"><a href="{escape(url)}">{title}</a></li>'


class Component(Themed):
    start = route("home")
    posts_per_page = 6
    ignored = ("Itemid",)
    other_pages = r"/$|/index\.php\?option=com_(content|users|board&view=(user|search|help|reply))"

    def board_url(self, board, n):
        return route("category", catid=board.id, limitstart=(n - 1) * self.threads_per_page)

    def thread_url(self, thread, n):
        offset = (n - 1) * self.posts_per_page
        return route("topic", catid=self.board_of(thread).id, id=thread.id, limitstart=offset)

    def permalink(self, thread, post):
        url = route("topic", catid=self.board_of(thread).id, id=thread.id, mesid=post.id)
        return self.redirect(url, f"{self.post_url(thread, post)}#{post.id}")

    def user(self, name):
        url = escape(route("user", userid=self.members[name].id))
        return f'<a class="bwho-user" href="{url}" rel="nofollow">{name}</a>'

    def frame(self, title, body, board):
        def latest(thread):
            return f"""<li><a href="{self.permalink(thread, thread.last)}">{thread.title}</a><br>
<span class="small">by {self.user(thread.last.author)}</span><br>{stamp(thread.last.date)}</li>"""

        start = escape(self.start)
        trail = f'<a href="{escape(self.board_url(board, 1))}">{board.name}</a>' if board else ""
        recent = self.thread_list(route("topics", mode="replies"), "Recent", self.latest[:10])
        news = article(11, "Spring show: entries now open") + article(12, "The new dust extractor")
        online = ", ".join(self.user(member.name) for member in self.online)
        who = f"Total users online: <b>{len(self.online)}</b> Members and <b>31</b> Guests"
        return f"""<!DOCTYPE html><html lang="en-gb" dir="ltr"><head><meta charset="utf-8">
<title>{heading(title, board, "Valley Woodturners", " - ")}</title>
<link rel="stylesheet" href="/templates/valley/css/template.css"></head>
<body class="site com_board itemid-107"><div class="body"><div class="container"><div id="header">
<a class="brand" href="/">Valley Woodturners</a><ul class="nav menu nav-pills">
{article(1, "About the club")}{article(2, "Programme")}{article(3, "Gallery")}
<li class="item-107 current active"><a href="{start}">Forum</a></li>{article(4, "Contact us")}</ul>
</div><div class="row-fluid"><div id="content" class="span9"><div id="system-message-container">
</div><div id="Board"><div id="btop"><ul class="menu"><li><a href="{start}"><span>Index</span></a>
</li><li><a href="{recent}"><span>Recent Topics</span></a></li><li>
<a href="{escape(route("help"))}"><span>Rules</span></a></li><li>
<a href="{escape(route("search"))}"><span>Search</span></a></li></ul></div>
<table class="bprofilebox"><tr><td>Welcome, <b>Guest</b><form method="post" action="/index.php">
Username: <input name="username"> Password: <input type="password" name="password"> Remember me
<input type="checkbox"><input type="submit" value="Login"><br>
<a href="/index.php?option=com_users&amp;view=reset">Forgot your password?</a>
<a href="/index.php?option=com_users&amp;view=registration">Create an account</a></form></td></tr>
</table><div class="bpathway"><a href="{start}">Forum</a> {trail}</div>{body}
<form class="bjump"><select name="catid">{options(self.boards)}</select><input type="submit"
value="Go"></form>{block("Who is online", f"{who}<div>{online}</div>")}
<div class="bfooter">Time to create page: 0.183 seconds</div></div></div>
<div id="aside" class="span3">{module("Club news", f'<ul class="latestnews">{news}</ul>')}
{module("Latest in the forum", f'<ul class="blatest">{each(latest, self.latest[:5])}</ul>')}
{module("Next meeting", "<p>Thursday 8 May 2025, 19:30, in the village hall. All welcome.</p>")}
</div></div></div></div><div class="footer"><hr><a href="#top" id="back-top">Back to Top</a>
<p>&copy; {NOW.year} Valley Woodturners. Times are UTC.</p></div></body></html>"""

    def home(self):
        def row(board):
            thread, last = self.freshest(board), "No Posts"
            if thread:
                last = f"""<div class="blatest-subject">Last Post:
<a href="{self.permalink(thread, thread.last)}">{thread.title[:25]} ...</a></div>
<div>by {self.user(thread.last.author)}<br>{stamp(thread.last.date)}</div>"""
            url, topics = escape(self.board_url(board, 1)), len(board.threads)
            return f"""<tr class="brow{board.id % 2 + 1}" id="bcat{board.id}">
<td class="bcol-first">
<a href="{url}"><span class="bicon bnotreadforum"></span></a></td><td class="bcol-mid">
<div class="bthead-title"><a href="{url}">{board.name}</a></div>
<div class="bthead-desc">{board.description}</div></td><td class="bcol-mid">
<span class="bnumber">{topics}</span> <span>Topics</span></td><td class="bcol-mid">
<span class="bnumber">{board.post_count - topics}</span> <span>Replies</span></td>
<td class="bcol-last">{last}</td></tr>"""

        totals = f"""<ul><li>Total Messages: <b>{self.post_count}</b> | Total Subjects:
<b>{len(self.threads)}</b></li><li>Latest Member: {self.user(self.newest.name)}</li></ul>"""
        table = f'<table class="bblocktable">{each(row, self.boards)}</table>'
        return block("Main Forum", table) + block("Forum Statistics", totals)

    def actions(self, page, label):
        current = '<li><span class="active">{n}</span></li>'
        link = '<li><a href="{url}" title="Page {n}">{n}</a></li>'
        numbers = page.numbers(link, current, '<li class="more">...</li>') or current.format(n=1)
        return f"""<table class="blist-actions"><tr><td><a href="#forumbottom" class="bicon"></a>
</td><td><a class="bbutton" href="{escape(route("reply"))}"><span>{label}</span></a></td>
<td class="blist-pages"><ul class="bpagination"><li class="page">Page:</li>{numbers}</ul></td></tr>
</table>"""

    def board_page(self, board, page):
        def row(thread):
            pages = self.later_pages(thread, '<li><a href="{url}">{n}</a></li>')
            return f"""<tr class="brow{page.items.index(thread) % 2 + 1}"><td class="bcol-first">
<strong>{thread.replies}</strong> Replies</td><td class="bcol-mid"><img src="/media/topic.png"
alt=""></td><td class="bcol-mid"><div class="btopic-title-cover"><a class="btopic-title"
href="{escape(self.thread_url(thread, 1))}" title="{escape(thread.first.text[:70])}">
{thread.title}</a></div><div class="btopic-details"><span>Topic started {stamp(thread.first.date)}
</span> <span>by {self.user(thread.first.author)}</span></div>
{pages and f'<ul class="bpagination"><li class="page">Page:</li>{pages}</ul>'}</td>
<td class="bcol-mid"><span class="bnumber">{thread.views}</span> <span>Views</span></td>
<td class="bcol-last"><img class="bavatar" src="/media/avatars/{thread.last.member_id}.jpg" alt="">
<a href="{self.permalink(thread, thread.last)}">Last Post</a> by {self.user(thread.last.author)}<br>
{stamp(thread.last.date)}</td></tr>"""

        rows = each(row, page.items) or "<tr><td>There are no topics in this category.</td></tr>"
        actions = self.actions(page, "New Topic")
        table = f'<table class="bblocktable" id="bflattable">{rows}</table>'
        topics = block(f"Topics in Category: {board.name}", table)
        return block(board.name, board.description) + actions + topics + actions

    def thread_page(self, thread, page):
        def message(post):
            member = self.members[post.author]
            quote = '<b>{author} wrote:</b><div class="bmsgtext-quote">{words}</div>'
            thanks = f"""<div class="bmessage-thankyou">The following user(s) said Thank You:
{self.user(self.online[post.id % len(self.online)].name)}</div>"""
            return f"""<div class="bmsg-header"><h2><span class="bmsgtitle">
{"Re: " * (post.position > 1)}{thread.title}</span> {stamp(post.date)} <span class="bmsg-id">
<a id="{post.id}"></a><a href="{self.permalink(thread, post)}">#{post.id}</a></span></h2></div>
<table class="bmsg"><tbody><tr><td rowspan="2" class="bprofile-left"><ul class="bpost-profile">
<li class="bpost-username">{self.user(member.name)}</li><li><img alt="{member.name}'s Avatar"
src="/media/avatars/{member.id}.jpg"></li><li><span class="bonline">
{"NOW ONLINE" if member in self.online else "OFFLINE"}</span></li><li>{member.rank}</li>
<li>Posts: {member.posts}</li><li>Thank you received: {member.posts // 9}</li>
<li>Karma: {member.id * 3}</li></ul></td><td class="bmessage-left"><div class="bmsgbody">
<div class="bmsgtext">{self.quote(post, quote)}{self.words(post)}</div></div></td></tr><tr>
<td class="bbuttonbar-left">{when(post.signature, '<div class="bmsgsignature">{}</div>')}
<div class="bmessage-buttons">The administrator has disabled public write access.</div>
{thanks * (post.id % 4 == 1)}</td></tr></tbody></table>"""

        actions = self.actions(page, "Reply Topic")
        return actions + block(f"TOPIC: {thread.title}", each(message, page.items)) + actions
