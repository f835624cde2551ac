"""A forum whose every page is the same shell, which a script fills from an API."""

import json
from datetime import datetime, timedelta
from urllib.parse import parse_qs, urlsplit

from tests.crawl.discourse.board import Routes
from tests.crawl.living import NAMES, WORDS
from tests.server import answer

SHELL = """<!doctype html><html><head><title>Kite Club</title>
    <script defer src="/static/app.js"></script></head><body>
    <header><nav><a href="/">Home</a> <a href="/rules">Rules</a> <a href="/help">Help</a></nav>
    <p>The friendliest place on the web for all who build, fly, crash and mend kites.</p></header>
    <div id="app"><p>Loading…</p></div>
    <footer>Copyright Kite Club. All posts are the opinions of their writers and not of the club,
    which takes no responsibility for any kite that is lost. <a href="/terms">Terms</a></footer>"""

SCRIPT = """
const app = document.getElementById("app"), HEIGHT = 300, items = [];
const route = () => HASH ? location.hash.slice(1) || "/" : location.pathname;
const row = item => item.title
    ? `<a class="title" href="${HASH}/thread/${item.id}">${item.title}</a>
       <span class="replies">${item.replies} replies</span> <time>${item.date}</time>`
    : `<div class="byline"><a class="author" href="/user/${item.author}">${item.author}</a>
       <time>${item.date}</time></div><div class="post-content"><p>${item.text}</p></div>`;
const wrap = (item, style) => `<div class="${item.title ? "thread" : "post"}"
    id="${item.title ? "t" : "post-"}${item.id}"
    style="height:${HEIGHT}px;${style}">${row(item)}</div>`;
let page = 0, more = true, busy = false, list;

function draw() {
    if (WAY == "window" || WAY == "recycled") {
        const first = Math.max(0, Math.floor((scrollY - list.offsetTop) / HEIGHT));
        const shown = items.slice(first, first + 5);
        const top = place => `position:absolute;top:${(first + place) * HEIGHT}px`;
        list.style = `position:relative;height:${items.length * HEIGHT}px`;
        if (WAY == "window" || list.children.length != shown.length)
            list.innerHTML = shown.map((item, place) => wrap(item, top(place))).join("");
        else shown.forEach((item, place) => Object.assign(list.children[place],
            {id: `post-${item.id}`, innerHTML: row(item),
             style: `height:${HEIGHT}px;${top(place)}`}));
    } else list.innerHTML = items.map(item => wrap(item, "")).join("");
}

async function load() {
    if (busy || !more) return;
    busy = true;
    const data = await (await fetch(`/api${route()}?page=${page}`)).json();
    if (!list) {
        const control = {
            button: `<button id="more">Load more</button>`,
            pager: `<div class="pagination"><button id="more">Next</button></div>`,
        }[WAY] || "";
        document.title = `${data.title} - Kite Club`;
        app.innerHTML = `<h1>${data.title}</h1><div id="list"></div>${control}<p id="end"></p>`;
        list = document.getElementById("list");
        if (control) document.getElementById("more").onclick = load;
        else new IntersectionObserver(([end]) => end.isIntersecting && load(), {rootMargin: "50px"})
            .observe(document.getElementById("end"));
        if (WAY == "window" || WAY == "recycled") addEventListener("scroll", draw);
    }
    if (WAY == "pager") items.length = 0;
    items.push(...data.items);
    [page, more, busy] = [page + 1, data.more, false];
    if (!more) document.getElementById("more")?.remove();
    draw();
}
load();
"""
BATCH = 5


def as_json(data):
    return answer(json.dumps(data).encode(), headers={"Content-Type": "application/json"})


def script(code):
    return answer(code, headers={"Content-Type": "text/javascript"})


def shell(handler):
    if handler.headers.get("If-None-Match"):
        handler.reply(status=304)
    else:
        handler.reply(SHELL, headers={"ETag": '"always the same"'})


class App:
    """`way` is button, scroll, window, recycled or pager."""

    def __init__(self, server, way, sizes, *, routes_by_hash=False):
        self.threads = {number: [] for number in range(1, len(sizes) + 1)}
        self._now = datetime(2024, 3, 1, 9)
        for number, size in enumerate(sizes, start=1):
            for _ in range(size):
                self.reply(number)
        settings = f'const WAY = "{way}", HASH = "{"#" * routes_by_hash}";'
        server.pages = Routes(self._route)
        server.pages["/static/app.js"] = script(settings + SCRIPT)

    def reply(self, thread):
        self._now += timedelta(minutes=37)
        number = 100 + sum(map(len, self.threads.values()))
        words = " ".join(WORDS[number * step % len(WORDS)] for step in (1, 3, 5, 7, 11, 2, 9))
        self.threads[thread].append(
            {
                "id": number,
                "author": NAMES[number % len(NAMES)],
                "date": f"{self._now:%Y-%m-%d %H:%M}",
                "text": f"My kite {number} flew over the {words}.",
            }
        )

    def truth(self):
        return sorted((post["author"], post["text"]) for t in self.threads.values() for post in t)

    def _route(self, address):
        parts = urlsplit(address)
        if not parts.path.startswith("/api/"):
            return None if parts.path == "/robots.txt" else shell
        if parts.path == "/api/":
            title, items = "Kite forum", [self._row(number) for number in self.threads]
        else:
            number = int(parts.path.rpartition("/")[2])
            title, items = self._row(number)["title"], self.threads[number]
        start = BATCH * int(parse_qs(parts.query)["page"][0])
        more = start + BATCH < len(items)
        return as_json({"title": title, "items": items[start:][:BATCH], "more": more})

    def _row(self, number):
        posts, title = self.threads[number], f"Flying over the {WORDS[number]} in spring"
        return {"id": number, "title": title, "replies": len(posts) - 1, "date": posts[-1]["date"]}
