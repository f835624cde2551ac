"""Small shop pages: one catalogue in many styles of markup, and a plain frame for single cases."""

from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from forumspider_gui.page.reading import read_page
from tests.page.pages import NOW

SHOP = "https://shop.example"
FOLDER = Path(__file__).with_name("styles")
STYLES = sorted(path.stem for path in FOLDER.glob("*.html"))
MENU = '<nav><a href="/c/kitchen">Kitchen</a> <a href="/c/garden">Garden</a></nav>'


@dataclass(frozen=True)
class Goods:
    id: int
    name: str
    chinese: str
    price: Decimal
    was: Decimal | None = None
    stocked: bool = True
    about: str = "Cast in one piece and seasoned by hand. Spare handles cost $4.50 from any dealer."

    @property
    def url(self):
        return f"/p/{self.id}"

    @property
    def image(self):
        return f"/i/{self.id}.jpg"

    @property
    def sku(self):
        return f"HK-{self.id}07"


PLAIN = Goods(1, "Copper Kettle 2 L", "紫铜水壶 2升", Decimal("1299.00"))
REDUCED = Goods(2, "Iron Frying Pan", "铸铁平底煎锅", Decimal("24.50"), was=Decimal("29.50"))
SOLD_OUT = Goods(3, "Walnut Bread Board", "胡桃木面包砧板", Decimal("18.00"), stocked=False)
OTHERS = [
    Goods(8, "Linen Tea Towel", "亚麻厨房茶巾", Decimal("11.00")),
    Goods(9, "Stone Pepper Mill", "石磨胡椒研磨器", Decimal("33.00"), was=Decimal("40.00")),
]

_TEMPLATES = Environment(loader=FileSystemLoader(FOLDER))
_TEMPLATES.filters["en"] = lambda amount: f"{amount:,.2f}"
_TEMPLATES.filters["fr"] = lambda amount: f"{amount:,.2f}".replace(",", " ").replace(".", ",")


def as_sold(style, goods):
    if "chinese" not in style:
        return goods
    return replace(
        goods, name=goods.chinese, about="一体铸造，手工开锅。备用手柄各地经销商均有出售。"
    )


def product_page(style, goods):
    goods = as_sold(style, goods)
    return _rendered(style, goods.url, title=goods.name, p=goods)


def list_page(style, products):
    title = "锅具" if "chinese" in style else "Cookware"
    return _rendered(style, "/c/4", title=title, products=[as_sold(style, p) for p in products])


def _rendered(style, url, **values):
    others = [as_sold(style, goods) for goods in OTHERS]
    html = _TEMPLATES.get_template(f"{style}.html").render(
        menu=MENU, url=url, others=others, **values
    )
    return read_page(html.encode(), SHOP + url, NOW)


def shop_page(content, *, title="Copper Kettle", head="", lang="en", url=SHOP + "/p/1"):
    html = f"""<html lang="{lang}"><head><meta charset="utf-8"><title>{title} - Hearth</title>{head}
        </head><body><header>{MENU}</header><main><h1>{title}</h1>{content}</main></body></html>"""
    return read_page(html.encode(), url, NOW)
