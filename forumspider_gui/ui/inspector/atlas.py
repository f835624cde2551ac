"""A page's areas, indexed by element, and what a chosen element has to do with them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from forumspider_gui.page.marks import Area, Element, Mark

# Of the marks on one element, the narrowest in meaning comes first.
_RANKS = {
    mark: rank
    for rank, mark in enumerate((Mark.FIELD, Mark.RECORD, Mark.PAGER, Mark.REGION), start=-4)
}


@dataclass(frozen=True)
class Choice:
    """What the user has selected. `element` is an index into the reading's `page.nodes`."""

    element: int
    area: Area | None = None  # if a whole area was chosen, which may be several elements


def rank(area: Area) -> int:
    return _RANKS.get(area.mark, 0)


class Atlas:
    def __init__(self, elements: Sequence[Element] = (), areas: Sequence[Area] = ()) -> None:
        self.elements = elements
        self.areas = sorted(areas, key=lambda area: (area.texts.start, area.anchors[0]))
        self.by_mark: dict[Mark, list[Area]] = {mark: [] for mark in Mark}
        self._on: dict[int, list[Area]] = defaultdict(list)
        for area in self.areas:
            self.by_mark[area.mark].append(area)
        for area in sorted(self.areas, key=rank):
            for number in area.elements:
                self._on[number].append(area)
        self._bare: dict[int, dict[Mark, Area]] = defaultdict(dict)
        for area in reversed(self.areas):
            if not area.elements:
                self._bare[area.holder][area.mark] = area
        self._marked_around: list[int | None] = []
        for number, element in enumerate(elements):
            outer = None if element.parent is None else self._marked_around[element.parent]
            self._marked_around.append(number if number in self._on else outer)

    def on(self, number: int) -> list[Area]:
        """The areas of which an element is a member, and one of each mark on its bare text."""
        return [*self._on.get(number, ()), *self._bare.get(number, {}).values()]

    def around(self, number: int) -> Iterator[Area]:
        """The areas that an element is in, the innermost first."""
        marked = self._marked_around[number]
        while marked is not None:
            yield from self._on[marked]
            parent = self.elements[marked].parent
            marked = None if parent is None else self._marked_around[parent]

    def explaining(self, choice: Choice) -> list[Area]:
        """The innermost area of each mark that bears on a choice."""
        found: dict[Mark, Area] = {}
        chosen = [choice.area] if choice.area else self.on(choice.element)
        for area in (*chosen, *self.around(choice.element)):
            found.setdefault(area.mark, area)
        return list(found.values())

    def extent(self, choice: Choice) -> range:
        """The elements chosen. One of a record's several elements stands for them all."""
        own = range(choice.element, self.elements[choice.element].end)
        records = (area for area in self._on.get(choice.element, ()) if area.mark is Mark.RECORD)
        area = choice.area or next(records, None)
        return area.inside if area else own

    def records(self, choice: Choice) -> list[Area]:
        """Those in the choice, or else the one that it is in."""
        extent = self.extent(choice)
        inner = [area for area in self.by_mark[Mark.RECORD] if area.inside.start in extent]
        outer = (area for area in self.around(choice.element) if area.mark is Mark.RECORD)
        if inner or (record := next(outer, None)) is None:
            return inner or self._giving(extent)
        return [record]

    def following(self, mark: Mark, choice: Choice) -> Area:
        """The next area with this mark, going round at the end."""
        areas = self.by_mark[mark]
        if current := next(
            (a for a in (choice.area, *self.on(choice.element)) if a in areas), None
        ):
            return areas[(areas.index(current) + 1) % len(areas)]
        place = bisect_left(areas, choice.element, key=lambda area: area.anchors[0])
        return areas[place % len(areas)]

    def _giving(self, extent: range) -> list[Area]:
        """A product's description may stand outside the box of its name and price."""
        return [
            area
            for area in self.by_mark[Mark.RECORD]
            if any(value.element in extent for value in area.values if value.element is not None)
        ]
