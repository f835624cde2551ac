import pytest

from forumspider_gui.urls.paging import kinship
from forumspider_gui.urls.patterns import fits, generalise, item_ids, patterns_of


def full(*paths):
    return ["https://forum.example" + path for path in paths]


@pytest.mark.parametrize(
    ("paths", "pattern", "ids"),
    [
        (["/read.php?f=2&t=5", "/read.php?t=6&f=2"], "/read.php?f=#&t=#", ["5", "6"]),
        (["/thread-12-1-3.html", "/thread-13-1-3.html"], "/thread-#-#-#.html", ["12", "13"]),
        (["/t/my-2-cents.81/", "/t/best-of-3-saws.82/"], "/t/*/", ["81", "82"]),
        (["/index.php?topic=7.0", "/index.php?topic=9.0"], "/index.php?topic=#.#", ["7", "9"]),
        (["/topic/which-glue-now/", "/topic/which-saw-now/"], "/topic/*/", [None, None]),
    ],
)
def test_a_lists_addresses_give_a_pattern_that_fits_them_and_their_ids(paths, pattern, ids):
    urls = full(*paths)
    assert (generalise(urls), item_ids(urls)) == (pattern, ids)
    assert all(fits(pattern, url) for url in urls)


def test_a_pattern_does_not_fit_another_route_to_the_same_thread():
    assert not fits("/read.php?t=#", *full("/read.php?t=5&view=print"))


def test_boards_and_threads_in_one_list_get_a_pattern_each():
    urls = full("/board/2/", "/thread/5/", "/thread/6/")
    assert patterns_of(urls, []) == ["/board/#/", "/thread/#/", "/thread/#/"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("/t/5", "/t/5?page=2"), ("/t/glue/", "/t/glue/page/2/"), ("/b?after=aWQ6", "/b?after=xZ9k")],
)
def test_pages_of_one_thread_are_kin(first, second):
    assert kinship(*full(first, second)) == 1


@pytest.mark.parametrize(("first", "second"), [("/r?t=5", "/r?t=6"), ("/t/glue/", "/t/saws/")])
def test_two_threads_are_not_kin(first, second):
    assert kinship(*full(first, second)) <= 0
