"""What both readers need of a page, each part worked out once and only if asked for."""

from bisect import bisect_left, bisect_right
from functools import cached_property, lru_cache

from forumspider_gui.page.dom import Node
from forumspider_gui.page.products import words
from forumspider_gui.page.products.boxes import Box, Boxing
from forumspider_gui.page.products.links import find_leads
from forumspider_gui.page.products.sight import veiled_nodes
from forumspider_gui.page.products.stock import Notice, find_notices
from forumspider_gui.page.products.tags import Role, Tag, find_tags
from forumspider_gui.page.survey import Survey


class Storefront:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.page = survey.page

    @cached_property
    def veiled(self) -> bytearray:
        return veiled_nodes(self.page)

    @cached_property
    def tags(self) -> list[Tag]:
        return [tag for tag in find_tags(self.page) if not self.veiled[tag.node.index]]

    @cached_property
    def notices(self) -> list[Notice]:
        return find_notices(self.page, self.veiled)

    @cached_property
    def title(self) -> Node | None:
        return self.survey.heading.node

    @cached_property
    def name(self) -> str:
        return self.survey.heading.title

    @cached_property
    def is_basket_or_error(self) -> bool:
        return bool(words.BASKET_TITLE.fullmatch(self.name) or words.ERROR_TITLE.search(self.name))

    @cached_property
    def boxes(self) -> list[Box]:
        marks = [tag.node for tag in self.tags if tag.role is not Role.OTHER and not tag.is_prose]
        marks += [notice.node for notice in self.notices]
        return Boxing(self.page, find_leads(self.page), self.title).boxes(marks) if marks else []

    def is_in_card(self, node: Node) -> bool:
        place = bisect_right(self.boxes, node.index, key=lambda box: box.node.index)
        return place > 0 and self.boxes[place - 1].node.holds(node)

    def tags_in(self, node: Node) -> list[Tag]:
        start = bisect_left(self.tags, node.text_start, key=lambda tag: tag.place)
        return self.tags[start : bisect_left(self.tags, node.text_end, key=lambda tag: tag.place)]

    def notices_in(self, node: Node) -> list[Notice]:
        start, end = (
            bisect_left(self.notices, index, key=lambda notice: notice.node.index)
            for index in (node.index, node.end)
        )
        return self.notices[start:end]


@lru_cache(maxsize=1)  # a caller asks its two or three questions of one page in a row
def storefront_of(survey: Survey) -> Storefront:
    return Storefront(survey)
