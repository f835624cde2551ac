"""One table for all posts: a header row with the date after the subject, then a body row."""

from tests.forums.content import ANNOUNCEMENT_ID, NOW
from tests.forums.skin import each, when
from tests.forums.themed import Themed, heading, options, relative


def stamp(date):
    return f"{date:%d-%b-%y} {date.hour % 12 or 12}:{date:%M %p}"


def box(title, body):
    return f"""<table class="content" width="100%" cellspacing="1"><tr><td class="header1">{title}
</td></tr><tr><td class="post">{body}</td></tr></table><br>"""


class Twinrows(Themed):
    start = "/community/default.aspx"
    guests = True
    posts_per_page = 15
    other_pages = r"/community/default\.aspx\?g=(profile|login|rules|search|members|help|compose)"

    def board_url(self, board, n):
        return f"{self.start}?g=topics&f={board.id}" + (f"&p={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"{self.start}?g=posts&t={thread.id + 900}" + (f"&p={n}" if n > 1 else "")

    def permalink(self, thread, post):
        url = self.alias(f"{self.start}?g=posts&m={post.id}", self.post_url(thread, post))
        return f"{url}#post{post.id}"

    def user(self, name):
        if name not in self.members:
            return f"{name} (Guest)"
        return f'<a href="{self.start}?g=profile&amp;u={self.members[name].id}">{name}</a>'

    def last_post(self, thread):
        return f"""{stamp(thread.last.date)}<br>by {self.user(thread.last.author)}
<a href="{self.permalink(thread, thread.last)}"><img src="themes/latest.gif"
alt="Go to last post"></a>"""

    def frame(self, title, body, board):
        trail = f'<a href="{self.start}">The Tool Chest</a>'
        if board:
            trail += f' &#187; <a href="{self.board_url(board, 1)}">{board.name}</a>'
        active = self.thread_list(f"{self.start}?g=active", "Active Topics", self.latest[:10])
        markup = f"""<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head>
<meta http-equiv="Content-Type" content="text/html; charset=utf-8">
<title>{heading(title, board, "The Tool Chest", " - ")}</title></head><body>
<form name="form1" method="post" action="default.aspx" id="form1"><div>
<input type="hidden" name="__VIEWSTATE" value="{"/wEPDwUKMTY1NDU2MTA1Mg9kFgJmD2QWAg" * 30}"></div>
<script>function __doPostBack(t, a) {{ document.forms.form1.submit(); }}</script>
<img src="images/banner.jpg" alt="The Tool Chest"><table width="100%" class="content"><tr>
<td class="post"><b>Welcome Guest</b></td><td class="post" align="right">
<a href="default.aspx?g=search">Search</a> | <a href="{active}">Active Topics</a> |
<a href="default.aspx?g=members">Members</a> | <a href="default.aspx?g=help">Help</a> |
<a href="default.aspx?g=login">Log In</a> | <a href="default.aspx?g=rules">Register</a></td></tr>
</table><p class="navlinks">{trail}</p>{body}<table width="100%"><tr><td valign="top">
User name <input name="ctl00$user" size="10"> Password <input type="password" size="10">
<input type="submit" value="Login"></td><td align="right" class="smallfont">Forum Jump
<select name="ctl00$jump">{options(self.boards)}</select><br>You <b>can</b> post new topics in this
forum.<br>You <b>can</b> reply to topics in this forum.<br>You <b>cannot</b> delete your posts in
this forum.<br>You <b>cannot</b> vote in polls in this forum.</td></tr></table>
<p align="center" class="smallfont">Current time: {stamp(NOW)}. All times are UTC.<br>
This page was generated in 0.094 seconds.</p></form></body></html>"""
        return relative(markup, "/community/")

    def home(self):
        def row(board):
            thread, last = self.freshest(board), "No Posts"
            if thread:
                last = f"""in <a href="{self.thread_url(thread, 1)}">{thread.title[:24]}...</a><br>
{self.last_post(thread)}"""
            return f"""<tr class="post"><td><img src="themes/forum.gif" alt="No New Posts"></td><td>
<div class="forumheading"><a href="{self.board_url(board, 1)}">{board.name}</a></div>
<span class="forumviewing">({board.id} Viewing)</span><div>{board.description}</div></td>
<td align="center">{self.user(self.founder.name)}</td><td align="center">{len(board.threads)}</td>
<td align="center">{board.post_count}</td><td class="smallfont" nowrap>{last}</td></tr>"""

        online = ", ".join(self.user(member.name) for member in self.online)
        totals = f"""There are {self.post_count} posts in {len(self.threads)} topics.<br>The newest
member is {self.user(self.newest.name)}.<br>Most users ever online was 212 on 03-Nov-21 8:14 PM."""
        return f"""<table class="content" width="100%" cellspacing="1"><tr class="header1">
<td colspan="2">Forum</td><td>Moderators</td><td>Topics</td><td>Posts</td><td>Last Post</td></tr>
<tr><td class="header2" colspan="6">Woodworking</td></tr>{each(row, self.boards[:2])}
<tr><td class="header2" colspan="6">Members' corner</td></tr>{each(row, self.boards[2:])}</table>
<br>{box("Active Users", f"{len(self.online)} members and 9 guests<br>{online}")}
{box("Statistics", totals)}"""

    def commands(self, page, label):
        numbers = page.numbers('<a href="{url}">{n}</a>', "<span>[{n}]</span>", "...", 2)
        return f"""<table class="command" width="100%"><tr><td class="navlinks">
{numbers and f"{len(page.urls)} Pages: {numbers}"} {when(page.next, '<a href="{}">&gt;</a>')}</td>
<td align="right"><a href="javascript:__doPostBack('ctl00$compose','')">
<img src="themes/b_post.gif" alt="{label}"></a></td></tr></table>"""

    def board_page(self, board, page):
        def row(thread):
            pages = self.later_pages(thread, '<a href="{url}">{n}</a>', ", ")
            pages = pages and f'<br><span class="smallfont">(Go to page: {pages})</span>'
            return f"""<tr class="{"post_alt" if page.items.index(thread) % 2 else "post"}"><td>
<img src="themes/topic.gif" alt=""></td><td>{"<b>[ Sticky ]</b>" * (thread.id == ANNOUNCEMENT_ID)}
<a class="post_link" href="{self.thread_url(thread, 1)}"
title="Started {stamp(thread.first.date)}">{thread.title}</a>{pages}</td>
<td>{self.user(thread.first.author)}</td><td align="center">{thread.replies}</td>
<td align="center">{thread.views}</td><td class="smallfont">{self.last_post(thread)}</td></tr>"""

        commands = self.commands(page, "New Topic")
        return f"""{commands}<table class="content" width="100%" cellspacing="1"><tr>
<td class="header1" colspan="6">{board.name}</td></tr><tr class="header2"><td>&nbsp;</td>
<td>Topics</td><td>Topic Starter</td><td>Replies</td><td>Views</td><td>Last Post</td></tr>
{each(row, page.items)}<tr><td class="footer1" colspan="6">Show topics from <select>
<option>all time<option>the last week<option>the last month</select></td></tr></table>{commands}
<table class="smallfont"><tr><td><img src="themes/topic_new.gif"> New Posts</td><td>
<img src="themes/topic.gif"> No New Posts</td><td><img src="themes/lock.gif"> Locked</td></tr>
</table>"""

    def thread_page(self, thread, page):
        def rows(post):
            member, about = self.members.get(post.author), "Rank: Guest"
            if member:
                about = f"""<img src="avatars/{member.id}.jpg" alt=""><br>Rank: {member.rank}<br>
Joined: {member.joined:%d-%b-%y}<br>Posts: {member.posts}{when(member.place, "<br>Location: {}")}"""
            quote = """<div class="quote"><b>{author} wrote:</b>
<div class="innerquote">{words}</div></div>"""
            return f"""<tr class="postheader"><td width="150"><a name="post{post.id}"></a>
<b>{self.user(post.author)}</b></td><td><span style="float:right">
<a href="default.aspx?g=compose&amp;q={post.id}"><img src="themes/b_quote.gif" alt="Quote"></a>
<a href="javascript:scroll(0,0)">Top</a></span><a href="{self.permalink(thread, post)}">
<b>{"RE: " * (post.position > 1)}{thread.title}</b></a> - {stamp(post.date)}</td></tr>
<tr class="{"post" if post.position % 2 else "post_alt"}"><td valign="top" class="smallfont">{about}
</td><td valign="top" height="100">{self.quote(post, quote)}{self.words(post)}
{when(post.signature, '<br><br><hr noshade size="1" width="30%" align="left"><i>{}</i>')}</td></tr>
{'<tr><td class="postsep" colspan="2"></td></tr>' * (post is not page.items[-1])}"""

        def neighbour(step, label):
            threads = self.board_of(thread).threads
            other = threads[(threads.index(thread) + step) % len(threads)]
            url = f"{page.urls[0]}&go={label.lower()}"
            return f'<a href="{self.redirect(url, self.thread_url(other, 1))}">{label} Topic</a>'

        plain = self.print_view(f"{self.start}?g=printtopic&t={thread.id + 900}", thread)
        commands = self.commands(page, "Post Reply")
        readers = f"{self.user(self.newest.name)}, Guest (3)"
        return f"""{commands}<table class="content" width="100%" cellspacing="1"><tr>
<td class="header1" colspan="2">{thread.title}<div class="popupmenu" style="display:none">
<a href="{plain}">Print this topic</a><br><a href="default.aspx?g=login">Watch this topic</a></div>
</td></tr><tr class="header2"><td colspan="2" align="right">{neighbour(-1, "Previous")} &middot;
{neighbour(1, "Next")}</td></tr>{each(rows, page.items)}</table>{commands}
{box("Users browsing this topic", readers)}"""
