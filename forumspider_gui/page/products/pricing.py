"""Of the tags that belong to one product, choose its price and its list price."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from forumspider_gui.page.products.roles import Role
from forumspider_gui.page.products.tags import Tag

BESIDE = 3  # texts between two tags that are read together
DEEPEST_CUT = 5  # a sum this many times smaller than its neighbour is no reduction of it


class Pricing(NamedTuple):
    tag: Tag
    list_price: Decimal | None


def choose_price(tags: Sequence[Tag]) -> Pricing | None:
    tags = [tag for tag in tags if tag.role is not Role.OTHER and tag.amount]
    tags = [tag for tag in tags if not tag.is_prose] or tags
    tags = [tag for tag in tags if tag.sign] or tags
    # A "retail price" or "定价" with no other beside it is what the shop asks, unless struck out.
    asked = [tag for tag in tags if tag.role is not Role.STRUCK]
    if not asked:
        return None
    tag = min(asked, key=lambda tag: (max(tag.role, Role.REGULAR), not tag.is_named))
    tag = next((other for other in asked if _undercuts(other, tag)), tag)
    return Pricing(tag, list_price_beside(tag, tags))


def list_price_beside(tag: Tag, tags: Sequence[Tag]) -> Decimal | None:
    higher = [
        other
        for other in tags
        if other.amount > tag.amount
        and other.sign == tag.sign
        and (other.role in (Role.FORMER, Role.STRUCK, Role.REGULAR) or _undercuts(tag, other))
    ]
    nearest = min(higher, key=lambda t: (not t.is_named, abs(t.place - tag.place)), default=None)
    return nearest.amount if nearest else None


def _undercuts(lower: Tag, higher: Tag) -> bool:
    """Two prices side by side are the new and the old, though only a style sheet strikes one."""
    if not lower.role <= higher.role <= Role.REGULAR or lower.sign != higher.sign:
        return False
    if lower.amount >= higher.amount:
        return False
    if lower.amount * DEEPEST_CUT < higher.amount:
        return lower.is_named and lower.role < higher.role
    if lower.role < higher.role or higher.role is Role.REGULAR:
        return True
    is_pair = 0 < abs(lower.place - higher.place) <= BESIDE and lower.is_named == higher.is_named
    is_kin = lower.node.parent is higher.node.parent
    return is_pair and is_kin and lower.node.keys[0] != higher.node.keys[0]
