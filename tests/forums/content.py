"""Generates the boards, threads and posts that every skin shows, the same on each run."""

import random
import tomllib
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

# In UTC. The weeks before it hold both dates that read either way, like 03/04, and ones that don't.
NOW = datetime(2025, 4, 20, 16, 30)
PHRASES = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text(encoding="utf-8"))

SLUGS = ("talk", "projects", "swap", "meetups")
# The number of posts in each thread of each board.
LENGTHS = (
    (1, 45, 3, 7, 2, 12, 1, 3, 2, 7, 3, 1, 2, 3, 2, 7, 1, 2, 3, 2, 12, 3, 1, 2, 3),
    (7, 1, 12, 3, 2, 3),
    (2,),
    (),
)
ANNOUNCEMENT_ID = 11
# A thread in which only one member writes.
MONOLOGUE_ID = 14


@dataclass(frozen=True)
class Post:
    id: int
    position: int
    author: str
    date: datetime
    text: str
    # The author's signature. Not every skin shows it.
    signature: str
    # None for a guest.
    member_id: int | None
    quoted: "Post | None"
    # The id of the post that this one is nested under.
    reply_to: int | None


@dataclass(frozen=True)
class Thread:
    id: int
    board: str
    title: str
    tag: str
    posts: tuple[Post, ...]
    path: str = ""

    @property
    def first(self):
        return self.posts[0]

    @property
    def last(self):
        return self.posts[-1]

    @property
    def replies(self):
        return len(self.posts) - 1

    @property
    def views(self):
        return 31 * len(self.posts) + self.id


@dataclass(frozen=True)
class Board:
    id: int
    name: str
    slug: str
    description: str
    # Most recently active first.
    threads: tuple[Thread, ...]

    @property
    def post_count(self):
        return sum(len(thread.posts) for thread in self.threads)


def generate(language, *, guests, nesting):
    phrases = PHRASES[language]
    boards = []
    thread_id = ANNOUNCEMENT_ID
    for index, lengths in enumerate(LENGTHS):
        name = phrases["boards"][index]
        threads = [
            _thread(phrases, thread_id + offset, name, length, guests, nesting)
            for offset, length in enumerate(lengths)
        ]
        thread_id += len(lengths)
        threads.sort(key=lambda t: (t.id == ANNOUNCEMENT_ID, t.last.date), reverse=True)
        description = phrases["descriptions"][index]
        boards.append(Board(index + 2, name, SLUGS[index], description, tuple(threads)))
    return boards


def _thread(phrases, thread_id, board, length, guests, nesting):
    dice = random.Random(thread_id)
    form, which = divmod(thread_id - ANNOUNCEMENT_ID, len(phrases["subjects"]))
    subject = phrases["subjects"][which]
    title = phrases["titles"][form].format(subject)
    if thread_id == ANNOUNCEMENT_ID:
        title = phrases["announcement"]
    posts, ancestors = [], []
    for position, date in enumerate(_dates(dice, thread_id, length), 1):
        post_id = thread_id * 100 + position
        author = dice.choice(phrases["members"])
        if posts and (thread_id == MONOLOGUE_ID or position % 10 == 7):
            author = posts[-1].author
        elif guests and posts and post_id % 7 == 0:
            author = dice.choice(phrases["guests"])
        member_id = phrases["members"].index(author) + 1 if author in phrases["members"] else None
        signature = phrases["signatures"].get(author, "")
        text = _text(dice, phrases, subject, position)
        quoted = dice.choice(posts) if posts and dice.random() < 0.2 else None
        # Nesting only under the latest posts keeps the order on the page that of the dates.
        del ancestors[dice.randint(0, nesting) :]
        reply_to = ancestors[-1] if ancestors else None
        if reply_to:
            # Its place already shows what a nested reply answers.
            quoted = None
        if posts:
            ancestors.append(post_id)
        posts.append(
            Post(post_id, position, author, date, text, signature, member_id, quoted, reply_to)
        )
    return Thread(thread_id, board, title, dice.choice(phrases["tags"]), tuple(posts))


def _dates(dice, thread_id, length):
    """Every fourth thread is still active, so that relative dates appear."""
    age = dice.randint(1, 9) * 60 if thread_id % 4 == 0 else dice.randint(3000, 130_000)
    dates = []
    for _ in range(length):
        # Whole hours within the last day, so that "3 hours ago" names the exact minute.
        dates.append(NOW - timedelta(minutes=age - age % 60 if age < 24 * 60 else age))
        age += dice.randint(61, 1100)
    return reversed(dates)


def _text(dice, phrases, subject, position):
    if position > 1 and dice.random() < 0.15:
        return dice.choice(phrases["short"])
    opening = dice.choice(phrases["openings"]).format(subject=subject, n=dice.randint(3, 99))
    more = dice.sample(phrases["sentences"], 4 if position == 1 else dice.choice((0, 1, 1, 2, 5)))
    lines = ([opening, *more[:2]], more[2:])
    return "\n".join(phrases["separator"].join(line) for line in lines if line)
