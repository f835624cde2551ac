"""The addresses of a Discourse forum and of its JSON API. A root has no slash at its end."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from urllib.parse import unquote

from forumspider_gui.urls.normal import split

# A category may have an order of its own, but a recrawl needs the latest activity on top.
_BY_ACTIVITY = "order=activity"


class Endpoint(Enum):
    SITE = auto()  # the categories
    LIST = auto()
    TOPIC = auto()  # its title, its first posts, and the ids of all
    POSTS = auto()


_ENDPOINTS = {
    Endpoint.SITE: re.compile(r"/site\.json$"),
    Endpoint.TOPIC: re.compile(r"/t/\d+\.json$"),
    Endpoint.POSTS: re.compile(r"/t/\d+/posts\.json$"),
    Endpoint.LIST: re.compile(r"/(c/.+/l/latest|tags?/.+|latest)\.json$"),
}
_INSIDE = re.compile(r"/(t|n|c|tags?)/.*|/(latest|top|hot|categories|tags|about)(/.*)?$|/$")
_TOPIC = re.compile(r"/[tn]/(?:[^/]*[^/\d][^/]*/)?(\d{1,18})(/|$)")
_VIEW = re.compile(r"(/(none|all))?(/l/.*)?/?$")


@dataclass(frozen=True, slots=True)
class Subject:
    """What a pasted address shows. With no field set, it is the whole forum."""

    topic: int | None = None
    category: str = ""  # its slugs and its id, as in "help/install/12"
    tag_list: str = ""  # the address of the API's list


def endpoint_of(url: str) -> Endpoint | None:
    if ".json" not in url:
        return None
    path = split(url)[1]
    return next((name for name, form in _ENDPOINTS.items() if form.search(path)), None)


def root_at(url: str, folder: str | None) -> str:
    """Without a `folder`, the forum is taken to start where the address begins to look like its."""
    host, path, _ = split(url)
    if folder is None:
        folder = _INSIDE.sub("", path.removesuffix("/site.json").removesuffix(".json"), count=1)
    return f"{url.partition(':')[0]}://{host}{folder.rstrip('/')}"


def subject_of(url: str, root: str) -> Subject:
    path = split(url)[1].removeprefix(split(root)[1]).removesuffix(".json")
    if topic := _TOPIC.match(path):
        return Subject(topic=int(topic[1]))
    listed = _VIEW.sub("", path, count=1)
    if listed.startswith("/c/"):
        return Subject(category=unquote(listed.removeprefix("/c/")))
    if re.match(r"/tags?/.", listed):
        # Discourse's own robots.txt forbids a tag's /l/latest, and this is the same list.
        return Subject(tag_list=f"{root}{listed}.json")
    return Subject()


def site_address(root: str) -> str:
    return f"{root}/site.json"


def latest_address(root: str) -> str:
    return f"{root}/latest.json?{_BY_ACTIVITY}"


def category_address(root: str, path: str, *, alone: bool) -> str:
    """`alone` leaves out the topics of its sub-categories."""
    return f"{root}/c/{path}{'/none' if alone else ''}/l/latest.json?{_BY_ACTIVITY}"


def page_address(url: str, number: int) -> str:
    """Another page of a list. We count from 1, and Discourse from 0."""
    first = re.sub(r"[?&]page=\d+$", "", url)
    return first if number == 1 else f"{first}{'&' if '?' in first else '?'}page={number - 1}"


def topic_address(root: str, topic: int) -> str:
    return f"{root}/t/{topic}.json"


def posts_address(root: str, topic: int, ids: Iterable[int]) -> str:
    return f"{root}/t/{topic}/posts.json?" + "&".join(f"post_ids%5B%5D={each}" for each in ids)


def later_posts_address(root: str, topic: int, after: int) -> str:
    return f"{root}/t/{topic}/posts.json?post_number={after}&asc=true"


def starts_after(url: str) -> int | None:
    """Undo `later_posts_address`."""
    after = re.search(r"[?&]post_number=(\d+)", url)
    return int(after[1]) if after else None
