"""Answers each address of the sample forum, including the duplicates and traps of a real one."""

import calendar
import re
from collections.abc import Callable, Mapping
from http import HTTPStatus

from forumspider_gui.demo.files import static_file
from forumspider_gui.demo.forum.activity import boards_on, threads_on
from forumspider_gui.demo.forum.content import (
    POSTS_PER_PAGE,
    THREADS_PER_PAGE,
    Board,
    SamplePost,
    SampleThread,
    members,
    page_path,
)
from forumspider_gui.demo.forum.pages import pager_numbers, render
from forumspider_gui.demo.reply import Reply, redirect

Query = Mapping[str, str]

ORDERS: dict[str, Callable[[SampleThread], tuple[object, ...]]] = {
    "": lambda thread: (thread.last_post.date,),
    "started": lambda thread: (thread.posts[0].date,),
    "replies": lambda thread: (len(thread.posts),),
    "title": lambda thread: (thread.title,),
}
READ_ONLY = "示例论坛只能浏览。The sample forum can only be read."
MESSAGES = {
    "login": ("登录 Log in", READ_ONLY),
    "register": ("注册 Register", READ_ONLY),
    "compose": ("发帖 Write a post", READ_ONLY),
    "report": ("举报 Report a post", READ_ONLY),
    "search": ("搜索 Search", "搜索仅对会员开放。Only members can search."),
    "logout": ("退出 Log out", "你已退出。You are logged out."),
    "mark-read": ("已读 Marked as read", "没有未读主题了。Nothing is unread now."),
    "help": ("帮助 Help", "友善待人，不发广告。Be kind, and post no advertisements."),
    "out": ("广告 Advertisement", "这件商品是虚构的。This product is invented."),
}


def answer(path: str, query: Query, day: int) -> Reply:
    """The reply for a path under /forum/."""
    for pattern, route in ROUTES:
        found = re.fullmatch(pattern, path.removeprefix("/forum/"))
        if found and (reply := route(day, query, *found.groups())):
            return reply
    message = "这个页面不存在。This page does not exist."
    return Reply(
        render(day, "message.html", "找不到 Not found", message=message), HTTPStatus.NOT_FOUND
    )


def _home(day: int, query: Query) -> Reply:
    return Reply(render(day, "home.html", ""))


def _board(day: int, query: Query, board_id: str) -> Reply | None:
    board = next((board for board in boards_on(day) if str(board.id) == board_id), None)
    if board is None:
        return None
    order = query["sort"] if query.get("sort") in ORDERS else ""
    threads = sorted(board.threads, key=ORDERS[order], reverse=order != "title")
    threads.sort(key=lambda thread: not thread.pinned)
    page = _page_number(query, board.pages)
    return Reply(
        render(
            day,
            "board.html",
            board.name,
            board,
            threads=threads[(page - 1) * THREADS_PER_PAGE : page * THREADS_PER_PAGE],
            page=page,
            numbers=pager_numbers(page, board.pages),
            order=order,
        )
    )


def _thread(day: int, query: Query, thread_id: str, view: str) -> Reply | None:
    thread = next((thread for thread in threads_on(day) if str(thread.id) == thread_id), None)
    if thread is None:
        return None
    if view == "last":
        return _redirect_to(thread, thread.last_post)
    page = _page_number(query, thread.pages)
    return Reply(
        render(
            day,
            "print.html" if view == "print" else "thread.html",
            thread.title,
            _board_of(thread, day),
            thread=thread,
            posts=thread.posts[(page - 1) * POSTS_PER_PAGE : page * POSTS_PER_PAGE],
            page=page,
            numbers=pager_numbers(page, thread.pages),
        )
    )


def _permalink(day: int, query: Query, post_id: str) -> Reply | None:
    for thread in threads_on(day):
        for post in thread.posts:
            if str(post.id) == post_id:
                return _redirect_to(thread, post)
    return None


def _members(day: int, query: Query) -> Reply:
    return Reply(render(day, "members.html", "会员 Members", shown=members().values()))


def _profile(day: int, query: Query, member_id: str) -> Reply | None:
    shown = [member for member in members().values() if str(member.id) == member_id]
    return Reply(render(day, "members.html", shown[0].name, shown=shown)) if shown else None


def _calendar(day: int, query: Query) -> Reply | None:
    """Every month links to the next, so a crawler that follows everything never ends."""
    found = re.fullmatch(r"([0-9]{1,6})-(0[1-9]|1[0-2])", query.get("month", "2025-07"))
    if found is None:
        return None
    year, month = int(found[1]), int(found[2])
    return Reply(
        render(
            day,
            "calendar.html",
            f"日历 Calendar {found[0]}",
            month=found[0],
            weeks=calendar.monthcalendar(year, month),
            before=f"{year - 1}-12" if month == 1 else f"{year}-{month - 1:02}",
            after=f"{year + 1}-01" if month == 12 else f"{year}-{month + 1:02}",
        )
    )


def _static(day: int, query: Query, stem: str, suffix: str) -> Reply | None:
    return static_file("forum", "static", f"{stem}.{suffix}")


def _message(day: int, query: Query, name: str) -> Reply:
    title, message = MESSAGES[name]
    return Reply(render(day, "message.html", title, message=message))


def _board_of(thread: SampleThread, day: int) -> Board:
    return next(board for board in boards_on(day) if board.name == thread.board)


def _redirect_to(thread: SampleThread, post: SamplePost) -> Reply:
    page = (post.position - 1) // POSTS_PER_PAGE + 1
    return redirect(f"{page_path(thread, page)}#post-{post.id}")


def _page_number(query: Query, pages: int) -> int:
    """A page past the end shows the last one again, as on most real forums."""
    try:
        return min(max(int(query.get("page", "1")), 1), pages)
    except ValueError:
        return 1


ROUTES: tuple[tuple[str, Callable[..., Reply | None]], ...] = (
    (r"", _home),
    (r"board/(\d+)/?", _board),
    (r"thread/(\d+)/?(|last|print)", _thread),
    (r"post/(\d+)", _permalink),
    (r"members", _members),
    (r"member/(\d+)", _profile),
    (r"calendar", _calendar),
    (r"static/([a-z]{1,20})\.(css|svg)", _static),
    (f"({'|'.join(MESSAGES)})", _message),
)
