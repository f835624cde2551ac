"""Text files and the offline site, and the care that a folder takes."""

from urllib.parse import unquote

import pytest
from lxml import html

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export import FOLDER_FORMATS, ExportCancelled, export
from forumspider_gui.export.words import word_tables
from forumspider_gui.store.selection import Selection


def files(folder):
    return {str(f.relative_to(folder)): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def page(path):
    return html.fromstring(path.read_text("utf-8"))


def test_a_thread_is_one_text_file_in_its_board_s_folder(crawl, folder):
    crawl.post("问题", signature="再见", files=crawl.attached("图.png", b"png", "图.png"))
    crawl.post("回答", author="Ann", quotes=[("小明", "问题")], withheld=1)
    crawl.post("alone", thread_id=crawl.thread("Other", board_id=None))
    assert export(crawl.path, "posts", "txt", folder / "t") == 3
    [first, second] = sorted((folder / "t").glob("[0-9]*/*.txt"), reverse=True)
    assert (first.name, second.parent.name) == ("1 数学复习.txt", "0 Other threads")
    text = first.read_text("utf-8")
    assert "#2  Ann  2025-02-03 14:05  [Part of it is hidden from this visitor]" in text
    assert "> 小明 wrote:\n> 问题\n\n回答" in text
    assert (
        first.parent / text.partition("Image: 图.png ")[2].split("\n")[0]
    ).read_bytes() == b"png"


def test_the_site_s_links_lead_to_every_post_and_to_nothing_that_is_missing(crawl, folder):
    inner = crawl.insert("boards", is_index=0, title="Inner", url="", parent_id=1)
    crawl.insert("boards", is_index=0, title="Empty", url="")
    crawl.posts(f"post {number}" for number in range(120))
    crawl.post("a reply", parent_id=1, files=crawl.attached("a #1.png", b"png", "a #1.png"))
    for number in range(101):
        crawl.post("alone", thread_id=crawl.thread(f"Thread {number}", board_id=inner))
    assert export(crawl.path, "posts", "html", folder / "site") == 222
    waiting, seen, posts = [folder / "site" / "index.html"], set(), 0
    while waiting:
        if (path := waiting.pop().resolve()) not in seen:
            seen.add(path)
            assert path.is_file()
            if path.suffix == ".html":
                posts += len(page(path).findall(".//article"))
                links = [link.partition("#")[0] for _, _, link, _ in page(path).iterlinks()]
                waiting += [path.parent / unquote(k) for k in links if k and "://" not in k]
    assert posts == 222
    names = {path.name for path in seen}
    assert {"1-3.html", "2-2.html", "about.html", "search.js"} <= names
    assert "Empty" not in page(folder / "site" / "index.html").text_content()
    last = page(folder / "site/threads/0/1-3.html").findall(".//article")[-1]
    assert last.find("header/a").get("href").endswith("1-1.html#p1")
    assert last.find(".//img") is not None


def test_a_selected_post_keeps_its_number_and_the_site_says_what_is_left_out(crawl, folder):
    crawl.posts(["one", "two"])
    crawl.post("three", author="Ann")
    export(crawl.path, "posts", "html", folder / "site", selection=Selection(author="Ann"))
    words = page(folder / "site/threads/0/1-1.html").text_content()
    assert "#3" in words and "1 of this thread's 3 posts" in words and "two" not in words


def test_the_words_are_chinese_for_a_chinese_user(crawl, folder):
    crawl.post("问题")
    export(crawl.path, "posts", "html", folder / "site", language="zh_CN")
    index = page(folder / "site/index.html")
    assert index.get("lang") == "zh-CN" and "1 个主题" in index.text_content()
    assert (folder / "site.methods.txt").read_text("utf-8").startswith("方法说明：forum")


def test_each_english_word_has_a_chinese_one():
    english, chinese = word_tables()["en"], word_tables()["zh_CN"]
    filters = Selection("posts", "a", (1,), "b", "c", "d", "e", True, "f", ids=(1,)).describe()
    assert {key for key in english if not key.endswith("_one")} | set(dict(filters)) <= set(chinese)


@pytest.mark.parametrize("format", FOLDER_FORMATS)
def test_an_earlier_export_is_replaced_whole_or_stays_whole(crawl, folder, format):
    crawl.posts("abc")
    (folder / "f").mkdir()
    export(crawl.path, "posts", format, folder / "f")
    before, heard = files(folder), []
    crawl.db.execute("UPDATE threads SET title = 'Renamed'")
    with pytest.raises(ExportCancelled):
        export(
            crawl.path,
            "posts",
            format,
            folder / "f",
            progress=heard.append,
            cancelled=lambda: bool(heard),
        )
    assert files(folder) == before
    (folder / "f" / ".DS_Store").write_text("")
    export(crawl.path, "posts", format, folder / "f")
    assert sorted(path.name for path in folder.iterdir()) == ["f", "f.methods.txt"]
    assert not any("数学复习".encode() in content for content in files(folder).values())


@pytest.mark.parametrize("mine", ["notes.txt", "1 考研/1 数学复习.txt"], ids=["added", "edited"])
@pytest.mark.parametrize("is_meanwhile", [False, True])
def test_a_folder_with_a_file_of_the_user_s_is_left_alone(crawl, folder, mine, is_meanwhile):
    crawl.post("words")
    export(crawl.path, "posts", "txt", folder / "f")

    def write(_=0):
        (folder / "f" / mine).write_text("my notes")

    if not is_meanwhile:
        write()
    with pytest.raises(ForumSpiderError, match=f"holds {mine}.*name a new or an empty folder"):
        export(crawl.path, "posts", "txt", folder / "f", progress=write)
    assert (folder / "f" / mine).read_text() == "my notes"
    assert sorted(path.name for path in folder.iterdir()) == ["f", "f.methods.txt"]


@pytest.mark.parametrize(
    ("table", "format", "name", "sentence"),
    [
        ("products", "html", "a", "does not suit the table products"),
        ("pages", "txt", "a", "does not suit the table pages"),
        ("posts", "warc", "a.warc", "does not suit the table posts"),
        ("posts", "html", "a.gz", "fills a folder"),
        ("posts", "html", "a", "There is no post to export"),
        ("posts", "txt", "..", "holds"),
        ("posts", "txt", "../forum.fspider", "is a file"),
    ],
)
def test_what_does_not_suit_gets_a_sentence(crawl, folder, table, format, name, sentence):
    with pytest.raises(ForumSpiderError, match=sentence):
        export(crawl.path, table, format, folder / name)
    assert not list(folder.iterdir())
