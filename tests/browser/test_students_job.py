"""The student's job, from an empty window: three years of one subject, behind a sign-in."""

from PySide6.QtWidgets import QApplication, QMessageBox

from tests.signin.campus import EXAM, PASSWORD, USER, Campus
from tests.signin.safe import Safe
from tests.signin.visitor import Visitor
from tests.ui.user import User


def acts(rows):
    return sorted((r["thread_title"], r["author"], f"{r['date']:%Y-%m-%dT%H:%M}") for r in rows)


def test_each_post_is_in_excel_once_and_a_rerun_adds_only_replies(
    qtbot, tmp_path, monkeypatch, caplog
):
    Safe(tmp_path / "home", monkeypatch).is_open = False  # an engine could not reach a stand-in
    user = User(qtbot)
    form = user.open_program().form
    with Campus() as forum:
        forum.is_closed = True
        form.options.pace.setValue(0)
        QApplication.clipboard().setText(forum.url)
        form.addresses.paste()
        user.wait(lambda: form.preview.cards and not form.preview.model.is_looking)
        [card] = form.preview.cards.values()
        user.click(card.notices[0].action)
        visitor = Visitor(user.wait)
        visitor.click("#login")
        visitor.type("#username", USER)
        visitor.type("#password", PASSWORD)
        visitor.click("#submit")
        visitor.confirm_once_signed_in()
        user.wait(lambda: any(card.samples.isVisible() for card in form.preview.cards.values()))
        for notice in user.window.findChildren(QMessageBox):
            notice.accept()

        form.keywords.setText(EXAM)
        user.click(form.more)
        form.options.since.choose("2023-01-01")
        page = user.submit()
        user.wait_for_state("Finished")
        first = user.export(tmp_path / "考研.xlsx")
        assert acts(first) == forum.truth(subject=EXAM, since=2023) != []

        thread = next(each for each in forum.threads if each.title == first[0]["thread_title"])
        forum.reply(thread, "成绩出来了，来还愿。")
        forum.log.clear()
        user.click(page.buttons.check)
        user.wait(lambda: "Found 1 new post" in page.status.message.text())
        again = user.export(tmp_path / "考研2.xlsx")
        assert [row["text"] for row in again if row not in first] == ["成绩出来了，来还愿。"]
        assert len(again) == len(first) + 1
        opened = {path.split("-")[1] for _, path, _ in forum.log if "/thread-" in path}
        assert opened == {str(thread.id)}
    user.window.close()
    assert not [record for record in caplog.records if record.name.startswith("forumspider_gui")]
