"""Find sums of money in a line of text."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from price_parser import Price

from forumspider_gui.page.products.currencies import SIGNS, THOUSANDTHS

# "R 5" is a price in rand, but "5 R" is none; and 元 or 円 never comes first.
_ONLY_BEFORE = {"R", "RM", "S/", "S/.", "Rp", "Rp.", "人民币"}
_ONLY_AFTER = {"元", "円", "원", "đ", "Ft", "р.", "美元", "欧元", "日元", "港元", "euro", "euros"}
_MULTIPLES = {"万": 10_000, "萬": 10_000, "亿": 100_000_000}
_LETTER = "A-Za-zÀ-ỹ"


def _any_of(signs: frozenset[str]) -> str:
    return "|".join(map(re.escape, sorted(signs, key=lambda sign: (-len(sign), sign))))


_BEFORE, _AFTER = _any_of(SIGNS - _ONLY_AFTER), _any_of(SIGNS - _ONLY_BEFORE)
_NUMBER = (
    r"(?>\d{1,3}(?:,\d\d){1,3},\d{3}(?:\.\d\d)?(?!\d)"  # lakhs and crores
    r"|[1-9]\d{0,2}(?:[ .,'’]\d{3}(?!\d)){1,4}(?:[.,]\d{1,3}(?!\d))?"
    r"|\d{1,12}(?:[.,]\d{1,4})?(?!\d))"
)
_NO_CENTS = r"(?:[.,:][-–—]{1,2})"
_SIGN_FIRST = (
    rf"(?:(?<![{_LETTER}])|(?=[$€£¥￥]))(?P<before>{_BEFORE}) ?(?P<first>{_NUMBER}|\.\d\d(?!\d))"
    rf"(?P<times>[万萬亿])?{_NO_CENTS}?(?: ?[元円])?(?! ?%)(?![A-Z]\d)"
    r"(?: ?(?P<code>USD|CAD|AUD|NZD|SGD|HKD|MXN|ARS|CLP|COP|TWD|JPY|CNY)\b(?! ?\d))?"
)
_SIGN_LAST = (
    rf"(?<![\d{_LETTER}])(?<!\d[.,])(?P<second>{_NUMBER})(?P<by>[万萬亿])?{_NO_CENTS}? ?"
    rf"(?P<after>{_AFTER})(?![{_LETTER}])(?!(?<=元)[旦素件宵气])"
    r"(?:(?<=€)(?P<cents>\d\d)(?![\d.,]))?"
    # In "Size 42 $10" the sign is the next number's.
    rf"(?!(?<=[$£¥￥€])\d)(?!(?<=[$£¥￥]) \d)(?!(?<=€) {_NUMBER}$)"
)
_MONEY = re.compile(f"{_SIGN_FIRST}|{_SIGN_LAST}")
_BARE = re.compile(rf"({_NUMBER}){_NO_CENTS}?")
_PLAIN_DECIMAL = re.compile(r"\d{1,12}(\.\d+)?")
# A quick test, since most of a page's texts hold no money.
MAY_HOLD_SIGN = re.compile(rf"[$€£¥￥元円]|(?<![{_LETTER}])(?:{_any_of(SIGNS)})(?![{_LETTER}])")
STARTS_WITH_SIGN = re.compile(rf"(?:{_AFTER})(?![{_LETTER}])(?! ?\d)")
ENDS_WITH_SIGN = re.compile(rf"(?<![\d{_LETTER}])(?<!\d )(?:{_BEFORE})$")


class Money(NamedTuple):
    amount: Decimal
    sign: str  # as written; "" if a style sheet draws it
    start: int
    end: int


def find_money(line: str) -> Iterator[Money]:
    for match in _MONEY.finditer(line):
        sign = match["code"] or match["before"] or match["after"]
        number = match["first"] or match["second"]
        multiple = _MULTIPLES.get(match["times"] or match["by"], 1)
        amount = _amount(number, has_thousandths=sign in THOUSANDTHS or multiple > 1)
        if amount is None or (sign == "R" and not re.search(r"[ .,]\d\d", match[0][1:])):
            continue  # R5 is a camera, and R 5.9 a film's rating
        if match["cents"]:
            amount += Decimal(match["cents"]).scaleb(-2)
        if multiple > 1:
            amount = (amount * multiple).quantize(Decimal(1))
        yield Money(amount, sign, *match.span())


def bare_money(line: str) -> Money | None:
    """A line that is a number and nothing else."""
    match = _BARE.fullmatch(line)
    amount = match and _amount(match[1])
    return None if amount is None else Money(amount, "", 0, len(line))


def stated_amount(stated: str) -> Decimal | None:
    """A price in markup, where a point should be the decimal point, and often is."""
    stated = " ".join(stated.split())
    if not _PLAIN_DECIMAL.fullmatch(stated):
        money = next(find_money(stated), None) or bare_money(stated)
        return money.amount if money else None
    amount = Decimal(stated)
    return round(amount, 2) if len(stated.partition(".")[2]) > 3 else amount


def _amount(number: str, *, has_thousandths: bool = False) -> Decimal | None:
    number = "0" * number.startswith(".") + re.sub("[ '’]", "", number)
    is_fraction = has_thousandths or number.startswith(("0.", "0,"))
    point = re.search(r"([.,])\d+$", number) if is_fraction else None
    return Price.fromstring(number, decimal_separator=point[1] if point else None).amount
