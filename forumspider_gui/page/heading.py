"""What a page calls itself, and the trail that leads to it from the home page."""

import html
import re
from dataclasses import dataclass

from forumspider_gui.page.dom import BLOCK_GAPS, HEADINGS, Node, Page
from forumspider_gui.page.names import Cue
from forumspider_gui.page.noise import Noise
from forumspider_gui.page.soup import all_text
from forumspider_gui.page.text import letters
from forumspider_gui.urls.normal import split

LONGEST_TITLE = 400
LONGEST_TRAIL = 500

_TRAIL_NAME = Cue(r"crumb|linktree|navigate section|navbit|\b(trail|pathway|path)\b")
_ARROW = re.compile(r"[›»>→►▸▶❯/\\]+|->|::|-»")
_TITLE_NAME = Cue(r"subject|headline|(thread|topic|post|discussion|question|page|display) ?title")
_TITLE_PARTS = re.compile(r"\s[-–—|·•:»›]{1,2}\s|\s*[_|｜]\s*")
_PAGE_SUFFIX = re.compile(r"\s*[-–|(（:,]\s*(page|seite|第)\s*\d+.{0,10}$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Crumb:
    text: str
    url: str


def find_trail(page: Page) -> tuple[Node | None, list[Crumb]]:
    """The breadcrumbs' block and their links, from the home page down."""
    named = (
        node
        for node in page.nodes
        if 0 < node.size < LONGEST_TRAIL
        and (node.says(_TRAIL_NAME) or "crumb" in node.get("aria-label").lower())
    )
    first = next(named, None)
    if first is not None:
        # Some templates name only the single crumbs, or each of them is a list item.
        is_single = len(_crumbs(page, first)) < 2 and first.parent
        siblings = first.parent.children if first.parent else []
        if is_single and sum(sibling.says(_TRAIL_NAME) for sibling in siblings) > 1:
            first = first.parent or first
        return first, _crumbs(page, first)
    for index, text in enumerate(page.texts[1:-1], start=1):
        link = page.texts[index - 1].node.link
        if (
            link
            and not text.node.link
            and _ARROW.fullmatch(text.string.split()[0] if text.string.strip() else "")
        ):
            block = link.meets(text.node if " " in text.string else page.texts[index + 1].node)
            crumbs = _crumbs(page, block) if block.size < LONGEST_TRAIL else []
            is_menu = text.string[0] in "/\\" and any(
                "sort" in c.url or "login" in c.url for c in crumbs
            )
            if crumbs and not is_menu and not any(crumb.text.isdigit() for crumb in crumbs):
                return block, crumbs
    return None, []


def _crumbs(page: Page, block: Node) -> list[Crumb]:
    links = [node for node in page.inside(block) if node.link is node]
    return [Crumb(page.line_of(link), url) for link in links if (url := page.target(link))]


def window_title(page: Page) -> str:
    element = page.tree.find(".//title")
    return "" if element is None else html.unescape(all_text(element))


def find_title(page: Page, noise: Noise, trail: Node | None, link_text: str = "") -> str:
    """The page's own heading, without the site's name. `link_text` is what led to the page."""
    stated = [window_title(page), page.meta("og:title")]
    stated_letters = [letters(title) for title in stated if title]
    wanted = letters(link_text)
    cut_short = link_text.endswith(("...", "…"))
    site_name = letters(page.meta("og:site_name"))
    best, best_score = "", 0.0
    for node in page.nodes:
        is_heading = node.tag in HEADINGS
        has_own_text = node.size and page.texts[node.text_start].node is node
        if not (0 < node.size < LONGEST_TITLE and (is_heading or has_own_text)):
            continue
        for line in {page.line_of(node), page.texts[node.text_start].string}:
            core = letters(line)
            is_stated = any(core in title for title in stated_letters)
            if not core or not (is_stated or is_heading or core == wanted):
                continue
            score = 2.5 * is_stated + min(len(core), 60) / 30 * (is_stated or core == wanted)
            score += 4.0 * (
                bool(wanted) and (core.startswith(wanted) if cut_short else core == wanted)
            )
            score += _prominence(page, noise, trail, node) - 3.0 * (core == site_name)
            score += 1.0 * (core == letters(stated[1])) + 0.001 * len(line)
            score += 0.3 * any(title.startswith(core) for title in stated_letters)
            if score > best_score:
                best, best_score = line, score
    parts = _TITLE_PARTS.split(stated[1] or stated[0])
    return _PAGE_SUFFIX.sub("", best or link_text or max(parts, key=len)).strip()


def _prominence(page: Page, noise: Noise, trail: Node | None, node: Node) -> float:
    close = list(node.lineage(3))
    tags = {outer.tag for outer in close}
    score = 1.5 if "h1" in tags else 1.0 if "h2" in tags else 0.5 if tags & HEADINGS else 0.0
    score += 0.7 * any(outer.says(_TITLE_NAME) for outer in close)
    score += 0.2 * bool(tags & {"b", "strong"}) + 0.1 * (node.tag in BLOCK_GAPS)
    if trail and trail.holds(node):
        score += 0.5 if node.text_end == trail.text_end else -1.5
    elif noise.around(node):
        score -= 1.2
    link = page.texts[node.text_start].node.link
    target = page.target(link) if link else None
    if target and re.fullmatch(r"/(index\.\w+)?", split(target)[1]) and "=" not in split(target)[2]:
        score -= 2.0  # the site's name, leading home
    return score
