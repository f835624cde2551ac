"""The generated forums a day later, with replies, new threads, more views and older dates."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

from tests.forums import content
from tests.forums.forum import assemble
from tests.forums.skins import BY_NAME

TOMORROW = content.NOW + timedelta(days=1)
# By thread: the pinned one, the longest, and some that lie deep in their boards.
REPLIES = {content.ANNOUNCEMENT_ID: 1, 12: 7, 17: 2, 30: 1, 38: 1}
NEW_THREADS = {0: (43, 44), 1: (45,)}  # by board
EDITED, DELETED = (16, 3), (12, 4)  # a thread and a position


def tomorrows(name, *, with_edits=False):
    def generate(language, **options):
        boards = content.generate(language, **options)
        return [_moved_on(board, n, language, with_edits) for n, board in enumerate(boards)]

    clocks = [
        m for key, m in sys.modules.items() if key.startswith("tests.forums.") and hasattr(m, "NOW")
    ]
    with ExitStack() as stack:
        for module in clocks:
            if module is not content:
                stack.enter_context(patch.object(module, "NOW", TOMORROW))
        views = property(lambda thread: 33 * len(thread.posts) + thread.id + 9)
        stack.enter_context(patch.object(content.Thread, "views", views))
        stack.enter_context(patch("tests.forums.skin.generate", generate))
        return assemble(BY_NAME[name]())


def _moved_on(board, index, language, with_edits):
    threads = [_with_posts(t, t.posts, REPLIES.get(t.id, 0), language) for t in board.threads]
    for thread_id in NEW_THREADS.get(index, ()):
        title = f"{'新的话题' if language == 'zh' else 'A fresh question about glue'} {thread_id}"
        empty = replace(board.threads[0], id=thread_id, title=title)
        threads.append(_with_posts(empty, (), 2, language))
    if with_edits:
        threads = [_edited(thread) for thread in threads]
    threads.sort(key=lambda t: (t.id == content.ANNOUNCEMENT_ID, t.last.date), reverse=True)
    return replace(board, threads=tuple(threads))


def _with_posts(thread, posts, more, language):
    phrases, posts = content.PHRASES[language], list(posts)
    for left in range(more, 0, -1):
        position = len(posts) + 1
        member = (thread.id + position) % len(phrases["members"])
        author = phrases["members"][member]
        date = TOMORROW - timedelta(hours=left + thread.id % 11)
        sentence = phrases["sentences"][position % len(phrases["sentences"])]
        text = f"{sentence} ({thread.id * 7 + position})"
        signature = phrases["signatures"].get(author, "")
        post_id = thread.id * 100 + position
        posts.append(
            content.Post(post_id, position, author, date, text, signature, member + 1, None, None)
        )
    return replace(thread, posts=tuple(posts))


def _edited(thread):
    posts = [
        replace(post, text=post.text + " OK!") if (thread.id, post.position) == EDITED else post
        for post in thread.posts
        if (thread.id, post.position) != DELETED
    ]
    ids = {post.id for post in posts}
    return replace(
        thread,
        posts=tuple(
            replace(post, position=n, reply_to=post.reply_to if post.reply_to in ids else None)
            for n, post in enumerate(posts, start=1)
        ),
    )
