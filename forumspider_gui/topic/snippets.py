"""Show why a page matched: the keywords that it has, and a passage with them marked."""

from collections.abc import Sequence

from forumspider_gui.topic.gist import Gist
from forumspider_gui.topic.keywords import Keywords
from forumspider_gui.topic.words import Span, is_han

SEARCHED = 20_000  # characters
WIDTH, LEAD_IN = 260, 50  # of the passage, and before its first keyword; half as many in Chinese


def matched(keywords: Keywords, gist: Gist) -> list[str]:
    """As the user typed them, most frequent first."""
    counts = {
        keyword.typed: min(gist.weighted.get(part, 0) for part in keyword.parts)
        for keyword in keywords.sought
    }
    return sorted(filter(counts.get, counts), key=lambda typed: -counts[typed])


def snippet(keywords: Keywords, content: str) -> list[tuple[str, bool]]:
    """The passage with most different keywords, in pieces, each with whether it is one."""
    text = " ".join(content[:SEARCHED].split())
    scale = 2 if len(text.encode()) > 2 * len(text) else 1
    width, hits = WIDTH // scale, _hits(keywords, text)

    def variety(first: int) -> int:
        near = hits[first : first + 20]
        return len({term for _, end, term in near if end < hits[first][0] + width - LEAD_IN})

    best = hits[max(range(len(hits)), key=variety)][0] if hits else 0
    start = _word_edge(text, best - LEAD_IN // scale, best)
    stop = _word_edge(text, start + width, len(text))
    pieces, at = [("…" * (start > 0), False)], start
    for begin, end, _ in hits:
        if at <= begin and end <= stop:
            pieces += [(text[at:begin], False), (text[begin:end], True)]
            at = end
    pieces.append((text[at:stop].rstrip() + "…" * (stop < len(text)), False))
    return [piece for piece in pieces if piece[0]]


def _hits(keywords: Keywords, text: str) -> Sequence[Span]:
    words = set(keywords.words)
    within = list(filter(is_han, keywords.words))
    hits = []
    for start, end, term in keywords.splitter.spans(text) if words else ():
        if term in words:
            hits.append((start, end, term))
        elif inner := next((word for word in within if word in term), None):
            place = start + term.index(inner)
            hits.append((place, place + len(inner), inner))
    return hits


def _word_edge(text: str, place: int, limit: int) -> int:
    if place <= 0 or place >= limit:
        return min(max(place, 0), limit)
    space = text.find(" ", place, min(place + 20, limit))
    return space + 1 if space >= 0 else place
