"""Cut a style sheet down to its `display` declarations before it is parsed.

Pages carry hundreds of kilobytes of CSS inline, and parsing all of it would take longer than the
whole rest of the reading.
"""

import re

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_DISPLAY = re.compile(r"(?<![\w-])display\s*:\s*[\w-]+")
_NAME = re.compile(r"[.#][\w-]+")


def display_rules(css: str) -> str:
    """The rules that hide something, and those that could show the same names again."""
    if "none" not in css:
        return ""
    rules: list[tuple[tuple[str, ...], str, str]] = []
    enclosing: list[str] = []
    for chunk in (_COMMENT.sub("", css) if "/*" in css else css).split("}"):
        *heads, body = chunk.split("{")
        if not heads:
            enclosing = enclosing[:-1]
            continue
        enclosing += [head.rpartition(";")[2] for head in heads[:-1]]
        if "display" in body and (found := _DISPLAY.findall(body)):
            rules.append((tuple(enclosing), heads[-1].rpartition(";")[2], found[-1]))
    kept = [
        (enclosing, part, display)
        for enclosing, selectors, display in rules
        for part in map(str.strip, selectors.split(","))
        if not display.endswith("none") or re.fullmatch(r"[a-z0-9]*[.#][\w-]+", part)
    ]
    hidden = {_NAME.findall(part)[0] for _, part, display in kept if display.endswith("none")}
    return "".join(
        "".join(head + "{" for head in heads) + f"{part}{{{display}}}" + "}" * len(heads)
        for heads, part, display in kept
        if hidden
        and (display.endswith("none") or heads or not hidden.isdisjoint(_NAME.findall(part)))
    )
