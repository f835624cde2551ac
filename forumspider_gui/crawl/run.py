"""Set a crawl up, and run it. The window and the command line both come through here."""

import math
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from forumspider_gui.crawl.control import Control, Order, Progress
from forumspider_gui.crawl.engine import Engine
from forumspider_gui.crawl.fetching import Fetcher
from forumspider_gui.crawl.forum import priorities
from forumspider_gui.crawl.intake import Intake, link_to
from forumspider_gui.crawl.modes import new_mode
from forumspider_gui.demo import SAMPLE_HOSTS, SampleServer
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.net.downloader import Downloader
from forumspider_gui.store.facts import Ending, Settings, Sort, Sweep
from forumspider_gui.store.frontier import Route
from forumspider_gui.store.project import Project
from forumspider_gui.topic.keywords import Keywords, split_keywords
from forumspider_gui.urls import typed
from forumspider_gui.urls.actions import acts
from forumspider_gui.urls.normal import host_of, without_credentials, without_fragment


def prepare(
    path: Path,
    addresses: str = "",
    *,
    keywords: str | None = None,
    delay: float | None = None,
    workers: int | None = None,
    obey_robots: bool | None = None,
    mode: Sort | None = None,
    sample_day: int | None = None,
) -> Settings:
    """Create a crawl or amend it, from text as the user typed it. None keeps a setting."""
    given = typed.addresses(addresses) if addresses else []
    seeds = [_as_seed(url) for url in given]
    guessed = [_as_seed(url) for url in given if typed.plain_http_twin(addresses, url)]
    words = None if keywords is None else split_keywords(keywords)
    if delay is not None and not (math.isfinite(delay) and delay >= 0):
        raise ForumSpiderError(f"The delay must be zero or more seconds, not {delay}.")
    if workers is not None and workers < 1:
        raise ForumSpiderError(f"There must be at least one worker, not {workers}.")
    with Project(path, create=bool(seeds)) as project, project.transaction():
        old = project.facts.settings()
        new = replace(
            old,
            mode=old.mode if mode in (None, Sort.AUTO) else mode,
            sample_day=sample_day or old.sample_day,
            seeds=tuple(dict.fromkeys((*old.seeds, *seeds))),
            guessed=tuple(dict.fromkeys((*old.guessed, *guessed))),
            keywords=old.keywords if words is None else words,
            delay=old.delay if delay is None else delay,
            workers=workers or old.workers,
            obey_robots=old.obey_robots if obey_robots is None else obey_robots,
        )
        project.facts.save(new)
        for url in seeds:
            _plant(project, url)
        if new.keywords != old.keywords:
            _choose_threads(project, Keywords(new.keywords))
    return new


def _as_seed(url: str) -> str:
    """A crawl's file gets passed around, so no password goes into it."""
    return without_credentials(without_fragment(url))


def _plant(project: Project, url: str) -> None:
    seed = replace(link_to(url, Route.SEED), priority=priorities.SEED)
    known = project.frontier.find(seed.key)
    if known is None:
        project.frontier.add(seed)
    elif known.route is Route.ASIDE or (known.route is Route.SEED and known.page_id is None):
        project.frontier.save(replace(seed, id=known.id))


def _choose_threads(project: Project, keywords: Keywords) -> None:
    """Every thread read is held, so new keywords need no new fetch."""
    for thread_id in project.threads.ids():
        project.threads.keep(thread_id, keywords.match(project.threads.texts(thread_id)))


def run(
    path: Path,
    *,
    max_pages: int | None = None,
    revisit: Sweep | None = None,
    control: Control | None = None,
    report: Callable[[Progress], None] | None = None,
) -> Ending:
    """Continue a crawl until it ends. With `revisit`, it is a recrawl."""
    with Project(path) as project, ExitStack() as stack:
        settings = project.facts.settings()
        with project.transaction():
            project.facts.forget_ending()
            project.frontier.retry_failures(priorities.RETRY)
        # The sample keeps one address for ever, while its server takes any free port.
        gateways = {}
        if any(host_of(seed) in SAMPLE_HOSTS for seed in settings.seeds):
            server = stack.enter_context(SampleServer(settings.sample_day))
            gateways = dict.fromkeys(SAMPLE_HOSTS, server.origin)
        downloader = Downloader(
            delay=settings.delay,
            workers=settings.workers,
            obey_robots=settings.obey_robots,
            veto=_veto,
            gateways=gateways,
        )
        stack.enter_context(downloader)
        fetcher = Fetcher(downloader)
        engine = Engine(project, new_mode, fetcher, control or Control(), report, max_pages)
        if revisit:
            engine.begin(revisit)
        return engine.run()


def obey(path: Path, order: Order) -> None:
    """Carry out an order on a crawl that is not running."""
    with Project(path) as project, project.transaction():
        mode = new_mode(project, Intake(project))
        mode.obey(order)
        mode.finish()


def _veto(url: str) -> str | None:
    return "it would do something, such as log out or vote" if acts(url) else None
