"""The inspector shows how a stored page was read."""

from PySide6.QtCore import Qt

from forumspider_gui.page.marks import Mark, Outline
from forumspider_gui.ui.inspector.tree import OutlineTree


def current(tree):
    return tree.outline.node(tree.currentIndex()).outline


def in_sight(tree):
    return tree.viewport().rect().intersects(tree.visualRect(tree.currentIndex()))


def test_a_post_opens_its_page_with_the_marks_and_their_reasons(user, qtbot, crawled):
    user.window.open_file(crawled)
    page = user.window.page
    rows = user.tab("threads").list.rows
    user.click_row(
        user.tab("threads").list, max(range(rows.rowCount()), key=lambda n: rows.line(n).posts_held)
    )
    thread, sheet = user.tab("threads").list.selected(), user.tab("threads").reader.sheet
    link = sheet.document().find("Inspect")
    link.setPosition(link.position() - 3)
    qtbot.mouseClick(
        sheet.viewport(), Qt.MouseButton.LeftButton, pos=sheet.cursorRect(link).center()
    )

    inspector = page.tabs.current.inspector
    user.wait(inspector.tree.isVisible)
    assert inspector.address.text() == page.tabs.current.list.selected().url == thread.url
    assert "thread" in inspector.summary.text()
    assert current(inspector.tree).mark is Mark.REGION
    shown = [mark for mark in Mark if inspector.legend[mark].isEnabled()]
    assert set(shown) >= set(Mark) - {Mark.LINKS}
    for mark in shown:
        user.click(inspector.legend[mark])
        assert mark in current(inspector.tree).marks
        assert current(inspector.tree).reason in inspector.reason.text()
        assert in_sight(inspector.tree)


def test_the_page_chosen_last_is_the_one_shown(user, crawled):
    user.window.open_file(crawled)
    tab = user.tab("pages")
    for row in (1, 2, 3):
        user.click_row(tab.list, row)
    user.wait(tab.inspector.tree.isVisible)
    assert tab.inspector.address.text() == tab.list.rows.line(3).url


def test_a_page_of_20000_nodes_nested_2000_deep(qtbot, dressed):
    leaves = (Outline("span", "words", None, "", ()),) * 9
    node = Outline("ul#deepest", "", Mark.REGION, "It repeats.", ())
    for _ in range(2000):
        node = Outline("div", "", None, "", (*leaves, node))
    tree = OutlineTree()
    qtbot.addWidget(tree)
    tree.show()
    tree.show_outline(node)
    tree.grab()
    assert len(tree.outline.nodes) == 20_001
    assert current(tree).label == "ul#deepest"
    assert in_sight(tree)
