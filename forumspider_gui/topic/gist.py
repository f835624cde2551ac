"""A page as a topic crawl sees it: its words by their places, and its links in their setting."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto


class Zone(Enum):
    TITLE = auto()
    HEADING = auto()  # h1
    SUBHEADING = auto()  # h2 and h3
    META = auto()  # the keywords and description that the page declares
    BOLD = auto()
    BODY = auto()
    OUTSIDE = auto()  # of the content blocks


@dataclass(frozen=True, slots=True)
class Passage:
    """A run of text in one zone. A link's text is a passage of its own."""

    text: str
    zone: Zone
    starts_block: bool = False  # a link's context ends at such a break
    starts_line: bool = False


@dataclass(frozen=True, slots=True)
class Anchor:
    url: str
    text: str
    passages: range  # empty for a picture or a hidden link
    is_noise: bool  # in a menu, a footer, an advertisement or the like


@dataclass(frozen=True, slots=True)
class Lead:
    """One page's link to another."""

    url: str
    text: str  # neither this nor the address is remembered: the frontier has them
    anchor: Sequence[str]  # terms, as are the next two
    name: Sequence[str]  # of the anchor and the address together
    context: Sequence[str]  # on either side of the anchor
    place: int  # words of content before it
    is_noise: bool


@dataclass(frozen=True, slots=True)
class Gist:
    title: Mapping[str, int]  # counts of terms, as are the next two
    opening: Mapping[str, int]
    body: Mapping[str, int]
    weighted: Mapping[str, float]  # counts weighted by position and tag
    leads: Sequence[Lead]

    @classmethod
    def of_links(cls, anchors: Sequence[Anchor]) -> "Gist":
        leads = [Lead(each.url, each.text, (), (), (), 0, each.is_noise) for each in anchors]
        return cls({}, {}, {}, {}, leads)


@dataclass
class Visit:
    """What is remembered of a page that has been read."""

    id: int  # of its link
    turn: int  # how many pages were read before it
    group: str  # its host and the pattern of its address
    terms: Mapping[str, float]  # TF-IDF, at length 1
    heading: Mapping[str, float]  # the same, of its title alone
    opening: Mapping[str, float]  # and of its first words
    stressed: Mapping[str, float]  # its chief terms, without the damping of their counts
    cosine: float  # with the keywords, on plain counts
    score: float  # as the user sees it
    leads: Sequence[tuple[int, str, Lead]]  # each with its link's id and its address's group
    vote: int = 0
    is_ruled_out: bool = False  # by an excluded word, or the lack of a required one
    inherited: float = 0.0  # Shark-Search's score from its ancestors
    misses: int = 0  # off-topic pages in a row that end with this one
    chosen_by: Sequence[float] = ()  # the features that its link had when it was taken
