import pytest

from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.crawl.signin import sessions
from forumspider_gui.crawl.signin.cookies import session_of
from forumspider_gui.store.access import asking_of
from forumspider_gui.store.reader import Reader
from forumspider_gui.store.tables import snapshot
from tests.signin.campus import Campus
from tests.signin.safe import Safe


class Student:
    def __init__(self, forum, path):
        self.forum, self.path = forum, path

    def sign_in(self):
        cookie = self.forum.sign_in()
        sessions.hold(session_of(self.forum.url, [cookie]))
        return cookie

    def crawl(self, addresses=None, *, revisit=None, max_pages=None, **settings):
        prepare(self.path, addresses or self.forum.url, delay=0, **settings)
        return run(self.path, revisit=revisit, max_pages=max_pages)

    def rows(self, table):
        with snapshot(self.path) as held:
            return list(getattr(held, table)())

    def held(self):
        posts = [post for post in self.rows("posts") if not post["deleted"]]
        return sorted((post["thread_title"], post["author"], post["date"][:16]) for post in posts)

    def query(self, sql):
        with Reader(self.path) as reader:
            return [tuple(row) for row in reader.db.execute(sql)]

    def asking(self):
        with Reader(self.path) as reader:
            return asking_of(reader)


@pytest.fixture(autouse=True)
def safe(tmp_path, monkeypatch):
    return Safe(tmp_path / "home", monkeypatch)


@pytest.fixture
def forum():
    with Campus() as forum:
        yield forum


@pytest.fixture
def student(forum, tmp_path):
    return Student(forum, tmp_path / "campus.fspider")
