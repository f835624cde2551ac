import gzip
import json
import os
from pathlib import Path

import pytest


def test_data_goes_to_standard_output_in_utf8_whatever_the_locale(crawl, start):
    crawl.post("你好")
    narrow = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    out, err = start("export", crawl.path, "posts", "--format", "jsonl", env=narrow).communicate()
    assert (json.loads(out.decode())["text"], err) == ("你好", b"")


def test_messages_are_in_utf8_too(start):
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    process = start("export", "考研.fspider", "posts", "--format", "csv", env=narrow)
    assert "There is no crawl at 考研.fspider" in process.communicate()[1].decode()
    assert process.returncode == 1


def test_the_format_is_told_by_the_name(crawl, forumspider):
    crawl.posts("ab")
    result = forumspider("export", crawl.path, "posts", "--output", "a.CSV.gz")
    assert (result.status, result.out, result.err) == (0, "", "Wrote 2 rows to a.CSV.gz.\n")
    assert gzip.decompress(Path("a.CSV.gz").read_bytes()).decode("utf-8-sig").startswith("id,")


def test_a_dash_means_standard_output(crawl, forumspider):
    result = forumspider("export", crawl.path, "links", "--format", "csv", "--output", "-")
    assert result.out.startswith("url,found_on,")
    assert not Path("-").exists()


def test_a_closed_pipe_is_quiet(crawl, start):
    crawl.posts(["word " * 1000] * 200)
    process = start("export", crawl.path, "posts", "--format", "jsonl")
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    "options", [("--output", "a.xlsx"), ("--output", "a.csv"), ("--format", "jsonl")], ids=" ".join
)
def test_running_out_of_room_gets_one_sentence_and_leaves_nothing(crawl, start, options):
    resource = pytest.importorskip("resource")
    crawl.posts(["word " * 1000] * 200)

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    with Path("redirected").open("wb") as out:
        before = set(Path().iterdir())
        process = start("export", crawl.path, "posts", *options, stdout=out, preexec_fn=limit_files)
        [sentence] = process.communicate()[1].decode().splitlines()
    assert "could not be written" in sentence
    assert process.returncode == 1
    assert set(Path().iterdir()) == before
