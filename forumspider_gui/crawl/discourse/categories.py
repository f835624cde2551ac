"""A Discourse forum's categories, as boards."""

from collections.abc import Iterable

from forumspider_gui.crawl.discourse.asking import Asking
from forumspider_gui.page.discourse.replies import Category, read_forum
from forumspider_gui.store.api_links import ApiLinks
from forumspider_gui.store.project import Project
from forumspider_gui.urls.discourse import site_address


class Categories:
    def __init__(self, project: Project, asking: Asking) -> None:
        self._project, self._root = project, asking.root
        body = asking.stored(asking.find(site_address(asking.root)))
        self.known = {each.id: each for each in (read_forum(body).categories if body else ())}

    def learn(self, categories: Iterable[Category]) -> None:
        self.known |= {each.id: each for each in categories}

    def named(self, path: str) -> Category | None:
        """Older addresses end in the slug, without an id."""
        *above, last = path.split("/")
        if above and last.isdecimal():
            return self.known.get(int(last))
        matching = (c for c in self.known.values() if self.path(c) == f"{path}/{c.id}")
        return next(matching, self.known.get(int(last)) if last.isdecimal() else None)

    def lineage(self, category: Category) -> list[Category]:
        """From the top down."""
        line = [category]
        while (parent := self.known.get(line[0].parent or -1)) and parent not in line:
            line.insert(0, parent)
        return line

    def path(self, category: Category) -> str:
        return "/".join((*(each.slug for each in self.lineage(category)), str(category.id)))

    def board(self, category_id: int | None) -> int | None:
        if category_id is None:
            return None
        boards, links = self._project.boards, self._project.part(ApiLinks)
        if category_id not in self.known:
            return links.board_of(self._root, category_id)
        board_id = None
        for each in self.lineage(self.known[category_id]):
            if held := links.board_of(self._root, each.id):
                boards.rename(held, each.name)
            board_id = held or boards.add(board_id, each.name, f"{self._root}/c/{self.path(each)}")
        return board_id
