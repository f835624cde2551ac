"""A generated catalogue: a tree of categories, and products in its leaves."""

import random
from dataclasses import dataclass, field
from decimal import Decimal

TREE = {
    "Kitchen 厨房用品": {"Kettles 水壶": {}, "Cookware 锅具": {"Pans 煎锅": {}, "Woks 炒锅": {}}},
    "Outdoor 户外装备": {"Tents 帐篷": {}, "Lanterns 营地灯": {}, "Stoves 炉具": {}},
    "Clocks 钟表": {},
}
EMPTY = "Stoves"
BRANDS = ["Alder 青杉", "Brook 溪石", "Corvid 乌衣", "Dune 沙丘", "Ember 余烬", "Fjord 峡湾"]
STYLES = ["Classic 经典", "Compact 便携", "Studio 家用", "Summit 加厚", "Nordic 北欧"]


def slug(name):
    return name.lower().replace(" ", "-")


@dataclass(eq=False)
class Category:
    id: int
    english: str
    chinese: str
    parent: "Category | None"
    children: list = field(default_factory=list)

    @property
    def slug(self):
        return slug(self.english)

    @property
    def lineage(self):
        """From the top down to itself."""
        return [*(self.parent.lineage if self.parent else ()), self]


@dataclass(eq=False)
class Item:
    id: int
    english: str
    chinese: str
    brand: int
    categories: list
    price: Decimal
    was: Decimal | None = None
    in_stock: bool = True
    is_listed: bool = True

    @property
    def slug(self):
        return slug(self.english)

    @property
    def sku(self):
        return f"HW-{self.id:05}"


class Goods:
    def __init__(self, size, seed=1):
        self.random = random.Random(seed)
        self.categories = []
        self.tops = self._grow(TREE, None)
        self.leaves = [c for c in self.categories if not c.children and c.english != EMPTY]
        self.items = []
        self._made = 0
        for number in range(size):
            # The first leaf is much the largest.
            self.add(self.leaves[max(number % (len(self.leaves) + 2) - 2, 0)])
        for item in self.items[3::7]:
            item.categories.append(self.leaves[-1 if item.categories[0] != self.leaves[-1] else 0])
        for item in self.items[2::9]:
            item.was = item.price + 12
        for item in self.items[5::11]:
            item.in_stock = False
        self.items[-1].categories = [self.tops[0]]  # in no leaf

    def _grow(self, tree, parent):
        grown = []
        for name, below in tree.items():
            category = Category(len(self.categories) + 3, *name.split(), parent)
            self.categories.append(category)
            category.children = self._grow(below, category)
            grown.append(category)
        return grown

    def category(self, english):
        return next(category for category in self.categories if category.english == english)

    def add(self, category):
        self._made += 1
        brand = self.random.randrange(len(BRANDS))
        (maker, make), (style, sort) = BRANDS[brand].split(), self.random.choice(STYLES).split()
        model = f"{'KMTZ'[self._made % 4]}{100 + self._made}"
        english = f"{maker} {style} {category.english.removesuffix('s')} {model}"
        price = Decimal(self.random.randrange(900, 30000, 50)).scaleb(-2)
        item = Item(
            self._made, english, f"{make}{sort}{category.chinese} {model}", brand, [category], price
        )
        self.items.append(item)
        return item

    def within(self, category, with_children):
        return [
            item
            for item in self.items
            if item.is_listed
            and any(category in (c.lineage if with_children else [c]) for c in item.categories)
        ]

    def next_day(self):
        """Change about a twelfth of the prices, and more. Returns the changes to be reported."""
        shuffled = self.random.sample(self.items, len(self.items))
        few, changes = max(len(shuffled) // 40, 1), []
        for number, item in enumerate(shuffled[: 3 * few]):
            old, item.price = item.price, item.price + (Decimal("2.50") if number % 2 else -3)
            item.was = old if number % 3 == 0 and item.price < old else None
            changes.append(("price", item, str(old), str(item.price)))
        for item in shuffled[3 * few : 4 * few]:
            self.items.remove(item)
            changes.append(("removed_product", item, str(item.price), None))
        homes = [self.category(EMPTY), self.tops[0], *self.leaves]
        for number in range(few + 1):
            item = self.add(homes[number % len(homes)])
            changes.append(("new_product", item, None, str(item.price)))
        self.random.shuffle(self.items)
        return changes
