"""The inspector with the real browser: marks, clicks, the real layout, pictures and the seal."""

import json
import select
import socket

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QImage

from forumspider_gui.page.marks import Mark
from forumspider_gui.ui.inspector.window import Inspector
from tests.page.blocks.pages import PROSE, THREAD, pair

PATIENCE = 60_000  # milliseconds; only a failing test waits this long
MARKS = "document.querySelector('forumspider-marks').shadowRoot"


class Looker:
    def __init__(self, inspector, qtbot, folder):
        self.inspector, self.qtbot, self.folder = inspector, qtbot, folder
        self.panel, self.view = inspector.panel, inspector.panel.page.view

    def show(self, html):
        (self.folder / "saved.html").write_text(html, "utf-8")
        self.inspector.show_file(self.folder / "saved.html")
        self.settle()

    def settle(self):
        self.wait(lambda: not self.inspector.study.is_busy and self.view.is_ready)

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def ask(self, expression):
        with self.qtbot.waitCallback(timeout=PATIENCE) as answer:
            self.view.tab.run(f"JSON.stringify({expression})", answer)
        return json.loads(answer.args[0])

    def drawn(self, mark):
        return self.ask(
            f"[...{MARKS}.querySelectorAll('.{mark}')].filter(d => d.offsetWidth).length"
        )

    def click(self, selector):
        """Until it is heard: Chromium drops input that comes before its first frame."""
        heard = []
        self.view.clicked.connect(lambda *place: heard.append(place))

        def press():
            box = self.ask(f"document.querySelector('{selector}').getBoundingClientRect()")
            place = QPoint(round(box["x"] + 8), round(box["y"] + 8)) * self.view.zoomFactor()
            self.qtbot.mouseClick(self.view.focusProxy(), Qt.MouseButton.LeftButton, pos=place)
            self.qtbot.wait(100)
            return heard

        self.wait(press)


@pytest.fixture(scope="module")
def inspector(qapp, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FORUMSPIDER_HOME", str(tmp_path_factory.mktemp("home")))
        inspector = Inspector()
        inspector.resize(1280, 680)
        inspector.show()
        yield inspector
        inspector.shut()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def looker(inspector, qtbot, tmp_path):
    return Looker(inspector, qtbot, tmp_path)


def test_the_page_and_the_tree_select_in_each_other(looker):
    looker.show(THREAD.replace("<footer>", '<footer style="margin-top: 3000px">'))
    panel = looker.panel
    looker.click("#post2 .author")
    assert panel.tree.currentIndex().data() == "a.author Bob"
    assert "Post 2 of 4" in panel.explanation.toPlainText()

    footer = next(n for n, each in enumerate(panel.tree.rows.elements) if each.label == "footer")
    panel.tree.setCurrentIndex(panel.tree.rows.index_of(footer))
    frame = looker.ask(f"{MARKS}.querySelector('.chosen').getBoundingClientRect()")
    box = looker.ask("document.querySelector('footer').getBoundingClientRect()")
    assert frame["top"] == pytest.approx(box["top"], abs=8)
    assert 0 < box["top"] < looker.ask("innerHeight")


def test_a_switch_takes_a_layer_off_and_hide_noise_cleans_the_page(looker):
    looker.show(THREAD)
    for records in (0, 4):
        looker.panel.legend.switches[Mark.RECORD].click()
        assert looker.drawn(Mark.RECORD) == records
    for has_footer in (False, True):
        looker.panel.clean.click()
        text = looker.ask("document.body.innerText")
        assert "wet hands" in text and ("volunteers" in text) is has_footer


def test_the_real_layout_parts_blocks_at_a_wide_gap(looker):
    looker.show(pair(second='style="padding-top:120px"'))
    for blocks in (2, 1):
        looker.panel.cutting.real.click()
        looker.settle()
        assert looker.drawn(Mark.CONTENT) == blocks


def test_a_picture_has_the_whole_page_with_its_marks(looker, tmp_path):
    looker.show(THREAD + '<div style="height: 2000px"></div>')
    camera = looker.inspector.photographer
    with looker.qtbot.waitSignal(camera.saved, timeout=PATIENCE):
        camera.save_page(looker.inspector.study.held.files, tmp_path / "page.png")
    picture = QImage(tmp_path / "page.png")
    assert picture.width() == 1280 and picture.height() > 2000
    assert "#56b4e9" in {picture.pixelColor(640, y).name() for y in range(50, 600)}


def test_a_shown_page_runs_no_script_and_makes_no_connection(looker):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        ours = f"http://127.0.0.1:{listener.getsockname()[1]}"
        hint = f'<link rel="preconnect" href="{ours}">'
        looker.show(
            f'<base href="{ours}/"><meta http-equiv="refresh" content="0;url={ours}/moved">{hint}'
            f'<link rel="stylesheet" href="{ours}/a.css"><script src="{ours}/b.js"></script>'
            f"<style>@import '{ours}/c.css'; p{{background:url({ours}/d.png)}}</style>"
            f'<body onload="document.body.remove()" onclick="document.body.remove()">'
            f'<p><a href="{ours}/e" ping="{ours}/f" target="_blank">A link</a> {PROSE}</p>'
            f'<form action="{ours}/g"><button>Send</button></form><img src="{ours}/h.png">'
            f'<iframe src="{ours}/i"></iframe><video src="{ours}/j.mp4" autoplay></video>'
            f"<svg><iframe><p>{hint}</iframe></svg><svg><xmp><p>{hint}</xmp></svg>"
            "<script>document.body.remove()</script>"
        )
        address = looker.view.url()
        looker.click("a")
        looker.click("button")
        looker.qtbot.wait(300)
        assert looker.view.url() == address and "wet hands" in looker.ask("document.body.innerText")
        assert select.select([listener], [], [], 0)[0] == []


def test_a_browser_that_fails_gives_way_to_the_map_until_it_is_tried_again(looker):
    looker.show(THREAD)
    pane, tab = looker.panel.page, looker.view.tab
    tab.renderProcessTerminated.emit(tab.RenderProcessTerminationStatus.CrashedTerminationStatus, 1)
    assert pane.map.isVisible() and pane.map.boxes
    pane.trouble.action.click()
    looker.settle()
    assert looker.view.isVisible() and looker.drawn(Mark.RECORD) == 4
