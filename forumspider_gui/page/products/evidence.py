"""Weigh whether a page is about one product, or is a list, or belongs to no shop."""

from forumspider_gui.page.learned.genre import Genre
from forumspider_gui.page.products.stock import Says
from forumspider_gui.page.products.subject import NEAR, Subject
from forumspider_gui.page.reading import Reading

LIKELY = 0.7  # odds of a product, from which a price before the cards is no filter's
ENOUGH = 3.0  # a price tag under the title with a buy button; or either with markup to match


def is_about_one_product(reading: Reading, subject: Subject) -> bool:
    if subject.front.is_plainly_no_shop or not subject.is_offered:
        return False
    return weight(reading, subject) >= ENOUGH


def weight(reading: Reading, subject: Subject) -> float:
    front, odds = subject.front, reading.survey.odds
    tag = subject.pricing.tag if subject.pricing else None
    said = {notice.says for notice in subject.near_notices}
    is_priced = tag is not None and not tag.is_prose and subject.reach(tag.node) <= NEAR
    is_declared = any(found.offers for found in subject.declarations)
    score = 1.5 * is_priced + 0.5 * bool(tag and subject.is_sure_of(tag))
    score += 1.5 * bool(said & {Says.BUY, Says.CANNOT_BUY, Says.SOLD_OUT})
    score += 0.75 * bool(said & {Says.IN_STOCK, Says.SOLD_OUT, Says.ASK})
    score += 2.0 * is_declared + 0.5 * bool(subject.declarations)
    score += 1.0 * (
        front.page.meta("og:type").lower().removeprefix("og:") in ("product", "product.item")
    )
    score += 3.2 * odds[Genre.PRODUCT] - 2.0 * (odds[Genre.ARTICLE] + odds[Genre.THREAD])
    return score - 3.0 * _cards_come_first(subject) - 1.0 * odds[Genre.LIST]


def _cards_come_first(subject: Subject) -> bool:
    """Under a list's title stand its cards; under a product's, its own price or button."""
    start = subject.title.index if subject.title else 0
    cards = [box.node.index for box in subject.front.central_boxes if box.node.index > start]
    if subject.title is None and len(cards) > 2:
        return subject.front.survey.odds[Genre.PRODUCT] < LIKELY
    own = [notice.node.index for notice in subject.near_notices if notice.says is not Says.IN_STOCK]
    is_likely = subject.button or subject.front.survey.odds[Genre.PRODUCT] > LIKELY
    if subject.pricing and not subject.pricing.tag.is_prose and is_likely:
        own.append(subject.pricing.tag.node.index)
    return bool(cards) and cards[0] < min(own, default=len(subject.page.nodes))
