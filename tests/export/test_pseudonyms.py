import json
import re

import pytest

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export import export, open_rows
from forumspider_gui.export.pseudonyms import Pseudonyms
from forumspider_gui.store.selection import Selection
from tests.export.crawl_file import SITE, CrawlFile

HERE = frozenset({"Will", "May", "Mark", "小明", "清风", "Al", "hunter", "风"})
ELSEWHERE = {"dave_99", "Alice", "Mary Ann", "明天", "考研小能手", "the", "2024", "[x]man", "张三"}


@pytest.mark.parametrize(
    ("written", "masked"),
    [
        ("as DAVE_99 and alice say", "as * and * say"),
        ("Malice, dave_990, the 2024 edition", None),
        ("Mary Ann's idea, and [x]man's", "*'s idea, and *'s"),
        ("Will it work? I will mark it on 3 May.", None),
        ("I agree with Will. Thanks, mark!", "I agree with *. Thanks, *!"),
        ("Will, try this\n\n- Al", "*, try this\n\n- *"),
        ("a hunter walks, as hunter said", "a hunter walks, as * said"),
        ("@the @stranger.x hello", "@* @* hello"),
        ("问问考研小能手吧，dave_99也行", "问问*吧，*也行"),
        ("我同意小明的看法，小明天天来", "我同意*的看法，*天天来"),
        ("大小明显不同，明天有清风和大风", None),
        ("回复 明天：好的。@明天 你呢", "回复 *：好的。@* 你呢"),
        ("我回复明天再说", None),
        ("谢谢清风！张三也说过", "谢谢*！*也说过"),
        ("明天 发表于 2025-1-1", "* 发表于 2025-1-1"),
        ("@路过的人 在吗 @风 在吗", "@* 在吗 @* 在吗"),
        ("write to al@mail.example.", "write to [e-mail address]."),
        (f"见{SITE}/home.php?mod=space&uid=7吧", "见[profile link]吧"),
        (f"{SITE}/t/thanks-mary-ann/7 {SITE}/t/the-end", f"{SITE}/t/thanks-*/7 {SITE}/t/the-end"),
        (f"{SITE}/t/%E8%80%83%E7%A0%94%E5%B0%8F%E8%83%BD%E6%89%8B/7", f"{SITE}/t/*/7"),
    ],
)
def test_names_go_and_words_stay(written, masked):
    found = Pseudonyms(b"secret", HERE | ELSEWHERE).in_text(written, HERE)
    assert re.sub(r"user_[a-z2-7]{10}", "*", found) == (masked or written)


def author_of_first(path):
    with open_rows(path, "posts", pseudonymise=True) as rows:
        return next(rows)["author"]


def test_a_pseudonym_lasts_in_its_crawl_and_means_nothing_in_another(crawl, tmp_path):
    other = CrawlFile(tmp_path / "other.fspider")
    for each in (crawl, other):
        each.post("words", author="Alice")
    other.db.close()
    first = author_of_first(crawl.path)
    crawl.post("later, for @ALICE", author="Aaron", quotes=[("Alice", "words")])
    with open_rows(crawl.path, "posts", pseudonymise=True) as rows:
        own, reply = rows
    assert own["author"] == reply["quotes"][0]["author"] == first != author_of_first(other.path)
    assert reply["text"] == f"later, for @{first}" and reply["author"] != first


@pytest.mark.parametrize(
    ("table", "format"),
    [
        ("posts", "jsonl"),
        ("threads", "csv"),
        ("changes", "csv"),
        ("posts", "html"),
        ("posts", "txt"),
    ],
)
def test_no_name_is_left_in_any_field_file_name_or_note(crawl, folder, table, format):
    words, url = "ask dave_99", f"{SITE}/t/ask-dave_99#by-dave_99"
    board = crawl.insert("boards", is_index=0, title=words, url=url)
    thread = crawl.thread(words, board_id=board, url=url, posts_stated=5)
    fields = {"author": "dave_99", "signature": words, "date_text": words, "url": url}
    fields |= {
        "columns": json.dumps({"Thanked": words}),
        "files": crawl.attached(words, b"dave_99", "a.png"),
    }
    crawl.post(words, thread_id=thread, quotes=[("dave_99", words)], **fields)
    crawl.change("edited_post", words, words)
    selection = None if table == "changes" else Selection(author="dave_99")
    assert export(crawl.path, table, format, folder / "out", pseudonymise=True, selection=selection)
    everything = b"".join(
        bytes(path.relative_to(folder)) + (path.read_bytes() if path.is_file() else b"")
        for path in folder.rglob("*")
    )
    assert b"ask user_" in everything and b"dave_99" not in everything


@pytest.mark.parametrize(
    ("table", "format"), [("pages", "warc"), ("pages", "csv"), ("links", "csv")]
)
def test_raw_pages_and_addresses_are_refused(crawl, folder, table, format):
    with pytest.raises(ForumSpiderError, match="pseudonymise a forum's posts, threads or changes"):
        export(crawl.path, table, format, folder / "out", pseudonymise=True)
    assert not list(folder.iterdir())
