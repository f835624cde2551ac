"""Find which classes and ids a site's style sheets hide on a desktop screen."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import tinycss2

SCREEN_WIDTH = 1280
PIXELS_IN_EM = 16

_PLAIN_SELECTOR = re.compile(r"[a-z0-9]*([.#][\w-]+)")
_NAME = re.compile(r"[.#][\w-]+")
_WIDTH = re.compile(r"(min|max)-(?:device-)?width\s*:\s*([\d.]+)(px|r?em)")


@dataclass(frozen=True)
class Hiding:
    """Names are written as in a selector: `.class` or `#id`.

    This errs towards showing: a name counts as shown if any rule at all can display it,
    because text wrongly hidden is lost and text wrongly shown is only noise.
    """

    hidden: frozenset[str] = frozenset()
    shown: frozenset[str] = frozenset()

    def __or__(self, other: "Hiding") -> "Hiding":
        return Hiding(self.hidden | other.hidden, self.shown | other.shown)

    def hides(self, classes: str, identifier: str) -> bool:
        names = ["." + name for name in classes.split()] + ["#" + identifier]
        return not self.hidden.isdisjoint(names) and self.shown.isdisjoint(names)


@lru_cache(maxsize=32)  # a site repeats its inline sheets on each page
def read_style_sheet(css: str) -> Hiding:
    hidden: set[str] = set()
    shown: set[str] = set()
    for selectors, display in _display_rules(css) if "display" in css else ():
        for selector in selectors.split(","):
            if display != "none":
                subject = re.split(r"[\s>+~]+", selector.strip())[-1]
                shown.update(_NAME.findall(subject))
            elif plain := _PLAIN_SELECTOR.fullmatch(selector.strip()):
                hidden.add(plain[1])
    return Hiding(frozenset(hidden), frozenset(shown))


def _display_rules(css: str) -> Iterator[tuple[str, str]]:
    rules: list[Any] = tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True)
    while rules:
        rule = rules.pop()
        if rule.type == "at-rule" and rule.content:
            if rule.lower_at_keyword == "media" and on_screen(tinycss2.serialize(rule.prelude)):
                rules += tinycss2.parse_rule_list(rule.content, True, True)
        elif rule.type == "qualified-rule" and any(token == "display" for token in _idents(rule)):
            for declaration in tinycss2.parse_blocks_contents(rule.content, True, True):
                if declaration.type == "declaration" and declaration.lower_name == "display":
                    value = tinycss2.serialize(declaration.value).strip().lower()
                    yield tinycss2.serialize(rule.prelude), value


def _idents(rule: Any) -> Iterator[str]:
    return (token.lower_value for token in rule.content if token.type == "ident")


def on_screen(media: str) -> bool:
    """Whether a media query holds on a desktop screen. One that we cannot judge does not."""
    return any(_query_holds(query) for query in media.lower().split(","))


def _query_holds(query: str) -> bool:
    widths = _WIDTH.findall(query)
    if re.search(r"print|speech|\bnot\b", query) or len(widths) != query.count("("):
        return False
    for bound, number, unit in widths:
        if not re.fullmatch(r"\d*\.?\d+", number):
            return False
        pixels = float(number) * (1 if unit == "px" else PIXELS_IN_EM)
        if pixels > SCREEN_WIDTH if bound == "min" else pixels < SCREEN_WIDTH:
            return False
    return True
