"""A server shaped like Discourse's API, which a test can change between crawls."""

import json
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count
from urllib.parse import parse_qs, urlsplit

from forumspider_gui.api import read_table
from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.store.facts import Sweep
from tests.server import answer

CHUNK, TOPICS_A_PAGE = 20, 4
CATEGORIES = [
    {"id": 1, "name": "Gardens", "slug": "gardens"},
    {"id": 2, "name": "Roses", "slug": "roses", "parent_category_id": 1},
    {"id": 3, "name": "厨房", "slug": ""},
]


@dataclass(eq=False)
class Topic:
    id: int
    title: str
    category: int
    posts: list = field(default_factory=list)
    tags: tuple = ()
    is_pinned: bool = False
    is_mega: bool = False
    archetype: str = "regular"


class Routes(dict):
    def __init__(self, route):
        self._route = route

    def get(self, path):
        return super().get(path) or self._route(path)


class Board:
    def __init__(self, server, path, folder=""):
        self.server, self.path, self.folder = server, path, folder
        self.root = server.origin + folder
        self.categories = [dict(each) for each in CATEGORIES]
        self.topics, self.is_lazy, self.shut, self.html = [], False, None, {}
        self.now = datetime.now(UTC) - timedelta(days=60)
        self._ids, self._topic_ids = count(100), count(1)
        server.pages = Routes(self._route)

    def start(self, category, size=2, title=None, **marks):
        number = next(self._topic_ids)
        topic = Topic(number, title or f"Subject number {number}", category, **marks)
        self.topics.append(topic)
        for _ in range(size):
            self.reply(topic)
        return topic

    def reply(self, topic, cooked=None, **fields):
        self.now += timedelta(minutes=7)
        number = next(self._ids)
        post = {
            "id": number,
            "post_number": topic.posts[-1]["post_number"] + 1 if topic.posts else 1,
            "post_type": 1,
            "username": ("ann", "bo", "小陈")[number % 3],
            "created_at": f"{self.now:%Y-%m-%dT%H:%M:%S}.123Z",
            "cooked": f"<p>Words of post {number}</p>" if cooked is None else cooked,
            "reply_to_post_number": None,
        }
        topic.posts.append(post | fields)
        return topic.posts[-1]

    def crawl(self, seed="/", *, max_pages=None, **settings):
        prepare(self.path, self.root + seed, delay=0, **settings)
        return run(self.path, max_pages=max_pages)

    def recrawl(self, sweep=Sweep.LISTS):
        self.server.log.clear()
        return run(self.path, revisit=sweep)

    def rows(self, table="posts"):
        return list(read_table(self.path, table))

    def held(self):
        return sorted((row["thread_title"], int(row["site_id"])) for row in self.rows())

    def truth(self, *topics):
        return sorted(
            (topic.title, post["id"])
            for topic in topics or self.topics
            for post in topic.posts
            if post["post_type"] == 1
        )

    def asked(self, start):
        return [path for path in self.server.log if path.startswith(self.folder + start)]

    def _route(self, address):
        parts = urlsplit(address)
        if parts.path == "/robots.txt" or not parts.path.startswith(self.folder + "/"):
            return None
        path, query = parts.path.removeprefix(self.folder), parse_qs(parts.query)
        if not path.endswith(".json"):
            return self._page(path)
        if self.shut and re.match(self.shut, path):
            return answer("Forbidden", status=403)
        data = self._api(path.removesuffix(".json"), query)
        kind = {"Content-Type": "application/json; charset=utf-8"}
        return None if data is None else answer(json.dumps(data).encode(), headers=kind)

    def _page(self, path):
        folder = f'<meta name="discourse-base-uri" content="{self.folder}">' * bool(self.folder)
        return f"""<!doctype html><html><head><title>Allotment</title>{folder}
            <meta name="generator" content="Discourse 3.5.0 - https://github.com/discourse">
            <script src="/assets/start.js"></script></head>
            <body>{self.html.get(path, '<section id="main"></section>')}</body></html>"""

    def _api(self, path, query):
        if path == "/site":
            named = self.categories[:1] if self.is_lazy else self.categories
            counted = [
                each | {"topic_count": sum(t.category == each["id"] for t in self.topics)}
                for each in named
            ]
            lazy = {"lazy_load_categories": self.is_lazy}
            return {"default_archetype": "regular", "categories": counted, **lazy}
        if path == "/latest":
            return self._list(self.topics, query)
        if tag := re.fullmatch(r"/tag/(\w+)", path):
            return self._list([each for each in self.topics if tag[1] in each.tags], query)
        if found := re.fullmatch(r"/c/.+/(\d+)(/none)?/l/latest", path):
            own = int(found[1])
            below = [c["id"] for c in self.categories if c.get("parent_category_id") == own]
            family = [own] if found[2] else [own, *below]
            return self._list([each for each in self.topics if each.category in family], query)
        found = re.fullmatch(r"/t/(\d+)(/posts)?", path)
        topic = next((each for each in self.topics if found and each.id == int(found[1])), None)
        if topic is None:
            return None
        if not found[2]:
            return self._topic(topic)
        if "post_number" in query:
            after = int(query["post_number"][0])
            posts = [post for post in topic.posts if post["post_number"] > after][:CHUNK]
        else:
            posts = [post for post in topic.posts if str(post["id"]) in query["post_ids[]"]]
        return {"id": topic.id, "post_stream": {"posts": posts[:CHUNK]}}

    def _topic(self, topic):
        ids = {"stream": [post["id"] for post in topic.posts]}
        stream = {"isMegaTopic": True} if topic.is_mega else ids
        return self._row(topic) | {"post_stream": {"posts": topic.posts[:CHUNK], **stream}}

    def _row(self, topic):
        return {
            "id": topic.id,
            "title": topic.title,
            "slug": f"subject-{topic.id}",
            "category_id": topic.category,
            "posts_count": len(topic.posts),
            "bumped_at": topic.posts[-1]["created_at"],
            "pinned": topic.is_pinned,
            "archetype": topic.archetype,
        }

    def _list(self, topics, query):
        public = (self._row(each) for each in topics if each.archetype == "regular")
        rows = sorted(public, key=lambda row: (row["pinned"], row["bumped_at"]), reverse=True)
        page = int(query.get("page", [0])[0])
        found = {"topics": rows[page * TOPICS_A_PAGE :][:TOPICS_A_PAGE]}
        if len(found["topics"]) == TOPICS_A_PAGE:
            found["more_topics_url"] = f"/latest?page={page + 1}"
        if self.is_lazy:
            met = {row["category_id"] for row in found["topics"]}
            found["categories"] = [each for each in self.categories if each["id"] in met]
        return {"topic_list": found}
