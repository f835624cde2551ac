import pytest

from forumspider_gui.page.products.ordering import Ordering, ordering_of
from tests.page.products.shops import shop_page

DISABLED = "<button disabled>Add to cart</button>"


@pytest.mark.parametrize(
    ("form", "ordering"),
    [
        ("<button>Add to cart</button>", Ordering.OPEN),
        (DISABLED, Ordering.SHUT),
        (f"<select><option>Red</option></select>{DISABLED}", Ordering.SHUT),
        ("<button>Add to wish list</button>", Ordering.SHUT),
        (f"<select><option value=''>Size</option></select>{DISABLED}", Ordering.UNCLEAR),
        (f"<input type=radio>S <input type=radio>M {DISABLED}", Ordering.UNCLEAR),
        ("<a class='btn' href='/design'>Configure</a>", Ordering.UNCLEAR),
    ],
)
def test_a_product_is_shut_only_if_nothing_could_order_it(form, ordering):
    assert ordering_of(shop_page(f"<p class='price'>$20.00</p>{form}")) is ordering
