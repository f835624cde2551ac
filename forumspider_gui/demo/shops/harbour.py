"""Answers each address of the English shop: three levels, JSON-LD, validators and a sitemap."""

from collections.abc import Mapping
from functools import partial
from http import HTTPStatus
from urllib.parse import urlencode

from forumspider_gui.demo.addresses import ENGLISH_SHOP_HOST
from forumspider_gui.demo.days import morning, shuffled
from forumspider_gui.demo.files import templates
from forumspider_gui.demo.reply import Reply
from forumspider_gui.demo.shops.assets import asset
from forumspider_gui.demo.shops.catalogue import Category, Channel, SampleProduct, Shop, shop_at
from forumspider_gui.demo.shops.listing import ordered, paged
from forumspider_gui.demo.shops.trading import stock_on
from forumspider_gui.demo.validators import validated

PRODUCTS_PER_PAGE = 4
RECOMMENDED = 3
FILTERS = ("brand", "stock", "sort")
READ_ONLY = "The sample shop can only be read."
MESSAGES = {
    "/account": ("Sign in", READ_ONLY),
    "/search": ("Search", READ_ONLY),
    "/basket": ("Your basket", "Your basket is empty."),
    "/basket/add": ("Your basket", READ_ONLY),
    "/help/delivery": ("Delivery", "Delivery costs ¥12.00, and is free on orders over ¥199."),
    "/help/returns": ("Returns", "Anything unused can be returned within thirty days."),
    "/help/about": ("About us", "This shop comes with ForumSpider and sells nothing."),
}


def answer(path: str, query: Mapping[str, str], day: int) -> Reply:
    shop = shop_at(ENGLISH_SHOP_HOST)
    if file := asset(shop, path, day):
        return file
    if path == "/sitemap.xml":
        return validated(_sitemap(shop, day), morning(day))
    if body := _shop_window(shop, path, query, day):
        return validated(Reply(body), morning(day))
    for product in stock_on(shop.host, day).values():
        if path == product.path:
            return validated(Reply(_product(shop, product)), morning(product.changed_on))
        if path == f"{product.path}/review":
            return Reply(_message(shop, f"Review {product.name}", READ_ONLY))
    if path in MESSAGES:
        return validated(Reply(_message(shop, *MESSAGES[path])), morning(1))
    return Reply(_message(shop, "Not found", "This page does not exist."), HTTPStatus.NOT_FOUND)


def _shop_window(shop: Shop, path: str, query: Mapping[str, str], day: int) -> bytes | None:
    """The pages that carry the banner, and so differ every day."""
    render = partial(_render, shop, banner=shop.banner(day))
    if path == "/":
        return render("home.html", "")
    for channel in shop.channels:
        if path == f"/{channel.key}/":
            return render("channel.html", channel.name, channel=channel)
    for category in shop.categories:
        if path == category.path:
            return _list(shop, category, query, day)
    return None


def _list(shop: Shop, category: Category, query: Mapping[str, str], day: int) -> bytes:
    held = [p for p in stock_on(shop.host, day).values() if p.category == category]
    shown = [
        product
        for product in ordered(held, day, query.get("sort", ""))
        if query.get("brand") in (None, product.brand)
        and (product.in_stock or "stock" not in query)
    ]

    def view(**changes: object) -> str:
        """Filters add up, so that a few links make many addresses."""
        kept = {name: query[name] for name in FILTERS if name in query}
        return f"{category.path}?{urlencode(kept | changes)}"

    return _render(
        shop,
        "list.html",
        category.name,
        banner=shop.banner(day),
        channel=_channel_of(shop, category),
        category=category,
        brands=sorted({product.brand for product in held}),
        listing=paged(shown, query.get("page", "1"), PRODUCTS_PER_PAGE),
        view=view,
    )


def _product(shop: Shop, product: SampleProduct) -> bytes:
    """With no banner, and only staples beside it, the page changes only when the product does."""
    staples = {staple.sku: staple for staple in shop.staples if staple.sku != product.sku}
    return _render(
        shop,
        "product.html",
        product.name,
        channel=_channel_of(shop, product.category),
        product=product,
        recommended=[staples[sku] for sku in shuffled(staples, product.sku)[:RECOMMENDED]],
    )


def _sitemap(shop: Shop, day: int) -> Reply:
    daily = ["/", *(f"/{c.key}/" for c in shop.channels), *(c.path for c in shop.categories)]
    entries = [(path, morning(day)) for path in daily]
    entries += [(p.path, morning(p.changed_on)) for p in stock_on(shop.host, day).values()]
    body = _render(shop, "sitemap.xml", "", entries=entries)
    return Reply(body, content_type="application/xml; charset=utf-8")


def _channel_of(shop: Shop, category: Category) -> Channel:
    return next(channel for channel in shop.channels if channel.key == category.channel)


def _message(shop: Shop, title: str, message: str) -> bytes:
    return _render(shop, "message.html", title, message=message)


def _render(shop: Shop, template: str, title: str, **values: object) -> bytes:
    page = templates("shops", shop.folder).get_template(template)
    return page.render(shop=shop, title=title, **values).encode()
