"""A plain threaded board: names that are not links, indented replies, and "Page 2 of 5"."""

from tests.forums.content import ANNOUNCEMENT_ID
from tests.forums.skin import each, when
from tests.forums.themed import Themed, heading, relative


def stamp(date):
    return f"{date:%B %d, %Y %I:%M%p}"


class Arrows(Themed):
    start = "/talk/"
    threads_per_page = 5
    guests = True
    nesting = 3
    bare_queries = True
    other_pages = r"/talk/(login|register|search|posting|report|rules)\.php"

    def board_url(self, board, n):
        return f"/talk/list.php?{board.id}" + (f",page={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        url = f"/talk/read.php?{self.board_of(thread).id},{thread.first.id}"
        return url + (f",page={n}" if n > 1 else "")

    def permalink(self, thread, post):
        url = self.alias(f"{self.thread_url(thread, 1)},{post.id}", self.post_url(thread, post))
        return f"{url}#msg-{post.id}"

    def frame(self, title, body, board):
        trail = f' &gt; <a href="{self.board_url(board, 1)}">{board.name}</a>' if board else ""
        markup = f"""<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head>
<meta http-equiv="Content-Type" content="text/html; charset=UTF-8">
<title>{heading(title, board, "Hand Tool Talk", " :: ")}</title></head><body><div id="board">
<div id="user-info" class="logged-out"><span class="welcome">Welcome!</span>
<a href="login.php">Log In</a> <a href="register.php">Create A New Profile</a></div>
<div id="logo"><a href="./"><img src="logo.png" alt="Hand Tool Talk"></a></div>
<div id="breadcrumb"><a href="./">Home</a>{trail}</div><div id="search-area">
<form action="search.php"><input name="search"><input type="submit" value="Search"><br>
<a href="search.php">Advanced</a></form></div><div id="page-info">
<h1>{title or "Hand Tool Talk"}</h1></div>{body}<div id="footer">Messages are the opinions of
their authors. Please read the <a href="rules.php">house rules</a> before you post. Times are GMT.
</div></div></body></html>"""
        return relative(markup, "/talk/")

    def home(self):
        def row(board):
            thread = self.freshest(board)
            return f"""<tr><td><h3><a href="{self.board_url(board, 1)}">{board.name}</a></h3>
<p>{board.description}</p></td><td align="center">{len(board.threads)}</td>
<td align="center">{board.post_count}</td>
<td nowrap>{stamp(thread.last.date) if thread else "&nbsp;"}</td></tr>"""

        online = ", ".join(member.name for member in self.online)
        return f"""<table class="list" cellspacing="0"><tr><th>Forums</th><th>Topics</th>
<th>Posts</th><th>Last Post</th></tr>{each(row, self.boards)}</table><div class="generic">
<h4>Online Users</h4>{online}<br><small>Guests: 12. Record number of guests: 187 on
March 02, 2019</small></div>"""

    def bar(self, page, links):
        def arrow(url, name):
            link = when(url, f'<a href="{{}}"><img src="img/{name}.png" alt="" border="0"></a>')
            return link or f'<img src="img/{name}_off.png" alt="">'

        back = arrow(page.previous and page.urls[0], "first") + arrow(page.previous, "left")
        onward = arrow(page.next, "right") + arrow(page.next and page.urls[-1], "last")
        return f"""<div class="nav"><div class="nav-right">{back} Page {page.number} of
{len(page.urls)} {onward}</div><a class="icon" href="./">Forum List</a> {links}</div>"""

    def board_page(self, board, page):
        def row(thread):
            alt = ' class="alt"' * (page.items.index(thread) % 2)
            return f"""<tr><td{alt}><img src="img/comment.png" alt=""></td><td{alt}><h4>
{"Announcement: " * (thread.id == ANNOUNCEMENT_ID)}
<a href="{self.thread_url(thread, 1)}">{thread.title}</a></h4>by {thread.first.author}</td>
<td{alt}>{thread.views}</td><td{alt}>{len(thread.posts)}</td><td{alt} nowrap>
{stamp(thread.last.date)}<br><a href="{self.permalink(thread, thread.last)}">Last Post</a> by
{thread.last.author}</td></tr>"""

        bar = self.bar(page, f'<a class="icon" href="posting.php?{board.id}">New Topic</a>')
        return f"""<div class="description">{board.description}</div>{bar}
<table class="list" cellspacing="0"><tr><th colspan="2">Subject</th><th>Views</th><th>Posts</th>
<th>Last Post</th></tr>{each(row, page.items)}</table>{bar}"""

    def thread_page(self, thread, page):
        depths = {None: 0}
        for post in thread.posts:
            depths[post.id] = depths[post.reply_to] + (post is not thread.first)

        def subject(post):
            return "Re: " * (post.position > 1) + thread.title

        def branch(post):
            return f"""<tr><td style="padding-left:{depths[post.id] * 14}px">
<a href="#msg-{post.id}">{subject(post)}</a></td><td>{post.author}</td>
<td nowrap>{stamp(post.date)}</td></tr>"""

        def message(post):
            member, about = self.members.get(post.author), "Unregistered"
            if member:
                about = f"Registered: {member.joined:%B %Y}<br>Posts: {member.posts:,}"
            quote = "{author} Wrote:<br>" + "-" * 55 + "<br>&gt; {words}"
            quoted = self.quote(post, quote).split("<br>")
            quoted = "<br>".join(quoted[:3] + [f"&gt; {line}" for line in quoted[3:]])
            return f"""<a name="msg-{post.id}"></a>
<div class="message" style="margin-left:{depths[post.id] * 20}px"><div class="generic">
<table border="0" cellspacing="0"><tr><td width="100%"><div class="message-author icon-user">
{post.author}</div><small><strong><a href="{self.permalink(thread, post)}" rel="nofollow">
{subject(post)}</a></strong><br>{stamp(post.date)}</small></td>
<td class="message-user-info" nowrap>{about}</td></tr></table></div><div class="message-body">
{quoted and f"{quoted}<br><br>"}{self.words(post)}{when(post.signature, "<br><br>-- <br>{}")}
<div class="message-options"><a href="posting.php?reply,{post.id}">Reply</a>
<a href="posting.php?quote,{post.id}">Quote</a> <a href="report.php?{post.id}">Report</a></div>
</div></div>"""

        board = self.board_of(thread)
        bar = self.bar(page, f'<a class="icon" href="{self.board_url(board, 1)}">Message List</a>')
        tree = f"""<table class="list" cellspacing="0"><tr><th>Subject</th><th>Author</th>
<th>Posted</th></tr>{each(branch, page.items)}</table>"""
        return f"""<div class="description">Posted by {thread.first.author}</div>{bar}
{each(message, page.items)}{tree * bool(thread.replies)}{bar}<div id="post">
<form action="posting.php" method="post"><div class="generic">Your Name:<br><input name="author">
<br>Your Email:<br><input name="email"><br>Subject:<br><input value="Re: {thread.title}"><br>
Spam prevention: please add 7 and 12, and enter the answer here. <input name="sum"></div>
Message:<br><textarea name="body"></textarea><input type="submit" value="Post message"></form>
</div>"""
