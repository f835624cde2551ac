"""The preview as a child of the window, which reading pages would otherwise make stutter."""

import json
import logging
import os
import threading
from dataclasses import asdict
from io import RawIOBase

from forumspider_gui.crawl.child import take_pipes
from forumspider_gui.crawl.control import Control
from forumspider_gui.crawl.preparing import as_seed
from forumspider_gui.crawl.preview.findings import Glimpse
from forumspider_gui.crawl.preview.looking import preview
from forumspider_gui.store.facts import Scripts, Settings, Sort
from forumspider_gui.topic.keywords import split_keywords
from forumspider_gui.urls import typed


def serve() -> int:
    """Read the form's fields as a line of JSON, and answer with a `Glimpse` a line.

    The closing of standard input calls it off.
    """
    questions, answers = take_pipes()
    logging.basicConfig()  # to standard error, which the window copies into its log file
    # Unbuffered, because a daemon thread that holds a buffer's lock upsets Python's exit.
    lines = os.fdopen(questions, "rb", buffering=0)
    question = lines.readline()
    if not question:
        return 0
    control, turn = Control(), threading.Lock()
    threading.Thread(target=_stop_at_end, args=(lines, control), daemon=True).start()

    def tell(glimpse: Glimpse) -> None:
        line = json.dumps(asdict(glimpse)).encode("ascii") + b"\n"
        try:
            with turn:
                while line and not control.stopped:
                    line = line[os.write(answers, line) :]
        except OSError:
            control.stop()  # nobody is listening

    preview(_settings(question), control, tell)
    return 0


def _settings(question: bytes) -> Settings:
    form = json.loads(question)
    return Settings(
        seeds=tuple(dict.fromkeys(map(as_seed, typed.addresses(form["addresses"])))),
        guessed=tuple(map(as_seed, typed.guesses(form["addresses"]))),
        keywords=split_keywords(form["keywords"]),
        required=split_keywords(form["required"]),
        excluded=split_keywords(form["excluded"]),
        mode=Sort(form["mode"]),
        delay=form["delay"],
        obey_robots=form["obey_robots"],
        scripts=Scripts(form["scripts"]),
    )


def _stop_at_end(lines: RawIOBase, control: Control) -> None:
    lines.read()
    control.stop()
