"""Make a file name that every system allows out of any text."""

import re
import unicodedata

STEM_BYTES = 90  # with the folders above it, a path stays inside Windows' 260 characters

_FORBIDDEN = frozenset('<>:"/\\|?*')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)


def safe_stem(text: str, fallback: str) -> str:
    """No folder, no device, no hidden file, and nothing that reorders or steers a display."""
    letters = (
        " " if sign in _FORBIDDEN or unicodedata.category(sign)[0] in "CZ" else sign
        for sign in unicodedata.normalize("NFC", text[: 4 * STEM_BYTES])
    )
    stem = re.sub(r"\.{2,}", " ", "".join(letters))
    stem = " ".join(stem.split()).lstrip(" .-=+@~")
    stem = stem.encode()[:STEM_BYTES].decode(errors="ignore").rstrip(" .")
    return f"_{stem}" if _DEVICE.match(stem) else stem or fallback
