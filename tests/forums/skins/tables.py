"""A CGI board of about 2001: nested tables with no classes, three rows a post, and no post ids."""

from tests.forums.skin import Skin, each, when

CGI = "/cgi-bin/board.cgi"
GRID = """<table width="100%" cellspacing=0 cellpadding=0 bgcolor="#000000"><tr><td>
<table width="100%" cellspacing=1 cellpadding=4>{}</table></td></tr></table>"""


def heads(*names):
    return f'<tr bgcolor="#99AACC">{each("<td><font size=1><b>{}</b></font>".format, names)}</tr>'


def stamp(date):
    return f"{date:%m-%d-%Y %I:%M %p}"


class Tables(Skin):
    encoding = "windows-1252"
    content_type = "text/html"
    start = CGI
    posts_per_page = 15
    guests = True
    other_pages = r"/cgi-bin/(member|post|search|mail|help|links)\.cgi"

    def board_url(self, board, n):
        return f"{CGI}?area={board.id}" + (f"&skip={(n - 1) * 10}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"{CGI}?read={thread.id}" + (f"&skip={(n - 1) * 15}" if n > 1 else "")

    def frame(self, title, body, board):
        trail = f' » <a href="{self.board_url(board, 1)}">{board.name}</a>' if board else ""
        return f"""<HTML><HEAD><TITLE>Sawdust Message Board{when(title, ": {}")}</TITLE></HEAD>
<BODY bgcolor="#FFFFFF" link="#000080"><center><table width=760><tr>
<td><font face=Verdana size=5><b>Sawdust Message Board</b></font>
<td align=right><font size=1><a href="member.cgi?do=join">register</a> |
<a href="member.cgi?do=edit">profile</a> | <a href="search.cgi">search</a> |
<a href="help.cgi">faq</a></font></tr>
<tr><td colspan=2 align=center><a href="http://timber.example.invalid/">
<img src="/banner.gif" width=468 height=60 alt="Visit our sponsor"></a></tr>
<tr><td colspan=2><font size=2><a href="{CGI}">Sawdust</a>{trail}</font><p>{body}</td></tr>
</table><p><font size=1>All times are GMT. <a href="mail.cgi">Contact us</a> |
<a href="links.cgi">Links</a><br>© 1999-2025 Sawdust. Best viewed at 800x600.</font>
</center></BODY></HTML>"""

    def home(self):
        def row(board):
            last = max((thread.last.date for thread in board.threads), default=None)
            return f"""<tr bgcolor="#F7F7F7"><td><img src="/folder.gif">
<td><font size=2><a href="{self.board_url(board, 1)}"><b>{board.name}</b></a></font><br>
<font size=1>{board.description}</font><td>{len(board.threads)}<td>{board.post_count}
<td nowrap><font size=1>{stamp(last) if last else "never"}</font></tr>"""

        head = heads("&nbsp;", "Forum", "Topics", "Posts", "Last Post")
        return GRID.format(head + each(row, self.boards))

    def pager(self, page):
        numbers = page.numbers('<a href="{url}">{n}</a>', "<b>{n}</b>", reach=9)
        return numbers and f"<p><font size=1>Pages: {numbers}</font></p>"

    def board_page(self, board, page):
        def row(thread):
            return f"""<tr bgcolor="#F7F7F7"><td><img src="/topic.gif">
<td><font size=2><a href="{self.thread_url(thread, 1)}">{thread.title}</a></font>
<td><font size=2>{thread.first.author}</font><td align=center>{thread.replies}
<td nowrap><font size=1>{stamp(thread.last.date)}</font></tr>"""

        rows = each(row, page.items) or '<tr bgcolor="#F7F7F7"><td colspan=5>No topics.</tr>'
        head = heads("&nbsp;", "Topic", "Topic Starter", "Replies", "Last Post")
        return GRID.format(head + rows) + self.pager(page)

    def thread_page(self, thread, page):
        def rows(post):
            shade = "#F7F7F7" if post.position % 2 else "#DEDFDF"
            about = f"Member<br><br>Registered: Mar 200{post.member_id}"
            profile = f'<a href="member.cgi?show={post.member_id}">profile</a> | '
            quote = "<blockquote><font size=1>quote:</font><hr>Originally posted by {author}:"
            quote += "<br><b>{words}</b><hr></blockquote>"
            return f"""<tr bgcolor="{shade}"><td rowspan=3 valign=top width=140>
<font size=2><b>{post.author}</b></font><br>
<font size=1>{about if post.member_id else "unregistered"}</font></td>
<td><img src="/note.gif"> <font size=1>posted {stamp(post.date)}</font></td></tr>
<tr bgcolor="{shade}"><td><font face=Verdana size=2>{self.quote(post, quote)}{self.words(post)}
{when(post.signature, "<p>------------------<br>{}")}</font></td></tr>
<tr bgcolor="{shade}"><td align=right><font size=1>{profile if post.member_id else ""}
<a href="post.cgi?reply={thread.id}">reply</a> | IP: Logged</font></td></tr>"""

        grid = GRID.format(heads("Author", f"Topic: {thread.title}") + each(rows, page.items))
        printable = self.print_view(f"{CGI}?print={thread.id}", thread)
        return f'{grid}{self.pager(page)}<a href="{printable}">Printer-friendly view</a>'
