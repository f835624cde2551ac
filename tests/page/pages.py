"""Small pages for the tests of reading."""

from datetime import UTC, datetime

from forumspider_gui.page.knowledge import Knowledge
from forumspider_gui.page.reading import read_page

NOW = datetime(2025, 4, 20, 16, 30, tzinfo=UTC)
THREAD_URL = "https://forum.example/thread/7/"
SAID = [
    ("ann", "2025-03-01 10:00", "The glue held well, though the grain tore along one edge."),
    ("bob", "2025-03-02 11:30", "A sharper blade cured most of that for me last winter."),
    ("cyd", "2025-03-03 12:45", "Try a higher cutting angle before you buy anything new."),
]


def post(author, date, text, *, extra="", key=None):
    identifier = f' id="post-{key}"' if key else ""
    return f"""<div class="post"{identifier}><div class="who"><a href="/user/{author}">{author}</a>
        <p>Member</p><p>Joined: 2019-05-06</p></div>
        <div class="when">{date}</div><div class="message">{text}</div>{extra}</div>"""


def posts(said=SAID):
    return "".join(post(*entry, key=100 + place) for place, entry in enumerate(said))


def row(number, title):
    return f"""<tr><td><a href="/thread/{number}/">{title}</a></td>
        <td><a href="/user/ann">ann</a></td><td>{number}</td>
        <td>2025-03-0{number % 9 + 1}</td></tr>"""


def page(content, *, title="Tear-out", head="", lang="en"):
    return f"""<html lang="{lang}"><head><title>{title} - Woodwork</title>{head}</head><body>
        <nav><a href="/">Home</a> <a href="/search">Search</a> <a href="/help">Help</a></nav>
        <h1>{title}</h1><div id="main">{content}</div>
        <footer><a href="/terms">Terms</a> <a href="/privacy">Privacy</a></footer></body></html>"""


def read(content, *, url=THREAD_URL, known=None, expected=None, **parts):
    """As a forum crawl reads it."""
    body = page(content, **parts).encode()
    return read_page(body, url, NOW, known=known or Knowledge(), expected=expected)


def said(reading):
    return [(found.author, found.date_text, found.text) for found in reading.posts]
