import codecs
import csv
import gzip
import io
import json

import pytest

from forumspider_gui.export import export, stream


def streamed(crawl, format, table="posts"):
    out = io.BytesIO()
    stream(crawl.path, table, format, out)
    return out.getvalue()


def csv_rows(crawl, table="posts"):
    return list(csv.DictReader(io.StringIO(streamed(crawl, "csv", table).decode(), newline="")))


def test_a_csv_file_has_a_bom_and_a_stream_has_none(crawl, folder):
    crawl.post("你好")
    assert export(crawl.path, "posts", "csv", folder / "a.csv") == 1
    assert (folder / "a.csv").read_bytes() == codecs.BOM_UTF8 + streamed(crawl, "csv")
    assert streamed(crawl, "csv").startswith(b"id,board,")


def test_csv_keeps_lines_and_commas_and_spells_quotes_out(crawl):
    crawl.post('一, "二"\n三', quotes=[("Ann", "Why?"), ("", "Because.")], date=None)
    [row] = csv_rows(crawl)
    assert row["text"] == '一, "二"\n三'
    assert row["quotes"] == "Ann: Why?\n\nBecause."
    assert (row["date"], row["reply_to"], row["deleted"]) == ("", "", "false")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-2+3", "@SUM(A1)", " =1", "\tx", "＝1+1"])
def test_csv_text_is_never_a_formula(crawl, text):
    crawl.post(text, author=text)
    [row] = csv_rows(crawl)
    assert row["text"] == row["author"] == "'" + text


def test_csv_guards_long_ids_and_leaves_numbers_alone(crawl):
    crawl.post("a = b", site_id="1234567890123456789")
    crawl.link("http://forum.example/late", priority=-5)
    [row] = csv_rows(crawl)
    assert (row["id"], row["site_id"], row["text"]) == ("1", "'1234567890123456789", "a = b")
    assert csv_rows(crawl, "links")[1]["priority"] == "-5"


def test_csv_shows_control_characters_as_pictures(crawl):
    crawl.post("a\x00b\x1b[2J")
    assert csv_rows(crawl)[0]["text"] == "a␀b␛[2J"


def test_json_lines_keep_text_exactly_and_on_one_line(crawl):
    text = "=你好\n\u2028\x85\x00\x1b😀"
    crawl.post(text)
    [line] = streamed(crawl, "jsonl").decode().splitlines()
    assert "你好" in line
    assert json.loads(line)["text"] == text


def test_a_name_that_ends_in_gz_is_gzipped(crawl, folder):
    crawl.post("你好")
    export(crawl.path, "posts", "jsonl", folder / "帖子.jsonl.gz")
    assert gzip.decompress((folder / "帖子.jsonl.gz").read_bytes()) == streamed(crawl, "jsonl")
