"""Choose the column that holds what people wrote, and split a body into its parts."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate

from forumspider_gui.page.dates import find_dates
from forumspider_gui.page.dom import BLOCK_GAPS, HEADINGS, Gap, Node, Page
from forumspider_gui.page.fields import Column
from forumspider_gui.page.names import Cue
from forumspider_gui.page.quotes import Quote, split_quotes
from forumspider_gui.page.regions import Record
from forumspider_gui.page.text import letters, plain_text, span
from forumspider_gui.page.words import BODY_NAME
from forumspider_gui.urls.remembering import remembered

LINK_WEIGHT = 0.2  # people do post bare links, but most link text in a record is the template's
COUNTER_WEIGHT = 0.15  # of "Posts: 45", which changes only in its number
TEMPLATE_SHARE = 0.6  # of the records: a text in the same place in so many is the template's
LABELLED_LENGTH = 40
NOTE_SIZE = 200

_TEXT_NAME = Cue(r"\b(body|content|message|msg|txt|post|comment|con|cont)\b")
SIGNATURE_NAME = Cue(
    r"^(?!.*\b(has|with|no) sig).*(signat|\b(sig|sign|postsig|usersig)\b(?! (in|up|out)))"
)
_PANEL_NAME = Cue(
    r"profile|user ?(info|details|panel|stats)|author|poster|\bmeta\b|\b(tags|thanks|likes)\b"
    r"|pagina|pager"
)
_EXTRA_NAME = Cue(r"\b(attachments|attach ?box|reactions|thanks)\b")
_NOTE_NAME = Cue(
    r"\b(edited|lastedit|last edit|post ?edit|edit (note|reason|info)|modified|pstatus|reactions?"
    r"|share|ads?|adsbygoogle|advert\w*|toolbar|actions|buttons|controls|tooltip)\b"
)
_EDIT_NOTE = re.compile(
    r"(?=.*\d)\W*((last )?(edit(ed)?|modified)( by|:| on)|"
    r"this (post|message|reply|topic|comment) (was|has been) (last )?(edited|modified)"
    r"|zuletzt (bearbeitet|geändert)|dernière (modification|édition)|本帖最([后後]由|近评分)"
    r"|最后编辑|[此本][帖贴]子?(已经?)?被.*编辑)",
    re.IGNORECASE,
)
_EDITED_BY = re.compile(r"\W*(?:last )?(?:edited|modified) (.{4,40}?) by \S", re.IGNORECASE)
_PARAGRAPHS = ("p", "blockquote", "pre", "ul", "ol")
_CONTROL = re.compile(r"reply|quote|report|permalink|回复|引用|举报", re.IGNORECASE)
_SIGNATURE_RULE = re.compile(r"_{15,20}|-{15,20}|^--$", re.MULTILINE)
_SIGNATURE_PICTURE = re.compile(r"\bsig(n|nature)?_?(line|sep|bar)?\.(gif|png)", re.IGNORECASE)
_LABEL = re.compile(r"[^\W\d]{2,12}[:：]")
_DIGITS = re.compile(r"\d+")


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    quotes: tuple[Quote, ...]
    signature: str


class Weights:
    """How much of each text in a set of records is somebody's writing, and how much is template."""

    def __init__(self, page: Page, records: Sequence[Record], labels: Collection[int]) -> None:
        """`labels` are the indexes of the texts that give authors and dates."""
        self._first = records[0].texts.start
        last = records[-1].texts.stop
        placed = [
            {index: (page.texts[index].node.keys[0], page.texts[index].string) for index in r.texts}
            for r in records
        ]
        same = Counter(text for texts in placed for text in set(texts.values()))
        alike = Counter(form for texts in placed for form in set(map(_form, texts.values())))
        most = max(2, TEMPLATE_SHARE * len(records))
        written, template = [0.0] * (last - self._first), [0.0] * (last - self._first)
        self.template_texts: set[int] = set()
        for record, texts in zip(records, placed, strict=True):
            extras = [n for n in page.nodes[record.start + 1 : record.end] if n.says(_EXTRA_NAME)]
            extras = [node for node in extras if body_name_score(node) < 1]
            signed = {index for node in signatures(page, record) + extras for index in span(node)}
            for index, entry in texts.items():
                text = page.texts[index]
                if index in labels or index in signed or same[entry] >= most:
                    template[index - self._first] = 1
                    self.template_texts.update([index] * (same[entry] >= most))
                elif alike[_form(entry)] >= most:
                    written[index - self._first] = COUNTER_WEIGHT * text.size
                    template[index - self._first] = 0.5
                else:
                    weight = LINK_WEIGHT if text.node.link else 1
                    written[index - self._first] = weight * text.size / same[entry]
        self._written = [0.0, *accumulate(written)]
        self._template = [0.0, *accumulate(template)]

    def written(self, texts: range) -> float:
        return self._written[texts.stop - self._first] - self._written[texts.start - self._first]

    def template(self, texts: range) -> float:
        return self._template[texts.stop - self._first] - self._template[texts.start - self._first]


def _form(entry: tuple[int, str]) -> tuple[int, str]:
    key, string = entry
    return entry if len(string) > LABELLED_LENGTH else (key, _steady_part(string))


@remembered
def _steady_part(string: str) -> str:
    label = _LABEL.match(string)  # "From: Leeds"
    return label[0] if label else _DIGITS.sub("", string)


def body_name_score(node: Node) -> float:
    """1 if a node is named as a post's text, 0.5 if it may be, and -1 if as something else."""
    return _name_score(node.words)


@remembered
def _name_score(words: str) -> float:
    is_body = BODY_NAME.found_in(words)
    if SIGNATURE_NAME.found_in(words) or (_PANEL_NAME.found_in(words) and not is_body):
        return -1
    return 1 if is_body else 0.5 if _TEXT_NAME.found_in(words) else 0


def body_score(
    column: Column, records: Sequence[Record], weights: Weights, labels: Sequence[Sequence[Node]]
) -> float:
    """High for the tightest column that holds the writing, and not the author or the date."""
    total = 0.0
    for node, record, label_nodes in zip(column.nodes, records, labels, strict=True):
        if node is None:
            continue
        texts = span(node)
        # A long post says more about where the writing is than a short one.
        total += (weights.written(texts) + 1) / (weights.written(record.texts) + 5)
        total -= 0.35 * sum(map(node.holds, label_nodes))
        total -= 0.1 * min(weights.template(texts), 3)
        total += 0.25 * body_name_score(node) + 0.002 * (node.depth - record.nodes[0].depth)
        is_part = node.tag in ("p", "li", "ul", "pre", *HEADINGS) or node.tag not in BLOCK_GAPS
        total -= (0.05 if node.label else 0.2) * is_part + 0.3 * (node.tag == "tr")
    return total / len(records)


def with_paragraphs(body: Node, record: Record) -> tuple[Node, set[int]]:
    """Paragraphs may stand loose among the byline and the buttons, with no block of their own.

    Gives the node that holds them all, and its texts that lie before or after them.
    """
    if body.tag != "p" or body.label or body.parent is None:
        return body, set()
    siblings = record.nodes if body in record.nodes else body.parent.children
    parts = [node for node in siblings if node.tag in _PARAGRAPHS and not node.label]
    if len(parts) == 1:
        return body, set()
    inside = range(parts[0].text_start, parts[-1].text_end)
    return body.parent, set(span(body.parent)).difference(inside)


def signatures(page: Page, record: Record) -> list[Node]:
    nodes = page.nodes[record.start + 1 : record.end]
    return [n for n in nodes if n.size and (n.words or n.tag == "div") and _is_signature(n)]


def _is_signature(node: Node) -> bool:
    """Where classes only give the style, a block's job may be named in an attribute for scripts."""
    return SIGNATURE_NAME.found_in(node.words) or (
        node.tag == "div" and "signature" in node.element.get("data-role", "").lower()
    )


def words_of(
    page: Page, body: Node, record: Record, *, title: str, not_words: Collection[int]
) -> Words:
    """`not_words` are texts that the caller knows to be the author, the date or the template's."""
    quotes, left_out = split_quotes(page, body)
    signed = {
        index
        for node in signatures(page, record)
        if not node.holds(body) and node.text_start not in left_out
        for index in span(node)
    }
    signed = signed or under_rule(page, body, record)
    left_out |= signed | set(not_words) | _notes(page, body, title)
    rest = set(record.texts) - signed if signed else ()
    signature = plain_text(page, record.texts.start, record.texts.stop, rest) if signed else ""
    return Words(
        plain_text(page, body.text_start, body.text_end, left_out),
        tuple(quotes),
        _SIGNATURE_RULE.sub("", signature, count=1).strip(),
    )


def under_rule(page: Page, body: Node, record: Record) -> set[int]:
    """The texts of a signature that has no class of its own."""
    return _under_typed_rule(page, body, record) or _under_drawn_rule(page, body)


def _under_typed_rule(page: Page, body: Node, record: Record) -> set[int]:
    """What follows the line that old templates draw."""
    for index in reversed(range(body.text_start + 1, record.texts.stop)):
        text = page.texts[index]
        if (
            text.string[0] in "_-"
            and text.gap >= Gap.LINE
            and _SIGNATURE_RULE.fullmatch(text.string)
        ):
            block = next(node for node in text.node.lineage() if node.tag in BLOCK_GAPS)
            if not body.holds(block):
                return set(range(index, block.text_end))
            # Inside the body the writer may have drawn it, and then much more tends to follow.
            below = range(index, body.text_end)
            is_short = len(below) > 1 and sum(page.texts[n].size for n in below) < NOTE_SIZE
            is_drawn = text.string.startswith("---") and block.text_start != index
            return set(below) if is_short and not is_drawn else set()
    return set()


def _under_drawn_rule(page: Page, body: Node) -> set[int]:
    """The same line as a picture, or as an <hr> cut shorter than a writer can cut one."""
    for node in reversed(page.inside(body)):
        is_rule = node.tag == "hr" and node.get("width") not in ("", "100%")
        if is_rule or (node.tag == "img" and _SIGNATURE_PICTURE.search(node.get("src"))):
            below = range(node.text_start, body.text_end)
            is_short = sum(page.texts[index].size for index in below) < NOTE_SIZE
            return set(below) if is_short and below.start > body.text_start else set()
    return set()


def _is_subject(page: Page, node: Node, body: Node, title: str) -> bool:
    if node.text_start != body.text_start or not title:
        return False
    if node.tag in HEADINGS:
        return letters(page.line_of(node)).endswith(letters(title))
    is_line = node.tag in ("b", "strong") and page.texts[node.text_end].gap >= Gap.LINE
    return is_line and letters(page.line_of(node)) == letters(title)


def _is_edit_note(line: str) -> bool:
    """In "Edited 3 May by Ann" only the date tells the site's words from a writer's."""
    edited = _EDITED_BY.match(line)
    is_dated = edited and any(start == 0 for start, _, _ in find_dates(edited[1]))
    return bool(is_dated or _EDIT_NOTE.match(line))


def _notes(page: Page, body: Node, title: str) -> set[int]:
    """What the site adds inside a body: the subject, an edit note, buttons."""
    notes: set[int] = set()
    for node in page.inside(body)[1:]:
        if not 0 < node.size < min(NOTE_SIZE, body.size):
            continue
        first = page.texts[node.text_start]
        starts_line = first.gap >= Gap.LINE or node.text_start == body.text_start
        if (
            node.tag == "button"
            or node.says(_NOTE_NAME)
            or (starts_line and node.link is node and _CONTROL.fullmatch(first.string))
            or (starts_line and _is_edit_note(page.line_of(node)) and node.tag != "p")
            or _is_subject(page, node, body, title)
        ):
            notes.update(span(node))
    return notes
