"""Answers each address of the Chinese shop: two levels, no structured data, busy counters."""

from collections.abc import Mapping
from http import HTTPStatus

from forumspider_gui.demo.addresses import CHINESE_SHOP_HOST
from forumspider_gui.demo.days import lot
from forumspider_gui.demo.files import templates
from forumspider_gui.demo.reply import Reply
from forumspider_gui.demo.shops.assets import asset
from forumspider_gui.demo.shops.catalogue import Category, SampleProduct, Shop, shop_at
from forumspider_gui.demo.shops.listing import ORDERS, ordered, paged
from forumspider_gui.demo.shops.trading import stock_on

PRODUCTS_PER_PAGE = 8
FEATURED = 4
MESSAGES = {
    "/cart.php": ("购物车", "示例商店只能浏览。"),
    "/user.php": ("会员中心", "示例商店只能浏览。"),
    "/help.php": ("帮助中心", "本店是 ForumSpider 自带的示例，不出售任何商品。"),
}


def answer(path: str, query: Mapping[str, str], day: int) -> Reply:
    shop = shop_at(CHINESE_SHOP_HOST)
    if file := asset(shop, path, day):
        return file
    products = stock_on(shop.host, day).values()
    if path == "/":
        featured = ordered(products, day)[:FEATURED]
        return Reply(_render(shop, day, "home.html", "", featured=featured))
    for category in shop.categories:
        if category.path == f"{path}?cat={query.get('cat')}":
            return Reply(_list(shop, category, query, day))
    for product in products:
        if product.path == f"{path}?id={query.get('id')}":
            return Reply(_product(shop, product, day))
    title, message = MESSAGES.get(path, ("页面不存在", "您访问的页面不存在，或商品已下架。"))
    status = HTTPStatus.OK if path in MESSAGES else HTTPStatus.NOT_FOUND
    return Reply(_render(shop, day, "message.html", title, message=message), status)


def _list(shop: Shop, category: Category, query: Mapping[str, str], day: int) -> bytes:
    order = query["order"] if query.get("order") in ORDERS else ""
    products = ordered(_products_in(category, shop, day), day, order)
    listing = paged(products, query.get("page", "1"), PRODUCTS_PER_PAGE)
    return _render(
        shop, day, "list.html", category.name, category=category, listing=listing, order=order
    )


def _product(shop: Shop, product: SampleProduct, day: int) -> bytes:
    others = (other for other in _products_in(product.category, shop, day) if other != product)
    return _render(
        shop,
        day,
        "product.html",
        product.name,
        product=product,
        views=_sold(product, day) * 9 + day,
        recommended=ordered(others, day)[:FEATURED],
    )


def _products_in(category: Category, shop: Shop, day: int) -> list[SampleProduct]:
    return [p for p in stock_on(shop.host, day).values() if p.category == category]


def _sold(product: SampleProduct, day: int) -> int:
    return 300 + lot(product.sku, "sold") % 20 * 100 + (day - 1) * (1 + product.number % 9)


def _render(shop: Shop, day: int, template: str, title: str, **values: object) -> bytes:
    page = templates("shops", shop.folder).get_template(template)
    return page.render(
        shop=shop,
        title=title,
        banner=shop.banner(day),
        visitors=2000 + lot(day, "visitors") % 3000,
        sold=lambda product: _sold(product, day),
        **values,
    ).encode()
