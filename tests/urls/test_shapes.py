import pytest

from forumspider_gui.urls.normal import normal_form
from forumspider_gui.urls.shapes import folders_of, shape_of


@pytest.mark.parametrize(
    ("address", "shape"),
    [
        ("/thread-12-1-3.html", "/thread-#-#-#.html"),
        (
            "/forum.php?tid=5&mod=viewthread&extra=page%3D1",
            "/forum.php?extra=*&mod=viewthread&tid=#",
        ),
        ("/index.php?topic=109.15", "/index.php?topic=#.#"),
        ("/t/which-glue/81", "/t/*/#"),
        ("/thread/81/print", "/thread/#/print"),
        ("/wiki/Apollo_11", "/wiki/*"),
        ("/wiki/鸟类", "/wiki/*"),
        ("/wiki/Category:Birds", "/wiki/Category:*"),
        ("/about", "/about"),
        ("/", "/"),
    ],
)
def test_an_address_has_a_shape_by_itself(address, shape):
    assert shape_of(normal_form(f"https://site.invalid{address}")) == shape


def test_the_folders_of_an_address_leave_out_the_whole_site():
    assert folders_of("site.invalid/a/b/c/?to=/d/e") == ["site.invalid/a/b/", "site.invalid/a/"]
