"""VIPS: split a page at its heaviest separators until every block is coherent enough."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from itertools import pairwise

from forumspider_gui.page.blocks.block import Block, Separator
from forumspider_gui.page.blocks.coherence import LEAST, LINE, MOST, REGION, Rater
from forumspider_gui.page.blocks.cues import Cues, around
from forumspider_gui.page.blocks.findings import Findings
from forumspider_gui.page.blocks.labels import Labeller
from forumspider_gui.page.blocks.markup import MarkupCues
from forumspider_gui.page.blocks.pieces import Piece, element_piece, joined
from forumspider_gui.page.maintext import main_texts
from forumspider_gui.page.reading import Reading

PERMITTED = 6  # regions and noise blocks are whole; at 7 a region parts into its records


@dataclass(slots=True, eq=False, repr=False)
class _Draft:
    piece: Piece
    coherence: int
    floor: int  # the coherence of the nearest block around it that a rule settled, or 0
    children: list["_Draft"] = field(default_factory=list)
    separators: Sequence[Separator] = ()


def segment(
    reading: Reading,
    permitted: int = PERMITTED,
    *,
    cues: Cues | None = None,
    main: Set[int] | None = None,
) -> Block:
    """The page's root block. A block less coherent than `permitted` (1 to 10) is split.

    `cues` come from the markup and the known style sheets, unless a browser's are given.
    `main` is `main_texts(reading)`, for a caller that has it already.
    """
    if not LEAST <= permitted <= MOST:
        raise ValueError(f"The permitted coherence is {LEAST} to {MOST}, not {permitted}.")
    page = reading.page
    cues = cues or MarkupCues(page, reading.survey.known.sheets)
    findings = Findings(reading, main_texts(reading) if main is None else main)
    rater = Rater(page, findings, cues)
    whole = element_piece(page.root)
    drafts = [_Draft(whole, rater.degree(whole) if page.texts else LINE, 0)]
    for draft in drafts:  # the list grows as blocks are split
        if draft.coherence < permitted:
            _split(draft, rater)
            drafts += draft.children
    return _finished(drafts, Labeller(reading, findings), cues)


def _split(draft: _Draft, rater: Rater) -> None:
    piece = draft.piece
    is_settled = piece in rater.settled
    while len(parts := rater.parts(piece)) == 1:
        piece, is_settled = parts[0], True
    if not parts:
        draft.coherence = LINE
        return
    joints = [0] * (len(parts) - 1) if piece.repeats else rater.joints(parts)
    weakest = min(joints)
    cuts = [place for place, joint in enumerate(joints, start=1) if joint == weakest]
    floor = draft.coherence if is_settled else draft.floor
    for start, end in pairwise([0, *cuts, len(parts)]):
        run = parts[start:end]
        own = min(joints[start : end - 1]) if len(run) > 1 else rater.degree(run[0])
        coherence = max(_raised(own, floor), draft.coherence)
        draft.children.append(_Draft(joined(run, piece.holder), coherence, floor))
    draft.separators = [rater.separator(parts[cut - 1], parts[cut]) for cut in cuts]


def _raised(own: int, floor: int) -> int:
    """Inside a block that a rule kept whole, the next degree shows the blocks that it holds."""
    if not floor or own == LINE:
        return own
    return floor if own <= REGION else min(max(own, floor + 1), LINE - 1)


def _finished(drafts: Sequence[_Draft], labeller: Labeller, cues: Cues) -> Block:
    blocks: dict[_Draft, Block] = {}
    for draft in reversed(drafts):  # children before their parents
        piece = draft.piece
        texts = range(piece.start, piece.end)
        holder = piece.nodes[0] if piece.is_element else piece.holder
        children = tuple([blocks.pop(child) for child in draft.children])
        box = (
            around([child.box for child in children]) if children else cues.box(piece.nodes, texts)
        )
        label, reason = (None, "") if children else labeller.judge(texts)
        separators = tuple(draft.separators)
        blocks[draft] = Block(
            piece.nodes, holder, texts, draft.coherence, box, children, separators, label, reason
        )
    return blocks[drafts[0]]
