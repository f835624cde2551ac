"""The methods note: where an export's rows came from, how and when, and what they lack."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice

from forumspider_gui.about import NAME, VERSION
from forumspider_gui.export.fields import visible
from forumspider_gui.export.source import Source
from forumspider_gui.export.words import Words
from forumspider_gui.store import clock
from forumspider_gui.store.access import Footings
from forumspider_gui.store.facts import Facts, Sort
from forumspider_gui.store.reader import summarise
from forumspider_gui.topic.aim import Aim
from forumspider_gui.urls.normal import public_form

NAMED_GAPS = 100  # the note is to be read; the window lists them all
NAMED_FILE_REASONS = 10

Line = tuple[str, str]


@dataclass(frozen=True)
class Section:
    title: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Note:
    title: str
    short_title: str
    sections: tuple[Section, ...]
    colon: str

    def text(self) -> str:
        lines = [self.title]
        for section in self.sections:
            lines += ["", section.title]
            lines += [f"  {name}{self.colon}{value}" for name, value in section.lines]
        return "".join(visible(line).replace("\n", "\n      ") + "\n" for line in lines)


def methods_note(source: Source, format: str, rows: int, say: Words) -> Note:
    parts = {
        "note_export": _export(source, format, rows, say),
        "note_selection": _selection(source, say),
        "note_crawl": _crawl(source, say),
        "note_counts": _counts(source, say),
        "note_gaps": _gaps(source, say),
    }
    sections = [
        Section(say(key), tuple(line for line in lines if line[1])) for key, lines in parts.items()
    ]
    shown = tuple(section for section in sections if section.lines)
    return Note(say("note_title", name=source.name), say("note_sheet"), shown, say("colon"))


def _export(source: Source, format: str, rows: int, say: Words) -> Iterator[Line]:
    yield say("program"), f"{NAME} {VERSION}"
    yield say("exported_at"), _moment(clock.moment().isoformat())
    yield say("table"), f"{source.table} ({format})"
    yield say({"warc": "records", "txt": "posts", "html": "posts"}.get(format, "rows")), f"{rows:,}"
    if source.mask:
        yield say("pseudonyms"), say("pseudonyms_note")
    if format == "warc":
        yield say("headers"), say("headers_note")
    elif source.table in ("posts", "threads"):
        yield say("dates"), say("dates_note")


def _selection(source: Source, say: Words) -> Iterator[Line]:
    for name, value in source.crawl.selection.describe():
        if name in ("Stock", "Whole threads"):
            value = say.named(value)
        elif name == "Author" and source.mask:
            value = source.mask.name(value)
        elif name in ("Search", "Board"):
            value = _typed(source, value)
        yield say.named(name), value


def _crawl(source: Source, say: Words) -> Iterator[Line]:
    facts = source.crawl.part(Facts)
    settings, ending = facts.settings(), facts.ending()
    first, last = source.crawl.archive.fetch_times()
    yield say("seeds"), "\n".join(source.text(public_form(seed)) for seed in settings.seeds)
    yield say("mode"), say(f"mode_{settings.mode}")
    yield say("first_fetch"), _moment(first)
    yield say("last_fetch"), _moment(last)
    for name in ("keywords", "required", "excluded"):
        yield say(name), ", ".join(_typed(source, word) for word in getattr(settings, name))
    yield say("since"), settings.since or ""
    yield say("until"), settings.until or ""
    if settings.likely_titles_only:
        yield say("threads_opened"), say("likely_titles")
    if settings.mode is Sort.TOPIC:
        aim = facts.load(Aim)
        yield say("strategy"), aim.strategy
        yield say("scope"), say(f"scope_{aim.scope}")
        yield say("relevant_if"), f"{aim.measure} ≥ {aim.threshold:g}"
    yield say("delay"), say("seconds", seconds=f"{settings.delay:g}")
    yield "robots.txt", say("robots_obeyed" if settings.obey_robots else "robots_lifted")
    yield say("signed_in"), ", ".join(map(source.text, facts.load(Footings).signed_in))
    yield say("scripts"), say(f"scripts_{settings.scripts}")
    if settings.mode is Sort.FORUM:
        limits = say("files_limits", one=settings.file_mb, all=settings.all_files_mb)
        yield say("files"), limits if settings.files else say("files_off")
    yield say("last_run"), source.text(say.told(ending.message)) if ending else say("unfinished")


def _counts(source: Source, say: Words) -> Iterator[Line]:
    from forumspider_gui.store.completeness import completeness  # loads lxml, which --help spares

    summary, found = source.crawl.part(summarise), source.crawl.part(completeness)
    if summary.posts:
        yield say("threads"), f"{summary.threads:,}"
        yield say("posts"), f"{summary.posts:,}"
    if found.stated is not None:
        yield say("against_site"), say(f"{found.unit}_of", held=found.held, stated=found.stated)
    elif summary.settings.mode is not Sort.TOPIC:
        yield say("against_site"), say("nothing_stated")
    counts = {"done": summary.done, "failed": summary.failed, "queued": summary.queued}
    yield say("addresses"), say("address_counts", **counts)
    if fates := source.crawl.archive.file_fates():
        listed = sum(fates.values())
        yield say("files"), say("files_kept", kept=fates.pop("", 0), listed=listed)
        for reason, count in islice(fates.items(), NAMED_FILE_REASONS):
            yield say("files_missed", count=count), source.text(say.told(reason))


def _gaps(source: Source, say: Words) -> Iterator[Line]:
    from forumspider_gui.store.completeness import gaps

    found, named = source.crawl.part(gaps), 0
    for gap in islice(found, NAMED_GAPS):
        named += 1
        share = (
            "" if gap.stated is None else say(f"{gap.unit}_of", held=gap.held, stated=gap.stated)
        )
        about = "\n".join(filter(None, (say.told(gap.reason), share, gap.url)))
        yield source.text(gap.title) or say(f"gap_in_{gap.part}"), source.text(about)
    if rest := sum(1 for _ in found):
        yield say("more_gaps"), say("more_gaps_note", count=rest)
    elif not named:
        yield say("known_gaps"), say("no_gaps")


def _typed(source: Source, words: str) -> str:
    """What the user looked for may be just a member's name."""
    return source.mask.value(words) if source.mask else words


def _moment(stored: str | None) -> str:
    return f"{datetime.fromisoformat(stored).astimezone(UTC):%Y-%m-%d %H:%M} UTC" if stored else ""
