"""Hands each request to the sample site it is for."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from urllib.parse import parse_qsl

from forumspider_gui.demo.addresses import (
    CHINESE_SHOP_HOST,
    ENGLISH_SHOP_HOST,
    LIBRARY_HOST,
    SAMPLE_HOST,
)
from forumspider_gui.demo.files import static_file
from forumspider_gui.demo.forum import routes as forum
from forumspider_gui.demo.library import routes as library
from forumspider_gui.demo.reply import Reply, redirect, refusal
from forumspider_gui.demo.shops import harbour, qinghe


def answer(host: str, path: str, query: str, day: int) -> Reply:
    return SITES[host](path or "/", dict(parse_qsl(query)), day)


def _forum_host(path: str, query: Mapping[str, str], day: int) -> Reply:
    if path == "/robots.txt" and (rules := static_file("robots.txt")):
        return rules
    if path in ("/", "/forum"):
        return redirect("/forum/")
    if path.startswith("/forum/"):
        return forum.answer(path, query, day)
    return refusal(HTTPStatus.NOT_FOUND)


SITES: dict[str, Callable[[str, Mapping[str, str], int], Reply]] = {
    SAMPLE_HOST: _forum_host,
    LIBRARY_HOST: library.answer,
    ENGLISH_SHOP_HOST: harbour.answer,
    CHINESE_SHOP_HOST: qinghe.answer,
}
