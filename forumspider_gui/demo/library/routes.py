"""Answers each address of the sample library."""

from collections.abc import Mapping
from http import HTTPStatus

from forumspider_gui.demo.days import morning
from forumspider_gui.demo.files import static_file, templates
from forumspider_gui.demo.library.articles import Page, titled_links
from forumspider_gui.demo.library.news import pages_on
from forumspider_gui.demo.library.shelves import Half, half
from forumspider_gui.demo.reply import Reply, redirect
from forumspider_gui.demo.validators import validated

FILES = ("/robots.txt", "/static/library.css")


def answer(path: str, query: Mapping[str, str], day: int) -> Reply:
    if path in FILES and (file := static_file("library", *path.split("/"))):
        return file
    if path == "/zh":
        return redirect("/zh/")
    shelf = half("zh" if path.startswith("/zh/") else "en")
    if page := pages_on(shelf.language, day).get(path):
        return validated(Reply(_render(shelf, page)), morning(page.changed_on))
    missing = Page(path, "404", shelf.language, ((shelf.say["missing"],),))
    return Reply(_render(shelf, missing), HTTPStatus.NOT_FOUND)


def _render(shelf: Half, page: Page) -> bytes:
    template = templates("library").get_template("page.html")
    return template.render(
        page=page,
        say=shelf.say,
        popular=titled_links(shelf, shelf.say["popular"]),
        updated=morning(page.changed_on).date(),
    ).encode()
