import io
import sys

from forumspider_gui.cli import status
from forumspider_gui.cli.crawling import progress_text
from forumspider_gui.cli.streams import say
from forumspider_gui.crawl.control import Progress

FROM_A_SITE = "[bold]论坛[/nothing] :smile: \x1b]0;title\x07\nnext"


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_shows_a_sites_text_as_it_is_and_obeys_none_of_it(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with status.status_line() as show:
        show(FROM_A_SITE)
    assert "[bold]论坛[/nothing] :smile:  ]0;title next" in terminal.getvalue()


def test_a_message_is_one_harmless_line(capsys):
    say(FROM_A_SITE)
    assert capsys.readouterr().err == "[bold]论坛[/nothing] :smile:  ]0;title next\n"


def test_a_log_gets_a_plain_line_now_and_then(monkeypatch, capsys):
    second = 0
    monkeypatch.setattr(status, "monotonic", lambda: second)
    with status.status_line() as show:
        for second in range(25):
            show(f"second {second}")
    assert capsys.readouterr() == ("", "second 10\nsecond 20\n")


def test_progress_reads_as_words():
    progress = Progress(False, 1, 1200, "45 posts in 3 threads", 1200.0, (), "")
    assert progress_text(progress) == (
        "1 page fetched, 1,200 waiting, 45 posts in 3 threads, at least 20 minutes to go"
    )
