"""Hands each request to the sample site it is for."""

from http import HTTPStatus
from urllib.parse import parse_qsl

from forumspider_gui import about
from forumspider_gui.demo.addresses import SAMPLE_HOST
from forumspider_gui.demo.forum import routes as forum
from forumspider_gui.demo.reply import Reply, redirect, refusal


def answer(host: str, path: str, query: str, day: int) -> Reply:
    if host != SAMPLE_HOST:
        return refusal(HTTPStatus.NOT_FOUND)
    if path == "/robots.txt":
        rules = about.resource("sample", "robots.txt").read_bytes()
        return Reply(rules, content_type="text/plain; charset=utf-8")
    if path in ("", "/", "/forum"):
        return redirect("/forum/")
    if path.startswith("/forum/"):
        return forum.answer(path, dict(parse_qsl(query)))
    return refusal(HTTPStatus.NOT_FOUND)
