import pytest

from forumspider_gui.crawl.inspecting.stored import inspect_stored
from forumspider_gui.crawl.run import run
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.page.pointing.correction import Role
from forumspider_gui.store.facts import Sort, Sweep, Why
from forumspider_gui.store.reader import Reader
from tests.crawl.correcting.sites import NAMES, framed, shop

PRICES = [20, 30, 40, 50]
PRICE = "/item/0", "120.50", Role.PRICE
HISTORY = "SELECT * FROM observations"


@pytest.fixture
def misread(server, user):
    user.crawl(shop(server, PRICES), Sort.SHOP)
    assert user.column("products", "price") == ["20.00", "30.00", "40.00", "50.00"]


def test_a_corrected_price_outlasts_the_list_and_only_a_real_cut_is_news(server, user, misread):
    user.point(*PRICE)
    run(user.path, revisit=Sweep.LISTS)
    assert user.column("products", "price") == ["120.50", "130.50", "140.50", "150.50"]
    assert not user.table("changes")
    shop(server, [20, 25, 40, 50])
    run(user.path, revisit=Sweep.LISTS)
    assert [(c["old"], c["new"]) for c in user.table("changes")] == [("130.50", "125.50")]
    assert not user.rows(f"{HISTORY} WHERE price NOT LIKE '1__.50'")


def test_the_history_shows_no_jump_and_comes_back_whole(server, user, misread):
    shop(server, [20, 31, 40, 50])
    run(user.path, revisit=Sweep.FULL)
    held = user.table("products"), user.rows(HISTORY), user.table("changes")
    user.point(*PRICE)
    assert not user.rows(f"{HISTORY} WHERE price NOT LIKE '1__.50'")
    user.point("/item/0", "red", Role.COLUMN, "Colour")
    user.point("kettles", "Batch q", Role.COLUMN, "Batch")
    assert [c or "" for c in user.column("products", "my_Colour")] == ["red", "", "red", "red"]
    assert user.column("products", "my_Batch") == [f"Batch {letter}" for letter in "pqrs"]
    for _ in range(3):
        user.undo(0)
    assert (user.table("products"), user.rows(HISTORY), user.table("changes")) == held


def test_a_card_is_corrected_and_found(server, user, misread):
    user.point("kettles", "$37.00", Role.PRICE)
    assert user.rows("SELECT price FROM shelvings") == [(f"{p + 7}.00",) for p in PRICES]
    run(user.path, revisit=Sweep.LISTS)
    assert not user.table("changes")
    [(product_id,)] = user.rows("SELECT id FROM products WHERE name = 'Kettle Chiara'")
    with Reader(user.path) as reader:
        assert inspect_stored(reader, user.page_id("kettles"), product_id).focus.place == 3
    with pytest.raises(ForumSpiderError, match="No price could be found"):
        user.point("kettles", "Batch q", Role.PRICE)


def test_a_shop_that_was_read_as_nothing_is_rescued(server, user):
    rows = "".join(
        f'<tr><td><a href="/w.php?n={n}">Jug {name}</a></td><td>{n + 4} shells</td></tr>'
        for n, name in enumerate(NAMES)
    )
    server.pages["/wares.php"] = framed("Wares", f"<table>{rows}</table>")
    for n, name in enumerate(NAMES):
        page = framed(f"Jug {name}", f"<div><p>Thrown by hand.</p><b>{n + 14} shells</b></div>")
        server.pages[f"/w.php?n={n}"] = page
    assert user.crawl(server.origin + "/wares.php", Sort.SHOP).why is Why.FAILED
    with pytest.raises(ForumSpiderError, match="the list's products first"):
        user.point("wares.php", "5 shells", Role.PRICE)
    user.point("wares.php", "5 shells", Role.CARDS)
    user.point("wares.php", "5 shells", Role.PRICE)
    run(user.path)
    assert user.column("products", "price") == ["4", "5", "6", "7", "8"]
    user.point("n=2", "16 shells", Role.PRICE)
    run(user.path, revisit=Sweep.FULL)
    assert user.column("products", "price") == ["14", "15", "16", "17", "18"]
    assert not user.table("changes")
    for _ in range(3):
        user.undo()
    assert not user.table("products")
