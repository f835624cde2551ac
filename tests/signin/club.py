"""A club's forum that shows no link to sign in or out, and hides from guests with error 404.

The same threads are served as plain pages, by scripts, or through Discourse's API.
"""

import json
from dataclasses import dataclass, field
from html import escape
from urllib.parse import urlsplit

from forumspider_gui.crawl.signin.cookies import Cookie
from tests.server import Server

SUBJECTS = "Oars", "Varnish", "Knots", "Tides"
NAMES = "ingrid", "tomasz", "wei", "oluwa"
PNG = b"\x89PNG\r\n\x1a\n" + bytes(40)
CHALLENGE = "<title>Just a moment...</title><script src=/c.js></script><p>Enable cookies</p>"
SHELL = """<!doctype html><title>Club</title><div id="app"></div><script>
fetch("/part" + location.pathname).then(r => r.text()).then(t => app.innerHTML = t)</script>"""
BUTTON = """<button onclick="fetch('/rest' + location.pathname).then(r => r.text()).then(t => {
    posts.insertAdjacentHTML('beforeend', t); this.remove() })">Load 2 more replies</button>
    <script>const posts = document.getElementById("posts")</script>"""


@dataclass
class Post:
    id: int
    author: str
    text: str
    is_hidden: bool = False  # from guests


@dataclass
class Thread:
    id: int
    title: str
    is_hidden: bool
    posts: list[Post] = field(default_factory=list)


class Club(Server):
    """`face` is "plain", "scripts", "button" or "discourse"."""

    def __init__(self, face="plain", *, greets=True, has_files=False, size=4):
        super().__init__()
        self.face, self.greets, self.has_files = face, greets, has_files
        self.threads = {
            n: Thread(n, f"{SUBJECTS[n - 1]} for the coming season", is_hidden=n == size)
            for n in range(1, size + 1)
        }
        for n, thread in self.threads.items():
            for k, name in enumerate(NAMES):
                words = f"{name.title()} has a view on {SUBJECTS[n - 1]}, and it is a long story."
                thread.posts.append(Post(100 * n + k, name, words, is_hidden=(n, k) == (1, 2)))
        self.pages, self.url = self, f"{self.origin}/"
        self.session, self.sessions = None, 0
        self.before = lambda path: None  # may give a page and its status

    def sign_in(self):
        self.sessions += 1
        self.session = f"k7Qz{self.sessions}mB4xW9pL2vR8tY5nC"
        return Cookie(urlsplit(self.url).hostname, "club_session", self.session, is_http_only=True)

    def get(self, _):
        return self._answer

    def _answer(self, handler):
        address = urlsplit(handler.path)
        path = address.path
        if stand_in := self.before(path):
            return handler.reply(*stand_in, {"Content-Type": "text/html"})
        is_member = bool(self.session) and self.session in handler.headers.get("Cookie", "")
        if path.startswith("/uploads/") and is_member:
            return handler.reply(PNG + path.encode(), headers={"Content-Type": "image/png"})
        if self.face == "discourse" and path.endswith(".json"):
            data = self._api(path, is_member)
            kind = {"Content-Type": "application/json"}
            return handler.reply(json.dumps(data or {}), 200 if data else 404, kind)
        if self.face == "discourse" and path == "/":
            return '<meta name="generator" content="Discourse 3.4"><title>Club</title>Club'
        if self.face == "scripts" and (path == "/" or path.startswith("/thread/")):
            return SHELL
        return self._page(path.removeprefix("/part"), is_member) or handler.reply("No", 404)

    def _shown(self, is_member):
        return {n: each for n, each in self.threads.items() if is_member or not each.is_hidden}

    def _page(self, path, is_member):
        greeting = "<span>Ahoy, skipper</span>" * (is_member and self.greets)
        head = f'<header><a href="/">Rowing club</a> {greeting}</header>'
        threads = self._shown(is_member)
        if path == "/":
            # Without a greeting, nothing at all tells the member's front page from the guest's.
            listed = threads if self.greets else self.threads
            rows = "".join(map(self._row, listed.values()))
            return f"<title>Club forum</title>{head}<h1>Boathouse</h1><table>{rows}</table>"
        number = path.rpartition("/thread/")[2]
        if not number.isdecimal() or not (thread := threads.get(int(number))):
            return None
        posts = [self._post(each) for each in thread.posts if is_member or not each.is_hidden]
        if path.startswith("/rest/"):
            return "".join(posts[2:])
        posts, more = (posts[:2], BUTTON) if self.face == "button" else (posts, "")
        title = escape(thread.title)
        body = f'<h1>{title}</h1><div id="posts">{"".join(posts)}</div>{more}'
        return f"<title>{title}</title>{head}{body}"

    def _row(self, thread):
        return f"""<tr class="thread"><td><a href="/thread/{thread.id}">{escape(thread.title)}</a>
            <td class="author">{escape(thread.posts[0].author)}
            <td class="replies">{len(thread.posts) - 1}<td>2025-03-0{thread.id} 10:00</tr>"""

    def _body(self, post):
        picture = f'<img src="/uploads/{post.id}.png" width=600>' * self.has_files
        return f"<p>{escape(post.text)}</p>{picture}"

    def _post(self, post):
        return f"""<div class="post" id="post{post.id}"><div class="byline">
            <b class="author">{escape(post.author)}</b>
            <time>2025-03-0{post.id // 100} 09:{post.id % 100:02}</time></div>
            <div class="content">{self._body(post)}</div></div>"""

    def _api(self, path, is_member):
        threads = self._shown(is_member)
        if path == "/site.json":
            category = {"id": 1, "name": "Boathouse", "slug": "b", "topic_count": len(threads)}
            if is_member:
                return {"categories": [category | {"permission": 1}]}
            return {"categories": [category], "anonymous_sidebar_sections": []}
        if path.endswith("/latest.json"):
            return {"topic_list": {"topics": list(map(self._topic, threads.values()))}}
        if not (thread := threads.get(int(path.split("/")[2].removesuffix(".json")))):
            return None
        posts = [
            {"id": each.id, "post_number": each.id % 100 + 1, "username": each.author}
            | {"created_at": "2025-03-01T09:00:00Z", "cooked": self._body(each)}
            for each in thread.posts
        ]
        stream = {"posts": posts, "stream": [each.id for each in thread.posts]}
        return self._topic(thread) | {"post_stream": stream}

    def _topic(self, thread):
        size = {"posts_count": len(thread.posts)}
        return {"id": thread.id, "title": thread.title, "slug": "t", "category_id": 1} | size
