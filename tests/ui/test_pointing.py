"""Correction by pointing, in the real window."""

from PySide6.QtCore import Qt

from forumspider_gui.crawl.run import obey
from forumspider_gui.page.pointing.correction import Role
from forumspider_gui.store.facts import Sort
from forumspider_gui.ui.inspector.corrections import CorrectionList
from forumspider_gui.ui.inspector.preview import Preview
from tests.crawl.correcting.sites import (
    TOWNS,
    Pointing,
    bare_thread,
    element_with,
    sponsored_forum,
    writer,
)
from tests.server import Server

WRITERS = [writer(thread, place) for thread in (1, 2, 3) for place in range(4)]


def settled(user):
    inspector = user.window.inspector
    user.wait(lambda: not (inspector.correcting.is_busy or inspector.study.is_busy))
    return inspector.panel


def inspect(user, path, ending):
    user.window.page.inspect.emit(Pointing(path).page_id(ending), 0)
    return settled(user)


def click_on(user, words):
    inspector = user.window.inspector
    tree = inspector.panel.tree
    index = tree.rows.index_of(element_with(inspector.study.held.inspection, words))
    tree.scrollTo(index)
    user.qtbot.mouseClick(
        tree.viewport(), Qt.MouseButton.LeftButton, pos=tree.visualRect(index).center()
    )


def say(user, role):
    user.click(user.window.inspector.panel.pointer.roles[role])
    settled(user)
    [preview] = [each for each in user.window.inspector.findChildren(Preview) if each.isVisible()]
    return preview


def exported(user, path):
    rows = sorted(user.export(path), key=lambda row: row["url"])
    return {name: [row[name] for row in rows] for name in rows[0]}


def undo_latest(user):
    user.click(user.window.inspector.panel.pointer.listing)
    [listing] = [x for x in user.window.inspector.findChildren(CorrectionList) if x.isVisible()]
    user.click(listing.undo)
    return settled(user)


def test_a_misread_author_is_corrected_exported_and_undone(user, tmp_path):
    crawl = Pointing(tmp_path / "Workshop.fspider")
    with Server() as server:
        crawl.crawl(sponsored_forum(server), Sort.FORUM)
    user.window.open_file(crawl.path)
    misread = exported(user, tmp_path / "before.xlsx")
    assert misread["author"][0] == "MentorA"

    panel = inspect(user, crawl.path, "t=1")
    click_on(user, "Bertil")
    name = panel.choice.element
    user.click(panel.pointer.wider)
    assert panel.choice.element < name
    user.click(panel.pointer.narrower)
    preview = say(user, Role.AUTHOR)
    first = preview.table.topLevelItem(0).child(0)
    assert (first.text(0), first.text(1)) == ("MentorA", "Bertil")
    assert preview.table.topLevelItemCount() == 3 and "3 stored pages" in preview.extent.text()
    user.click(preview.apply)
    assert "Corrected" in settled(user).pointer.note.text() and panel.choice.element == name

    click_on(user, "Turin")
    preview = say(user, Role.COLUMN)
    assert not preview.apply.isEnabled()
    preview.name.setText("<b>Town")
    user.click(preview.apply)
    assert "<b>Town  Turin" in settled(user).explanation.toPlainText()
    corrected = exported(user, tmp_path / "after.xlsx")
    assert corrected["author"] == WRITERS
    assert corrected["my_<b>Town"] == [TOWNS.get(name, "") for name in WRITERS]

    assert undo_latest(user).pointer.listing.text() == "Corrections (1)"
    undo_latest(user)
    assert exported(user, tmp_path / "undone.xlsx") == misread


def test_a_failed_crawl_is_rescued_and_continued(user, tmp_path):
    crawl = Pointing(tmp_path / "Bare.fspider")
    with Server() as server:
        server.pages["/t.php?t=1"] = bare_thread(
            1, after='<p><a href="/t.php?t=1&k=z">Over</a></p>'
        )
        server.pages["/t.php?t=1&k=z"] = bare_thread(1, [3])
        crawl.crawl(server.origin + "/t.php?t=1", Sort.FORUM)
        user.window.open_file(crawl.path)
        assert "point them out" in user.window.page.crawl.message
        panel = inspect(user, crawl.path, "t=1")
        click_on(user, "Bertil")
        user.click(panel.pointer.roles[Role.AUTHOR])
        assert "point out the posts first" in settled(user).pointer.note.text()
        for words, role in (("Bertil", Role.POSTS), ("Over", Role.NEXT)):
            click_on(user, words)
            user.click(say(user, role).apply)
            settled(user)
        assert "press Continue" in panel.pointer.note.text()
        user.click(user.window.page.buttons.resume)
        user.wait_for_state("Finished")
    assert len(crawl.table("posts")) == 4


def test_an_interrupted_correction_goes_on_when_its_crawl_is_opened(user, tmp_path):
    crawl = Pointing(tmp_path / "Workshop.fspider")
    with Server() as server:
        crawl.crawl(sponsored_forum(server), Sort.FORUM)
    obey(crawl.path, crawl.order("t=1", "Bertil", Role.AUTHOR), lambda: True)
    user.window.open_file(crawl.path)
    user.wait(lambda: not user.window.page.crawl.orders.pending)
    assert crawl.column("posts", "author") == WRITERS


def test_a_saved_page_says_that_it_cannot_be_corrected(user, tmp_path):
    (tmp_path / "saved.html").write_text(bare_thread(1), "utf-8")
    user.window.open_inspector().show_file(tmp_path / "saved.html")
    pointer = settled(user).pointer
    assert "Corrections belong to a crawl" in pointer.note.text()
    assert not any(each.isVisible() for each in pointer.roles.values())
