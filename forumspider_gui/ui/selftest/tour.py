"""The self-test's way through the window: each sample, each tab, an export and the inspector."""

from collections.abc import Iterator
from pathlib import Path

from python_calamine import CalamineWorkbook

from forumspider_gui import demo
from forumspider_gui.store.post_reader import PostReader
from forumspider_gui.ui.crawl import State
from forumspider_gui.ui.crawl_page import CrawlPage
from forumspider_gui.ui.export_dialog import ExportDialog
from forumspider_gui.ui.inspector import engine_start
from forumspider_gui.ui.live.tab import LiveTab
from forumspider_gui.ui.selftest.hands import Hands, expect
from forumspider_gui.ui.window import Window

LEAST_ON_TOPIC = 10  # of the sample's 40 pages; a crawl that cannot read Chinese finds none


class Tour:
    def __init__(self, window: Window, hands: Hands, scratch: Path) -> None:
        self._window, self._hands, self._scratch = window, hands, scratch

    def go(self) -> Iterator[str]:
        """Each step says what it has proved."""
        self._hands.look("start", self._window)
        posts = sum(len(thread.posts) for thread in demo.sample_threads())
        forum = self._crawl("forum")
        held = forum.crawl.holdings.items
        expect(held == posts, f"the sample forum gave {held} posts of {posts}")
        yield f"a forum crawl, with {posts} posts"
        rows = self._export(forum)
        expect(rows == posts, f"the workbook has {rows} posts of {posts}")
        yield "an export to Excel"
        yield self._inspect(forum)
        self._move_on(forum)
        expect(forum.crawl.holdings.items > posts, "a recrawl found no new post")
        self._look_at_tabs(forum)
        yield "a recrawl"

        shops = self._crawl("shops")
        held = shops.crawl.holdings.items
        stocked = sum(len(demo.sample_products(url, 1)) for url in demo.SAMPLE_SHOP_URLS)
        expect(held == stocked, f"the sample shops gave {held} products of {stocked}")
        self._move_on(shops)
        self._look_at_tabs(shops)
        yield f"a shop crawl, with {stocked} products"

        topic = self._crawl("chinese")
        held = topic.crawl.holdings.relevant
        expect(held >= LEAST_ON_TOPIC, f"the sample topic gave only {held} pages")
        self._look_at_tabs(topic)
        yield "a topic crawl in Chinese"

    def _crawl(self, sample: str) -> CrawlPage:
        window, hands = self._window, self._hands
        hands.click(window.sidebar.new)
        hands.click(window.form.samples[sample])
        window.form.options.pace.setValue(0)
        hands.click(window.form.start)
        hands.wait(window.form.isEnabled, "the crawl to start")
        page = window.page
        expect(page, window.form.problem.text())
        assert page
        self._await_end(page)
        return page

    def _move_on(self, page: CrawlPage) -> None:
        self._hands.click(page.status.next_day)
        self._await_end(page)

    def _await_end(self, page: CrawlPage) -> None:
        self._hands.wait(lambda: not page.crawl.running, "the crawl to end")
        expect(page.crawl.state is State.FINISHED, page.crawl.message)

    def _export(self, page: CrawlPage) -> int:
        hands, workbook = self._hands, self._scratch / "帖子.xlsx"
        hands.click(page.buttons.export)
        dialog = page.findChild(ExportDialog)
        assert dialog
        hands.look("export", dialog)
        dialog.place.setText(str(workbook))
        hands.click(dialog.save)
        hands.wait(dialog.open_file.isVisible, "the export")
        dialog.reject()
        with workbook.open("rb") as file:
            return len(CalamineWorkbook.from_filelike(file).get_sheet_by_index(0).to_python()) - 1

    def _inspect(self, page: CrawlPage) -> str:
        hands, reader = self._hands, page.crawl.reader
        assert reader
        post = PostReader(reader).posts(reader.threads(None, 0, 1)[0].id, 0, 2)[-1]
        page.inspect.emit(post.page_id, post.id)
        inspector = self._window.inspector
        assert inspector
        inspector.resize(self._window.size())
        hands.wait(lambda: inspector.study.held and not inspector.study.is_busy, "the inspector")
        pane = inspector.panel.page
        if engine_start.is_allowed():
            hands.wait(lambda: pane.view is None or pane.view.is_ready, "the built-in browser")
            expect(pane.view, "the built-in browser did not start")
        hands.look("inspector", inspector)
        inspector.close()
        return "the inspector, with the browser" if pane.view else "the inspector's block map"

    def _look_at_tabs(self, page: CrawlPage) -> None:
        for key in page.tabs.on_offer():
            tab = page.tabs.open(key)
            name = f"{page.crawl.holdings.sort}-{key}"
            if isinstance(tab, LiveTab):
                for view, choice in tab.choices.items():
                    self._hands.click(choice)
                    self._hands.look(f"{name}-{view}", self._window)
            else:
                self._hands.look(name, self._window)
