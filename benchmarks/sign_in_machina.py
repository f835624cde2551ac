"""Sign in to a real django-machina forum through the built-in browser, and crawl it.

    python -m venv machina && machina/bin/pip install django-machina
    python benchmarks/sign_in_machina.py machina/bin/python

The forum runs on loopback from a scratch folder, with a public board and one for
members. It is tried with machina's own templates, which have no link to sign in or out, and with
those links added as a real site has them. No keyring is touched. The exit status is 1 on a fault.
"""

import os
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QTWEBENGINE_CHROMIUM_FLAGS"] = (
    '--disable-gpu --disable-quic --host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"'
)
sys.path.insert(0, str(Path(__file__).parents[1]))

from PySide6.QtWidgets import QApplication, QWidget

from forumspider_gui.crawl.control import Progress
from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.store.access import asking_of
from forumspider_gui.store.facts import Sweep
from forumspider_gui.store.reader import Reader
from forumspider_gui.ui import signin
from tests.signin.visitor import Visitor

SITE = Path(__file__).with_name("machina_site.py")
PATIENCE = 60  # seconds
PAGES_BEFORE_EXPIRY = 12


def wait(condition: Callable[[], object]) -> None:
    end = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > end:
            raise TimeoutError
        QApplication.processEvents()
        time.sleep(0.01)


class Forum:
    def __init__(self, folder: Path, port: int) -> None:
        self.folder, self.url = folder, f"http://127.0.0.1:{port}/forum/"
        self._port, self._parent = port, QWidget()

    def is_up(self) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)):
            return True
        return False

    def sql(self, statement: str) -> list[tuple[str, ...]]:
        with closing(sqlite3.connect(self.folder / "forum.db")) as db, db:
            return db.execute(statement).fetchall()

    def posts(self, *boards: str) -> list[str]:
        rows = self.sql(
            """SELECT f.name, p.content FROM forum_conversation_post p
               JOIN forum_conversation_topic t ON t.id = p.topic_id
               JOIN forum_forum f ON f.id = t.forum_id"""
        )
        return sorted(text for board, text in rows if board in boards)

    def expire(self) -> None:
        self.sql("DELETE FROM django_session")

    def sign_in(self) -> None:
        done: list[bool] = []
        login = self.url.replace("/forum/", "/accounts/login/")
        signin.sign_in(login, self._parent, lambda: done.append(True))
        visitor = Visitor(wait)
        visitor.type("#id_username", "ann")
        visitor.type("#id_password", "correct-horse")
        visitor.click("#submit")
        visitor.find("a[href*='members-lounge']")
        visitor.dialog.confirm.click()
        wait(lambda: done)


@contextmanager
def serve(python: str, has_links: bool) -> Iterator[Forum]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory(prefix="machina-") as scratch:
        os.environ["FORUMSPIDER_HOME"] = str(Path(scratch, "home"))
        command = [python, str(SITE), scratch, str(port), "links" if has_links else "stock"]
        with subprocess.Popen(command) as server:
            try:
                forum = Forum(Path(scratch), port)
                wait(lambda: forum.is_up() or server.poll() is not None)
                yield forum
            finally:
                server.terminate()


def try_out(forum: Forum) -> bool:
    public, whole = forum.posts("Open house"), forum.posts("Open house", "Members lounge")
    faults = []

    def step(name: str, file: str, expected: list[str] | None, asks: bool, **how: object) -> None:
        path = forum.folder / file
        prepare(path, forum.url, delay=0.05)
        ending = run(path, **how)  # type: ignore[arg-type]
        with Reader(path) as reader:
            held = sorted(row[0] for row in reader.rows("SELECT text FROM posts WHERE NOT deleted"))
            asking = asking_of(reader)
        is_right = (held == expected if expected else len(held) < len(whole)) and asks == (
            asking.need != "nothing"
        )
        faults.extend([] if is_right else [name])
        print(f"  {'ok' if is_right else 'FAULT'}: {name}: {len(held)} posts, asks {asking.need}")
        print(f"      {ending.message}", flush=True)

    def expire_midway(progress: Progress) -> None:
        if progress.fetched >= PAGES_BEFORE_EXPIRY:
            forum.expire()

    step("as a guest", "first.fspider", public, asks=False)
    forum.sign_in()
    step("the same crawl, signed in", "first.fspider", whole, asks=False)
    step("a new crawl whose session ends", "second.fspider", None, asks=True, report=expire_midway)
    step("a check with the dead session", "first.fspider", whole, asks=True, revisit=Sweep.FULL)
    forum.sign_in()
    step("the new crawl, signed in again", "second.fspider", whole, asks=False)
    step("the check, continued", "first.fspider", whole, asks=False)
    return not faults


def main(python: str) -> int:
    app = QApplication([])
    results = []
    for has_links in (True, False):
        print("With links to sign in and out:" if has_links else "With the stock templates:")
        with serve(python, has_links) as forum:
            results.append(try_out(forum))
    app.closeAllWindows()
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
