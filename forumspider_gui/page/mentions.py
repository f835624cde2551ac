"""Find where a page mentions dates, and read each one with the help of its attributes."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from forumspider_gui.page.dates import (
    LARGEST_OFFSET,
    Clock,
    Written,
    find_dates,
    machine_moment,
    moment,
)
from forumspider_gui.page.dom import Gap, Node, Page
from forumspider_gui.page.names import Cue
from forumspider_gui.page.words import POST_NAME
from forumspider_gui.urls.remembering import remembered

PROSE_SIZE = 120  # a longer text is prose, and a date in it belongs to the story
SENTENCE_LENGTH = 10
LABEL_LENGTH = 40  # of the words before a date that may say what it is the date of
CLOCK_SLACK = timedelta(minutes=2)  # between a page's own clock and its reply's Date header
BYLINE_DEPTH = 4  # levels from a date up to its post; higher, a name may be the whole page's
CHINA = timedelta(hours=8)

_SENTENCE_END = re.compile(r"[。！？]|[a-z]{3}[.!?]$|[a-z]{5}[.!?] [A-Z]")

DATE_NAME = Cue(r"date|time|\b(posted|created|published|ago|age|when)\b")
_OTHER_DATE_WORDS = re.compile(
    r"\b(join(ed)?|regist\w+|since|edit(ed)?|modifi\w+|updated|last (seen|visit|repl|post by|activ"
    r"|online|login)\w*"
    r"|birth\w*|dabei|seit|bearbeit\w+|geändert|inscri\w+|depuis|iscritt\w+|регистр\w+"
    r"|current time|currently|time (is )?now|^gmt|^utc)\b"
    r"|注册(?!会员)|註冊(?!會員)|加入|编辑|編輯|修改|最后登录|最后由|最后回复|最後登錄|生日"
    r"|现在时间",
    re.IGNORECASE,
)
_OTHER_DATE_NAME = Cue(
    r"^(?!.*\b(post (time|date)|published))"
    r".*(join|regist|\bsince|\bedit(ed)?\b|lastedit|modif|\bupdated)"
)
_DATE_ATTRIBUTES = (
    "datetime", "data-datetime", "data-time", "data-timestamp", "data-date", "data-utc", "title",
    "data-original-title", "aria-label", "content",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Mention:
    node: Node  # the lowest that holds the whole date
    texts: range
    shown: str
    written: Written | None  # None if only an attribute, or only dateparser, can say
    is_side_date: bool  # of joining or editing, and so not of posting


@dataclass(frozen=True, slots=True)
class Dated:
    moment: datetime | None
    is_exact: bool = False  # it will read the same on any later day


class Mentions:
    def __init__(self, page: Page) -> None:
        self._page = page
        found = [mention for line in _dated_lines(page) for mention in _in_line(page, *line)]
        self.texts = {index for mention in found for index in mention.texts}
        found += list(_unread_date_elements(page, found, self.texts))
        self.all = sorted(found, key=lambda mention: mention.node.index)
        self._indexes = [mention.node.index for mention in self.all]

    def between(self, start: int, end: int) -> list[Mention]:
        """Those whose nodes lie in a range of node indexes."""
        return self.all[bisect_left(self._indexes, start) : bisect_left(self._indexes, end)]

    def posting(self, start: int, end: int) -> list[Mention]:
        """The same, less the dates of joining and editing."""
        return [mention for mention in self.between(start, end) if not mention.is_side_date]

    def any_in(self, node: Node) -> bool:
        return bool(self.between(node.index, node.end))

    def order_votes(self) -> Counter[bool]:
        """How many dates here prove that the day comes first, and how many that it does not."""
        dates = [mention.written for mention in self.all if mention.written]
        dates += [
            written
            for mention in self.all
            if mention.written and not mention.written.is_complete
            for _, _, written in find_dates(mention.node.get("title"))
        ]
        return Counter(date.day_first for date in dates if date.day_first is not None)

    def clock(self, now: datetime, day_first: bool | None, offset: timedelta | None) -> Clock:
        """`day_first` and `offset` are what the rest of the site has shown, if anything."""
        if votes := self.order_votes() if day_first is None else None:
            day_first = votes[True] > votes[False]
        if day_first is None:
            day_first = self._usual_order()
        # This page's own clock comes first, since zones change with the seasons.
        shown = self.shown_offset(now, day_first)
        usual = CHINA if self._page.language == "zh" else timedelta()
        return Clock(now, next(o for o in (shown, offset, usual) if o is not None), day_first)

    def _usual_order(self) -> bool:
        dotted = any(m.written and m.written.separator == "." for m in self.all)
        return dotted or self._page.language not in ("", "en", "en-us", "zh", "ja")

    def shown_offset(self, now: datetime, day_first: bool) -> timedelta | None:
        """Most forums print the time now, near the top or the foot. That gives their zone."""
        utc = Clock(now, day_first=day_first)
        in_order = sorted(self.all, key=lambda mention: mention.texts.start)
        for mention in (*in_order[-1:], *in_order[:1]):
            written = mention.written
            is_full = written and written.is_complete and written.at
            if written and is_full and self._may_be_clock(mention) and (at := moment(written, utc)):
                offset = timedelta(minutes=30 * round((at - utc.wall) / timedelta(minutes=30)))
                if abs(offset) <= LARGEST_OFFSET and abs(at - utc.wall - offset) <= CLOCK_SLACK:
                    return offset
        # No clock: but "today 14:00" rules out a zone in which it is only half past midnight.
        today = [m.written.at for m in self.all if m.written and m.written.days_back == 0]
        latest = max(filter(None, today), default=None)
        in_china = (Clock(now, CHINA).wall + CLOCK_SLACK).time()
        is_utc = latest and in_china < latest <= (utc.wall + CLOCK_SLACK).time()
        return timedelta() if is_utc and self._page.language == "zh" else None

    def _may_be_clock(self, mention: Mention) -> bool:
        """One recent post in eight lies a whole number of half hours back, as a far clock does."""
        node = mention.node
        has_like = any(other.node.keys == node.keys for other in self.all if other is not mention)
        is_in_post = node.is_within(POST_NAME, BYLINE_DEPTH)
        return not (node.link or has_like or is_in_post)

    def read(self, mention: Mention, clock: Clock) -> Dated:
        """An absolute date in an attribute wins over a relative or partial one in the text."""
        written = mention.written
        values = list(self._attribute_values(mention))
        for value in values:
            if exact := machine_moment(value):
                return Dated(exact, is_exact=True)
        if not (written and written.is_complete and written.at):
            for value in values:
                for _, _, fuller in find_dates(value[:PROSE_SIZE]):
                    if fuller.is_complete and (at := moment(fuller, clock)):
                        if written and written.at and not fuller.at:
                            at = datetime.combine(at, written.at)
                        return Dated(at, is_exact=True)
        if written is None:
            return Dated(_by_dateparser(mention.shown, self._page.language, clock))
        return Dated(moment(written, clock), written.is_complete)

    def _attribute_values(self, mention: Mention) -> Iterator[str]:
        nodes = [self._page.texts[index].node for index in mention.texts] or [mention.node]
        size = sum(node.size for node in nodes)
        # An ancestor speaks for the date only while it holds little else.
        close = [node for node in mention.node.lineage(3) if node.size <= size + LABEL_LENGTH]
        for node in dict.fromkeys((*nodes, *close)):
            if len(self.between(node.index, node.end)) <= 1:
                yield from _date_values(node)
        for outer in mention.node.lineage(2):
            if len(self.between(outer.index, outer.end)) == 1:
                for node in outer.children:
                    if not node.size and node.tag != "img" and not node.says(_OTHER_DATE_NAME):
                        yield from _date_values(node)


def _date_values(node: Node) -> list[str]:
    given = dict(node.element.items())
    return [given[name] for name in _DATE_ATTRIBUTES if given.get(name)] if given else []


def date_score(mention: Mention) -> float:
    """How much a date looks like one of posting."""
    written = mention.written
    has_time = written is None or written.at is not None or written.seconds_ago is not None
    is_named = any(node.tag == "time" or node.says(DATE_NAME) for node in mention.node.lineage(2))
    is_vague = written is not None and written.month is not None and written.day is None
    return 1 + 0.6 * has_time + 0.4 * is_named - 0.5 * is_vague


def _dated_lines(page: Page) -> Iterator[tuple[range, str]]:
    """The lines that have a date in them: the indexes of their texts, and their words."""
    start, line, space = 0, "", Gap.SPACE
    for index, text in enumerate(page.texts):
        is_break = text.size > PROSE_SIZE or text.is_picture
        if line and (is_break or text.gap > space):
            if find_dates(line):
                yield range(start, index), line
            line = ""
        if is_break:
            continue
        if not line:
            start, line = index, text.string
        elif text.gap or text.string[0].isalnum():
            line += " " + text.string  # style sheets set apart what the markup runs together
        else:
            line += text.string
    if find_dates(line):
        yield range(start, len(page.texts)), line


def _in_line(page: Page, indexes: range, line: str) -> Iterator[Mention]:
    starts, end = [], 0
    for text in page.texts[indexes.start : indexes.stop]:
        starts.append(line.index(text.string, end + bool(end and text.gap)))
        end = starts[-1] + len(text.string)
    found = find_dates(line)
    previous_end = 0
    for start, end, written in found:
        # In "Level 4" beside "Apr 19", the 4 is not the day: the next element is a date by itself.
        after = bisect_right(starts, start)
        border = next((place for place in starts[after : after + 1] if place < end), None)
        alone = find_dates(line[border : end + PROSE_SIZE]) if border and written.day else []
        if border and alone and alone[0][0] == 0 and alone[0][2].day:
            start, end, written = border, border + alone[0][1], alone[0][2]
        first = indexes.start + bisect_right(starts, start) - 1
        last = indexes.start + bisect_right(starts, end - 1) - 1
        node = page.texts[first].node.meets(page.texts[last].node)
        if written.bare and (len(found) > 1 or not _expects_date(node, len(line) - end + start)):
            continue
        # A byline may run on into a subject, but it starts with its date and gives the time.
        is_leading = written.at and start - starts[first - indexes.start] < SENTENCE_LENGTH
        if not is_leading and _is_in_sentence(page.texts[first].string, end - start):
            continue
        label = line[max(previous_end, start - LABEL_LENGTH) : start]
        is_side_date = _is_side_date(node, label if start else _label_above(page, first))
        previous_end = end
        yield Mention(node, range(first, last + 1), line[start:end].strip(), written, is_side_date)


def _is_in_sentence(string: str, date_length: int) -> bool:
    """Such a date belongs to what someone wrote."""
    return len(string) - date_length > SENTENCE_LENGTH and _SENTENCE_END.search(string) is not None


def _label_above(page: Page, index: int) -> str:
    """A label in an element of its own, as in <dt>Joined</dt><dd>May 2020</dd>."""
    if not index or (text := page.texts[index - 1]).size > LABEL_LENGTH:
        return ""
    labels = text.node.tag in ("dt", "th", "label") or text.string.endswith((":", "："))
    return text.string if labels else ""


def _is_side_date(node: Node, label: str) -> bool:
    if any(outer.says(_OTHER_DATE_NAME) for outer in node.lineage(2) if outer.size < PROSE_SIZE):
        return True
    return _labels_side_date(label)


@remembered
def _labels_side_date(label: str) -> bool:
    is_posting = re.search(r"posted|发表|發表|\bre:", label, re.IGNORECASE)
    return bool(_OTHER_DATE_WORDS.search(label)) and not is_posting


def _expects_date(node: Node, other_length: int) -> bool:
    if any(outer.tag == "time" or outer.says(DATE_NAME) for outer in node.lineage(2)):
        return node.size < PROSE_SIZE
    return not other_length and bool(find_dates(node.get("title")))


def _unread_date_elements(page: Page, found: list[Mention], read: set[int]) -> Iterator[Mention]:
    """Elements that are marked as dates, and are empty or in words that we do not know."""
    bylines = {node for mention in found for node in mention.node.lineage(2)}
    for node in page.named(DATE_NAME, or_tagged=("time",)):
        if node.size > LABEL_LENGTH:
            continue
        texts = range(node.text_start, node.text_end)
        if not read.isdisjoint(texts) or (node.unseen and node.tag != "meta"):
            continue
        if not node.size and node.parent in bylines:
            continue  # it speaks for the date beside it
        shown = page.line_of(node)
        values = _date_values(node)
        in_attribute = any(machine_moment(v) or find_dates(v[:PROSE_SIZE]) for v in values)
        is_foreign = not node.children and re.search(r"\d.*[^\W\d]{3}|[^\W\d]{3}.*\d", shown)
        if in_attribute or (is_foreign and page.language[:2] not in ("", "en", "zh")):
            read.update(texts)
            is_labelled = node.text_start and node.text_start - 1 not in read
            before = page.texts[node.text_start - 1].string[-LABEL_LENGTH:] if is_labelled else ""
            yield Mention(node, texts, shown, None, _is_side_date(node, before))


def _by_dateparser(shown: str, language: str, clock: Clock) -> datetime | None:
    import dateparser  # half a second to load, so only for languages that our own forms lack

    try:
        found = dateparser.parse(
            shown,
            languages=[language.partition("-")[0]],
            settings={"RELATIVE_BASE": clock.wall, "PREFER_DATES_FROM": "past", "TIMEZONE": "UTC"},
        )
    except (ValueError, OverflowError):  # a language that it does not know either
        return None
    return found and (found.astimezone(UTC) if found.tzinfo else found).replace(microsecond=0)
