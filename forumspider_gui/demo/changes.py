"""What really changed on the sample sites between two days, for tests to compare a recrawl with."""

from collections.abc import Iterator
from dataclasses import dataclass

from forumspider_gui.demo.addresses import SAMPLE_HOST
from forumspider_gui.demo.forum.activity import threads_on
from forumspider_gui.demo.library.news import pages_on
from forumspider_gui.demo.library.truth import ORIGIN
from forumspider_gui.demo.shops.truth import sample_products


@dataclass(frozen=True)
class SampleChange:
    """`kind` is as in the `changes` export, or "new_page". A post's `url` is its thread's."""

    kind: str
    url: str
    old: str | None = None
    new: str | None = None
    post_id: int | None = None


def forum_changes(day: int, since: int | None = None) -> list[SampleChange]:
    """From `since`, by default the day before. The posts of a new thread are new posts too."""
    return list(_forum_changes(_start(day, since), day))


def shop_changes(shop_url: str, day: int, since: int | None = None) -> list[SampleChange]:
    """From `since`, by default the day before."""
    return list(_shop_changes(shop_url, _start(day, since), day))


def library_changes(language: str, day: int, since: int | None = None) -> list[SampleChange]:
    """From `since`, by default the day before."""
    before = pages_on(language, _start(day, since))
    return [
        SampleChange("page" if path in before else "new_page", ORIGIN + path)
        for path, page in pages_on(language, day).items()
        if page != before.get(path)
    ]


def _start(day: int, since: int | None) -> int:
    return max(day - 1, 1) if since is None else since


def _forum_changes(since: int, day: int) -> Iterator[SampleChange]:
    before = {thread.id: thread.posts for thread in threads_on(since)}
    for thread in threads_on(day):
        url = f"http://{SAMPLE_HOST}{thread.path}"
        if thread.id not in before:
            yield SampleChange("new_thread", url, new=thread.title)
        texts = {post.id: post.text for post in before.get(thread.id, ())}
        for post in thread.posts:
            old = texts.pop(post.id, None)
            if old != post.text:
                kind = "new_post" if old is None else "edited_post"
                yield SampleChange(kind, url, old, post.text, post.id)
        for post_id, text in texts.items():
            yield SampleChange("deleted_post", url, old=text, post_id=post_id)


def _shop_changes(shop_url: str, since: int, day: int) -> Iterator[SampleChange]:
    before = {product.url: product for product in sample_products(shop_url, since)}
    for product in sample_products(shop_url, day):
        old = before.pop(product.url, None)
        if old is None:
            yield SampleChange("new_product", product.url, new=product.name)
            continue
        if old.price != product.price:
            yield SampleChange("price", product.url, str(old.price), str(product.price))
        if old.in_stock != product.in_stock:
            yield SampleChange("availability", product.url, old.availability, product.availability)
    for url, gone in before.items():
        yield SampleChange("removed_product", url, old=gone.name)
