"""Check a bar code's number."""

import re


def valid_gtin(code: str) -> str:
    """The digits of an EAN, a UPC or an ISBN-13, or "" if its check digit is wrong."""
    digits = re.sub(r"[\s-]", "", code)
    if not re.fullmatch(r"[0-9]{8}|[0-9]{12,14}", digits) or not digits.strip("0"):
        return ""
    total = sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits[::-1]))
    return "" if total % 10 else digits
