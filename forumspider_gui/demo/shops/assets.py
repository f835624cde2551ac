"""A shop's robots.txt, style sheet and product pictures."""

import re

from forumspider_gui.demo.days import lot
from forumspider_gui.demo.files import CONTENT_TYPES, static_file, templates
from forumspider_gui.demo.reply import Reply
from forumspider_gui.demo.shops.catalogue import Shop
from forumspider_gui.demo.shops.trading import stock_on

FILES = ("/robots.txt", "/static/shop.css")


def asset(shop: Shop, path: str, day: int) -> Reply | None:
    if path in FILES:
        return static_file("shops", shop.folder, *path.split("/"))
    found = re.fullmatch(r"/images/([0-9]{1,9})\.svg", path)
    product = stock_on(shop.host, day).get(int(found[1])) if found else None
    if product is None:
        return None
    template = templates("shops").get_template("picture.svg")
    picture = template.render(shape=product.category.picture, hue=lot(product.identity) % 360)
    return Reply(picture.encode(), content_type=CONTENT_TYPES[".svg"])
