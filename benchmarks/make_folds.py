"""Write resources/words/folds.txt: what each character counts as in a search.

    python benchmarks/make_folds.py

A crawl's index is made with this table and can only be edited with the same one. So the table is
shipped, where Python's and OpenCC's own change with their versions, and a new table needs a
migration that builds the index again.
"""

import re
import string
import sys
import unicodedata

import opencc

from forumspider_gui.about import resource

CONVERTERS = [opencc.OpenCC(name) for name in ("t2s", "tw2s", "hk2s")]
ALIKE = {
    **dict.fromkeys("‘’ʼ", "'"),
    **dict.fromkeys("“”„«»「」『』", '"'),
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict(zip("øłđıς", "oldiσ", strict=True)),
}
ACCENTS = "\u0300-\u036f"
UNSEEN = re.compile(f"[{ACCENTS}\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe00-\ufe0f\ufeff]")
# Full-width marks are letters to FTS5's ascii tokenizer, and mean nothing in its queries.
WIDE = {ord(mark): ord(mark) + 0xFEE0 for mark in string.punctuation}


def step(character: str) -> str:
    if UNSEEN.match(character):
        return ""
    if character.isspace() or unicodedata.category(character) == "Cc":
        return " "
    if unicodedata.name(character, "").startswith("CJK UNIFIED"):
        simple = (converter.convert(character) for converter in CONVERTERS)
        return next((each for each in simple if each != character), character)
    apart = unicodedata.normalize("NFKD", ALIKE.get(character, character).casefold())
    # Only Latin letters lose their accents: й is not и.
    return unicodedata.normalize("NFC", re.sub(f"(?<=[A-Za-z])[{ACCENTS}]+", "", apart))


def folded(character: str) -> str:
    """Steps may go round in a ring of variants, whose lowest then stands for them all."""
    seen = [character]
    while (following := "".join(map(step, seen[-1]))) not in seen:
        seen.append(following)
    return min(seen[seen.index(following) :]).translate(WIDE)


def main() -> None:
    lines = []
    for code in range(sys.maxunicode + 1):
        character = chr(code)
        if unicodedata.category(character) in ("Cn", "Co", "Cs"):
            continue
        if (result := folded(character)) != character:
            lines.append(f"{code:x}={result}\n")
    resource("words", "folds.txt").write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
