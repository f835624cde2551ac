"""A lean PHP board: tables for lists, definition lists for user panels, and "Today 10:30:00"."""

from dataclasses import replace
from datetime import timedelta

from tests.forums.content import ANNOUNCEMENT_ID, NOW
from tests.forums.skin import days_ago, each, when
from tests.forums.themed import Themed, heading, options, relative


def stamp(date):
    day = {0: "Today", 1: "Yesterday"}.get(days_ago(date), f"{date:%Y-%m-%d}")
    return f"{day} {date:%H:%M:%S}"


def profile(member):
    return f'<a href="profile.php?id={member.id}">{member.name}</a>'


def crumbs(*steps):
    items = "".join(f"<li><span>»&#160;</span>{step}</li>" for step in steps)
    return f'<ul class="crumbs"><li><a href="index.php">Index</a></li>{items}</ul>'


class Deflist(Themed):
    start = "/forum/"
    guests = True
    other_pages = r"/forum/(profile|userlist|search|register|login|misc|post|help|feed)\.php"

    def board_url(self, board, n):
        return f"/forum/viewforum.php?id={board.id}" + (f"&p={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/forum/viewtopic.php?id={thread.id}" + (f"&p={n}" if n > 1 else "")

    def permalink(self, thread, post):
        url = self.alias(f"/forum/viewtopic.php?pid={post.id}", self.post_url(thread, post))
        return f"{url}#p{post.id}"

    def frame(self, title, body, board):
        index = self.alias("/forum/index.php", self.start)
        active = self.thread_list("/forum/search.php?show=recent", "Active topics", self.latest[:9])
        markup = f"""<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN">
<html lang="en" dir="ltr"><head>
<meta http-equiv="Content-Type" content="text/html; charset=utf-8" />
<title>{heading(title, board, "The Offcut Bin", " / ")}</title>
<link rel="stylesheet" href="style/Birch.css" />
<link rel="alternate" type="application/atom+xml" href="feed.php" title="Active topics" /></head>
<body><div id="board" class="wrap"><div class="top-box"></div><div id="head" class="block">
<div class="box"><div id="sitetitle" class="inbox"><h1><a href="{index}">The Offcut Bin</a></h1>
<div id="sitedesc"><p>Hand tools, small shops and strong opinions since 2009</p></div></div>
<div id="menu" class="inbox"><ul><li class="isactive"><a href="{index}">Index</a></li>
<li><a href="userlist.php">User list</a></li><li><a href="misc.php?action=rules">Rules</a></li>
<li><a href="search.php">Search</a></li><li><a href="register.php">Register</a></li>
<li><a href="login.php">Login</a></li></ul></div><div id="welcome" class="inbox">
<p class="conl">You are not logged in.</p><ul class="conr"><li><span>Topics:
<a href="{active}" title="Find topics with recent posts.">Active</a> |
<a href="search.php?show=unanswered">Unanswered</a></span></li></ul></div></div></div>
<div id="announce" class="block"><div class="hd"><h2><span>Announcement</span></h2></div>
<div class="box"><div class="inbox"><div class="usercontent">2025-03-02: we have moved to a new
server. If your avatar is missing, please upload it again and tell {profile(self.founder)}.
</div></div></div></div><div id="main">{body}</div>
<div id="foot" class="block"><h2><span>Board footer</span></h2><div class="box">
<div class="conl"><form id="qjump" method="get" action="viewforum.php"><div><label>Jump to<br />
<select name="id" onchange="this.form.submit()"><optgroup label="Woodwork">
{options(self.boards)}</optgroup></select></label><input type="submit" value=" Go " /></div></form>
</div><div class="conr"><p><a href="feed.php">Atom feed</a></p><p>All times are UTC</p></div>
<p id="debug">[ Generated in 0.019 seconds, 8 queries executed ]</p></div></div></div>
</body></html>"""
        return relative(markup, self.start)

    def last_post(self, thread):
        if thread is None:
            return "Never"
        return f"""<a href="{self.permalink(thread, thread.last)}">{stamp(thread.last.date)}</a>
<span class="byuser">by {thread.last.author}</span>"""

    def table(self, caption, columns, rows):
        heads = "".join(f'<th class="tc{n}" scope="col">{c}</th>' for n, c in enumerate(columns))
        return f"""<div class="blocktable"><h2><span>{caption}</span></h2><div class="box">
<div class="inbox"><table><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table></div></div>
</div>"""

    def home(self):
        def row(board):
            return f"""<tr class="{"rowodd" if board.id % 2 else "roweven"}"><td class="tc0">
<div class="icon"><div class="nosize">{board.id - 1}</div></div><div class="cell"><div>
<h3><a href="{self.board_url(board, 1)}">{board.name}</a></h3>
<div class="desc">{board.description}</div>
<p class="modlist">(<em>Moderated by</em> {profile(self.online[1])})</p></div></div></td>
<td class="tc1">{len(board.threads)}</td><td class="tc2">{board.post_count}</td>
<td class="tc3">{self.last_post(self.freshest(board))}</td></tr>"""

        columns = ("Forum", "Topics", "Posts", "Last post")
        online = each(lambda member: f"<dd>{profile(member)},</dd>", self.online)
        return f"""{self.table("Woodwork", columns, each(row, self.boards[:2]))}
{self.table("Everything else", columns, each(row, self.boards[2:]))}
<div id="stats" class="block"><h2><span>Board information</span></h2><div class="box">
<dl class="conr"><dt><strong>Board statistics</strong></dt>
<dd>Total number of registered users: <strong>{len(self.members)}</strong></dd>
<dd>Total number of topics: <strong>{len(self.threads)}</strong></dd>
<dd>Total number of posts: <strong>{self.post_count}</strong></dd></dl>
<dl class="conl"><dt><strong>User information</strong></dt>
<dd>Newest registered user: {profile(self.newest)}</dd><dd>Guests online: <strong>14</strong></dd>
<dd>Most users online: <strong>212</strong> (2020-04-11 19:02:44)</dd></dl>
<dl id="onlinelist"><dt><strong>Online:</strong></dt>{online}</dl></div></div>"""

    def links(self, page, trail):
        link, current = '<a href="{url}">{n}</a>', "<strong>{n}</strong>"
        numbers = page.numbers(link, current, '<span class="spacer">…</span>', 2)
        return f"""<div class="links"><div class="inbox">{trail}<div class="pagepost">
<p class="pagelink conl"><span>Pages: </span>
{when(page.previous, '<a rel="prev" href="{}">Previous</a>')} {numbers or "<strong>1</strong>"}
{when(page.next, '<a rel="next" href="{}">Next</a>')}</p></div></div></div>"""

    def board_page(self, board, page):
        def row(thread):
            sticky = '<span class="stickytext">Sticky:</span> ' * (thread.id == ANNOUNCEMENT_ID)
            pages = self.later_pages(thread, '<a href="{url}">{n}</a>')
            return f"""<tr class="{"rowodd" if thread.id % 2 else "roweven"}"><td class="tc0">
<div class="icon"><div class="nosize">{page.items.index(thread) + 1}</div></div><div class="cell">
<div>{sticky}<a href="{self.thread_url(thread, 1)}">{thread.title}</a>
<span class="byuser">by {thread.first.author}</span>
{pages and f'<span class="pagestext">[ {pages} ]</span>'}</div></div></td>
<td class="tc1">{thread.replies}</td><td class="tc2">{thread.views:,}</td>
<td class="tc3">{self.last_post(thread)}</td></tr>"""

        if len(page.urls) > 1:
            first = f"{self.board_url(board, 1)}&p=1"
            self.alias(first, page.urls[0])
            page = replace(page, urls=(first, *page.urls[1:]))
        rows = each(row, page.items) or '<tr><td colspan="4">Forum is empty.</td></tr>'
        links = self.links(page, crumbs(f"<strong>{board.name}</strong>"))
        columns = ("Topic", "Replies", "Views", "Last post")
        return links + self.table(board.name, columns, rows) + links

    def panel(self, post):
        member = self.members.get(post.author)
        if member is None:
            return f'<dt><strong>{post.author}</strong></dt><dd class="usertitle">Guest</dd>'
        return f"""<dt><strong>{profile(member)}</strong></dt>
<dd class="usertitle"><strong>{member.rank}</strong></dd>
<dd class="avatar"><img src="img/avatars/{member.id}.png" width="60" height="60" alt="" /></dd>
{when(member.place, "<dd><span>From: {}</span></dd>")}
<dd><span>Registered: {member.joined:%Y-%m-%d}</span></dd><dd><span>Posts: {member.posts:,}</span>
</dd><dd class="contacts"><a href="misc.php?email={member.id}">Email</a></dd>"""

    def thread_page(self, thread, page):
        def block(post):
            quote = """<div class="quotebox"><cite>{author} wrote:</cite><blockquote><div>
<p>{words}</p></div></blockquote></div>"""
            edited = f"""<p class="postedit"><em>Last edited by {post.author}
({stamp(NOW - timedelta(minutes=19))})</em></p>"""
            state = "<strong>Online</strong>" if post.member_id in (1, 3) else "Offline"
            return f"""<div id="p{post.id}"
class="blockpost {"rowodd" if post.position % 2 else "roweven"}{" first" * (post.position == 1)}">
<h2><span><span class="conr">#{post.position}</span>
<a href="{self.permalink(thread, post)}">{stamp(post.date)}</a></span></h2><div class="box">
<div class="inbox"><div class="postbody"><div class="postleft"><dl>{self.panel(post)}</dl></div>
<div class="postright"><h3>{"Re: " * (post.position > 1)}{thread.title}</h3><div class="postmsg">
{self.quote(post, quote)}{self.paragraphs(post)}{edited * (post.id % 8 == 3)}</div>
{when(post.signature, '<div class="signature postmsg"><hr /><p>{}</p></div>')}</div></div></div>
<div class="inbox"><div class="postfoot"><div class="footleft"><p>{state}</p></div>
<div class="footright"><ul><li><a href="misc.php?report={post.id}">Report</a></li>
<li><a href="post.php?tid={thread.id}&amp;qid={post.id}">Quote</a></li></ul></div></div></div>
</div></div>"""

        board = self.board_of(thread)
        trail = crumbs(
            f'<a href="{self.board_url(board, 1)}">{board.name}</a>',
            f'<strong><a href="{self.thread_url(thread, 1)}">{thread.title}</a></strong>',
        )
        links = self.links(page, trail)
        return f"""{links}{each(block, page.items)}{links}<div id="quickpost" class="blockform">
<h2><span>Quick reply</span></h2><div class="box"><form method="post" action="post.php"><fieldset>
<legend>Write your message and submit</legend><label>Name <input name="name" /></label>
<label>Email <input name="email" /></label><textarea name="message" rows="7"></textarea>
<ul class="bblinks"><li><a href="help.php#bbcode">BBCode:</a> on</li>
<li><a href="help.php#img">[img] tag:</a> off</li><li><a href="help.php#smilies">Smilies:</a> on
</li></ul></fieldset><p class="buttons"><input type="submit" value="Submit" /></p></form></div>
</div>"""
