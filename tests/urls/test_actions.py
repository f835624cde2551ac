"""Links that act are told from pages that are merely named like an action."""

import pytest

from forumspider_gui.urls.actions import acts, without_tokens

SITE = "http://example.com"


@pytest.mark.parametrize(
    "path",
    [
        "/logout",
        "/forum/logout/",
        "/users/sign_out",
        "/user/logout/a1b2c3d4e5",
        "/bbs/logout.php",
        "/ucp.php?mode=logout&sid=1",
        "/member.php?mod=logging&action=logout",
        "/index.php?action=logout;a1=b2",
        "/index.php?logout/&t=1",
        "/index.php?/logout/&csrfKey=1",
        "/index.php?route=account/logout",
        "/index.php?p=/entry/signout",
        "/index.php?mark=forums",
        "/viewtopic.php?t=1&watch=topic",
        "/posts/12/report",
        "/threads/lenses.12/watch",
        "/t/12/vote?up=1",
    ],
)
def test_a_link_that_acts_is_recognised(path):
    assert acts(SITE + path)


@pytest.mark.parametrize(
    "path",
    [
        "/t/logout",
        "/t/logout/12",
        "/t/12/logout",
        "/forum/thread/12/report?page=2",
        "/forum/report/",
        "/forum/report/?page=2",
        "/forum/report?sid=" + "ab12" * 8,
        "/board/3/buy",
        "/threads/how-to-logout.12/",
        "/deleted",
        "/search?q=logout",
        "/index.php?/topic/12-report/",
    ],
)
def test_a_page_named_like_an_action_is_not_lost(path):
    assert not acts(SITE + path)


def test_only_a_link_that_acts_loses_its_tokens():
    assert without_tokens(f"{SITE}/?action=logout;k=9f8e7d6c5b") == f"{SITE}/?action=logout;k="
    assert without_tokens(f"{SITE}/t?id=9f8e7d6c5b") == f"{SITE}/t?id=9f8e7d6c5b"
