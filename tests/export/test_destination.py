import errno
import gc
import os
import zipfile
from pathlib import Path

import pytest

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export import TABLE_FORMATS, ExportCancelled, export

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")


@pytest.fixture
def earlier(crawl, folder):
    """An earlier export, which must come through the test alone and unharmed."""
    crawl.posts("abc")
    (folder / "posts").write_text("earlier")
    yield folder / "posts"
    gc.collect()
    assert [(file.name, file.read_text()) for file in folder.iterdir()] == [("posts", "earlier")]


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize("format", TABLE_FORMATS)
def test_an_export_replaces_the_earlier_one_and_reports_its_rows(crawl, folder, format):
    crawl.posts("abc")
    (folder / "posts").write_text("earlier")
    heard = []
    assert export(crawl.path, "posts", format, folder / "posts", progress=heard.append) == 3
    assert (heard[0], heard[-1]) == (1, 3)
    beside = [] if format == "xlsx" else [folder / "posts.methods.txt"]
    assert sorted(folder.iterdir()) == [folder / "posts", *beside]
    assert (folder / "posts").stat().st_size > 100


@pytest.mark.parametrize("format", TABLE_FORMATS)
@pytest.mark.parametrize("after_rows", [1, 3], ids=["midway", "while finishing"])
def test_cancelling_leaves_nothing(crawl, earlier, format, after_rows):
    heard = [0]
    with pytest.raises(ExportCancelled):
        export(
            crawl.path,
            "posts",
            format,
            earlier,
            progress=heard.append,
            cancelled=lambda: heard[-1] >= after_rows,
        )


@pytest.mark.parametrize(
    ("format", "owner", "name"), [("csv", os, "fsync"), ("xlsx", zipfile.ZipFile, "write")]
)
def test_a_full_disk_is_named(crawl, earlier, monkeypatch, format, owner, name):
    monkeypatch.setattr(owner, name, failing(errno.ENOSPC))
    with pytest.raises(ForumSpiderError, match="disk is too full for posts"):
        export(crawl.path, "posts", format, earlier)


def test_a_file_that_excel_holds_is_named(crawl, earlier, monkeypatch):
    monkeypatch.setattr(Path, "replace", failing(errno.EACCES))  # as Windows answers
    with pytest.raises(ForumSpiderError, match="posts is open in Excel"):
        export(crawl.path, "posts", "xlsx", earlier)


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("missing/a.csv", "missing does not exist"),
        (".", "is a folder"),
        ("a.xlsx", "would not open with csv inside it"),
        ("other.fspider", "could replace a crawl"),
        ("n" * 300, "could not be written"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_name_gets_a_sentence(crawl, folder, name, sentence):
    with pytest.raises(ForumSpiderError, match=sentence):
        export(crawl.path, "posts", "csv", folder / name)
    assert not list(folder.iterdir())


def test_the_crawl_is_never_written_over_by_any_name(crawl, folder):
    (folder / "alias.csv").hardlink_to(crawl.path)
    for output in (crawl.path, Path(f"{crawl.path}-wal"), folder / "alias.csv"):
        with pytest.raises(ForumSpiderError, match="could replace a crawl"):
            export(crawl.path, "links", "csv", output)
    assert export(crawl.path, "links", "csv", folder / "links.csv") == 1


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_replaced_by_a_file(crawl, folder):
    os.mkfifo(folder / "pipe")
    with pytest.raises(ForumSpiderError, match="not an ordinary file"):
        export(crawl.path, "links", "csv", folder / "pipe")
    assert (folder / "pipe").is_fifo()
