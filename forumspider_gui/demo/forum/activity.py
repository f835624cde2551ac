"""What each later day does to the forum: replies, a thread, an edit and a deletion."""

from dataclasses import replace
from datetime import timedelta
from functools import cache, lru_cache
from typing import Any

from forumspider_gui.demo.days import checked_day, lot, morning
from forumspider_gui.demo.forum.content import (
    Board,
    SamplePost,
    SampleThread,
    first_boards,
    members,
    read_data,
)

REPLIES_A_DAY = 3
# Past the ids of day 1. A day's posts are numbered in order, from ten times the day.
FIRST_THREAD_ID = 600
FIRST_POST_ID = 100_000
BETWEEN_POSTS = timedelta(minutes=47)

Threads = dict[int, SampleThread]


@lru_cache(maxsize=8)
def boards_on(day: int) -> tuple[Board, ...]:
    threads = {thread.id: thread for board in first_boards() for thread in board.threads}
    for today in range(2, checked_day(day) + 1):
        _pass_day(threads, today)
    return tuple(
        replace(board, threads=tuple(t for t in threads.values() if t.board == board.name))
        for board in first_boards()
    )


def threads_on(day: int) -> list[SampleThread]:
    return [thread for board in boards_on(day) for thread in board.threads]


@cache
def _later() -> dict[str, Any]:
    return read_data("later.toml")


def _pass_day(threads: Threads, day: int) -> None:
    pool = _later()["replies"]
    replies = [pool[((day - 2) * REPLIES_A_DAY + n) % len(pool)] for n in range(REPLIES_A_DAY)]
    # No thread changes twice in a day: a deletion would hide a reply from the board's count.
    busy = {reply["thread"] for reply in replies}
    quiet = [t for t in threads.values() if t.id not in busy and not t.pinned]
    quiet.sort(key=lambda thread: lot(thread.id, day))
    shortened = max(quiet, key=lambda thread: bool(_removable(thread)))
    edited = next(thread for thread in quiet if thread is not shortened)
    threads[shortened.id] = _with_deletion(shortened)
    threads[edited.id] = _with_edit(edited, day)
    for turn, reply in enumerate(replies):
        threads[reply["thread"]] = _with_post(threads[reply["thread"]], reply, day, turn)
    threads[FIRST_THREAD_ID + day] = _new_thread(day)


def _removable(thread: SampleThread) -> list[SamplePost]:
    quoted = {post.quoted.id for post in thread.posts if post.quoted}
    return [post for post in thread.posts[1:-1] if post.id not in quoted]


def _with_deletion(thread: SampleThread) -> SampleThread:
    """The later posts move up a place and keep their ids."""
    gone = _removable(thread)[0]
    kept = enumerate((post for post in thread.posts if post is not gone), 1)
    return replace(thread, posts=tuple(replace(post, position=place) for place, post in kept))


def _with_edit(thread: SampleThread, day: int) -> SampleThread:
    language = next(board.language for board in first_boards() if board.name == thread.board)
    afterthoughts = _later()["afterthoughts"][language]
    first, *rest = thread.posts
    source = f"{first.source}\n{afterthoughts[day % len(afterthoughts)]}"
    return replace(thread, posts=(replace(first, source=source, edited=morning(day)), *rest))


def _with_post(thread: SampleThread, entry: dict[str, Any], day: int, turn: int) -> SampleThread:
    post = SamplePost(
        id=FIRST_POST_ID + 10 * day + turn,
        position=len(thread.posts) + 1,
        member=members()[entry["by"]],
        date=morning(day) + (turn + 1) * BETWEEN_POSTS,
        source=entry["text"],
        quoted=None,
        edited=None,
    )
    return replace(thread, posts=(*thread.posts, post))


def _new_thread(day: int) -> SampleThread:
    rounds, place = divmod(day - 2, len(_later()["threads"]))
    entry = _later()["threads"][place]
    board = next(board for board in first_boards() if board.id == entry["board"])
    title = f"{entry['title']} ({rounds + 1})" if rounds else entry["title"]
    thread = SampleThread(FIRST_THREAD_ID + day, board.name, title, False, ())
    for turn, post in enumerate(entry["posts"], REPLIES_A_DAY):
        thread = _with_post(thread, post, day, turn)
    return thread
