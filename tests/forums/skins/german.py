"""A German board: lists for layout, German class and month names, and arrows to page with."""

from tests.forums.skin import Skin, days_ago, each, slug, when

MONTHS = {1: "Januar", 2: "Februar", 3: "März", 4: "April", 12: "Dezember"}


def stamp(date):
    day = {0: "Heute", 1: "Gestern"}.get(days_ago(date))
    return f"{day or f'{date.day}. {MONTHS[date.month]} {date.year}'}, {date:%H:%M} Uhr"


def member(post):
    if post.member_id is None:
        return f"<span>{post.author}</span>"
    return f'<a href="/forum/mitglied-{post.member_id}.html">{post.author}</a>'


class German(Skin):
    encoding = "iso-8859-1"
    content_type = "text/html; charset=ISO-8859-1"
    start = "/forum/"
    guests = True
    other_pages = r"/forum/(mitglied|anmelden|abmelden|suche|antworten)|/(impressum|datenschutz)"

    def board_url(self, board, n):
        return f"/forum/{board.slug}-f{board.id}/" + (f"index{n}.html" if n > 1 else "")

    def thread_url(self, thread, n):
        stem = f"{self.board_url(self.board_of(thread), 1)}{slug(thread.title)}-t{thread.id}"
        return stem + (f"-{n}.html" if n > 1 else ".html")

    def frame(self, title, body, board):
        trail = f' » <a href="{self.board_url(board, 1)}">{board.name}</a>' if board else ""
        return f"""<!DOCTYPE html><html lang="de"><head>
<title>{when(title, "{} - ")}Hobeltreff</title>
</head><body><div id="kopf"><strong>Hobeltreff</strong><ul>
<li><a href="/forum/">Übersicht</a></li><li><a href="/forum/suche.html">Suche</a></li>
<li><a href="/forum/mitglieder.html">Mitglieder</a></li>
<li><a href="/forum/anmelden.html">Anmelden</a></li></ul></div>
<p class="hinweis">Herzlich willkommen! Um Beiträge zu schreiben, musst du dich registrieren.</p>
<div id="pfad">Du bist hier: <a href="/forum/">Hobeltreff</a>{trail}</div>
<div id="inhalt"><h1>{title or "Übersicht"}</h1>{body}</div>
<div id="fuss">Es ist jetzt 16:30 Uhr. <a href="/impressum">Impressum</a>
<a href="/datenschutz">Datenschutzerklärung</a></div></body></html>"""

    def home(self):
        def item(board):
            def latest(thread):
                return f"""<a href="{self.thread_url(thread, 1)}">{thread.title}</a><br>
von {member(thread.last)} ({stamp(thread.last.date)})"""

            return f"""<li><dl><dt><a href="{self.board_url(board, 1)}">{board.name}</a><br>
{board.description}</dt><dd>{len(board.threads)} Themen</dd><dd>{board.post_count} Beiträge</dd>
<dd>{each(latest, board.threads[:1]) or "Keine Beiträge"}</dd></dl></li>"""

        return f'<ul class="foren">{each(item, self.boards)}</ul>'

    def pager(self, page):
        onward = when(page.next, '<a href="{}" title="Nächste Seite">&rsaquo;</a>')
        end = onward and f'<a href="{page.urls[-1]}" title="Letzte Seite">&raquo;</a>'
        back = when(page.previous, '<a href="{}" title="Vorherige Seite">&lsaquo;</a>')
        place = f"Seite {page.number} von {len(page.urls)}"
        return f'<div class="seiten">{back} {place} {onward} {end}</div>'

    def board_page(self, board, page):
        def item(thread):
            return f"""<li class="{"gerade" if page.items.index(thread) % 2 else "ungerade"}"><dl>
<dt>{"Wichtig: " * (thread is self.announcement)}
<a href="{self.thread_url(thread, 1)}">{thread.title}</a><br>von {member(thread.first)}</dt>
<dd>{thread.replies} Antworten</dd><dd>{thread.views} Zugriffe</dd>
<dd>{member(thread.last)}<br>{stamp(thread.last.date)}</dd></dl></li>"""

        rows = each(item, page.items) or "<li>In diesem Forum gibt es keine Themen.</li>"
        return f'<ul class="themen">{rows}</ul>{self.pager(page)}'

    def thread_page(self, thread, page):
        def item(post):
            about = f"""<dd>Dabei seit: {post.member_id}. März 2014</dd>
<dd>Beiträge: 1.{post.member_id}04</dd>"""
            quote = '<div class="zitat"><b>Zitat von {author}:</b><div>{words}</div></div>'
            advert = """<li class="beitrag"><dl class="verfasser"><dt>Anzeige</dt></dl><div>
<a href="https://werkzeug.example.invalid/">Stechbeitel im Angebot: jetzt vergleichen</a>
</div></li>"""
            return f"""<li class="beitrag" id="b{post.id}"><dl class="verfasser">
<dt>{member(post)}</dt>{about if post.member_id else "<dd>Gast</dd>"}</dl><div>
<div class="zeile">{stamp(post.date)} <a href="#b{post.id}">#{post.position}</a></div>
<h3>{"AW: " * (post.position > 1)}{thread.title}</h3>
<div class="nachricht">{self.quote(post, quote)}{self.words(post)}</div>
{when(post.signature, '<div class="signatur">{}</div>')}
<a href="/forum/antworten.html?zitat={post.id}">Zitieren</a></div></li>
{advert * (post is page.items[0])}"""

        def similar(other):
            return f"""<tr><td><a href="{self.thread_url(other, 1)}">{other.title}</a></td>
<td>{other.first.author}</td><td>{other.replies}</td><td>{stamp(other.last.date)}</td></tr>"""

        return f"""{self.pager(page)}<ol>{each(item, page.items)}</ol>{self.pager(page)}
<h2>Ähnliche Themen</h2><table>{each(similar, self.similar(thread))}</table>"""
