"""The sample forum's members, boards, threads and posts on day 1, from `resources/sample/forum`."""

import math
import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache
from typing import Any

from forumspider_gui import about
from forumspider_gui.demo.files import read_toml

# Small pages, so that a forum this small still has pagers with gaps.
POSTS_PER_PAGE = 8
THREADS_PER_PAGE = 5


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    joined: date
    rank: str
    signature: str = ""


@dataclass(frozen=True)
class SamplePost:
    """One post. Its `date` is naive and in UTC, and `source` is its text with the markup."""

    id: int
    position: int
    member: Member
    date: datetime
    source: str
    quoted: "SamplePost | None"
    edited: datetime | None

    @property
    def author(self) -> str:
        return self.member.name

    @property
    def text(self) -> str:
        """The author's own words. An emoticon stands as its image's alt text, like `:smile:`."""
        return re.sub(r"\[/?code]", "", self.source)

    @property
    def quotes(self) -> tuple[str, ...]:
        """The quoted words, without the line that says who wrote them."""
        return (self.quoted.text,) if self.quoted else ()

    @property
    def signature(self) -> str:
        return self.member.signature


@dataclass(frozen=True)
class SampleThread:
    id: int
    board: str
    title: str
    pinned: bool
    posts: tuple[SamplePost, ...]

    @property
    def path(self) -> str:
        return f"/forum/thread/{self.id}/"

    @property
    def pages(self) -> int:
        return math.ceil(len(self.posts) / POSTS_PER_PAGE)

    @property
    def last_post(self) -> SamplePost:
        return self.posts[-1]


@dataclass(frozen=True)
class Board:
    id: int
    name: str
    category: str
    language: str
    description: str
    threads: tuple[SampleThread, ...]
    parent: int | None = None

    @property
    def path(self) -> str:
        return f"/forum/board/{self.id}/"

    @property
    def pages(self) -> int:
        return math.ceil(len(self.threads) / THREADS_PER_PAGE)


def read_data(*parts: str) -> dict[str, Any]:
    return read_toml("forum", *parts)


@cache
def members() -> dict[str, Member]:
    entries = enumerate(read_data("members.toml").items(), 1)
    return {name: Member(number, name, **entry) for number, (name, entry) in entries}


@cache
def first_boards() -> tuple[Board, ...]:
    files = sorted(about.resource("sample", "forum", "boards").glob("[0-9]*.toml"))
    return tuple(_board(read_data("boards", file.name)) for file in files)


def page_path(item: Board | SampleThread, page: int) -> str:
    return item.path if page == 1 else f"{item.path}?page={page}"


def _board(entry: dict[str, Any]) -> Board:
    threads = tuple(_thread(thread, entry["name"]) for thread in entry.pop("threads"))
    return Board(threads=threads, **entry)


def _thread(entry: dict[str, Any], board: str) -> SampleThread:
    posts: list[SamplePost] = []
    written = entry["started"]
    for position, post in enumerate(entry["posts"], 1):
        post_id = entry["id"] * 100 + position
        posts.append(
            SamplePost(
                id=post_id,
                position=position,
                member=members()[post["by"]],
                date=written,
                source=post["text"],
                quoted=posts[post["quotes"] - 1] if "quotes" in post else None,
                edited=written + timedelta(minutes=12) if post.get("edited") else None,
            )
        )
        written = _next_reply(written, post_id)
    return SampleThread(entry["id"], board, entry["title"], "pinned" in entry, tuple(posts))


def _next_reply(written: datetime, post_id: int) -> datetime:
    """An evening one to three days later: irregular to the eye, and the same on every start."""
    evening = written.replace(hour=18, minute=0) + timedelta(days=1 + post_id**2 % 7 % 3)
    return evening + timedelta(minutes=post_id * 97 % 240)
