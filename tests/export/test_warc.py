import pytest
from warcio.archiveiterator import ArchiveIterator

from forumspider_gui.export import export
from tests.export.crawl_file import SITE

SESSION = "0a1b2c3d" * 4


@pytest.mark.parametrize("name", ["a.warc", "a.warc.gz"])
def test_pages_and_files_are_records_with_true_digests_and_no_session(crawl, folder, name):
    html = f'<a href="t?p=2&amp;sid={SESSION}">二</a><input value="{SESSION}">'
    link = crawl.link(f"{SITE}/主题?t=2&sid={SESSION}")
    crawl.page(link, html, content_type="text/html\r\nSet-Cookie: a=b")
    crawl.post("words", files=crawl.attached("a.png", b"picture", "a.png"))
    assert export(crawl.path, "pages", "warc", folder / name) == 3
    with (folder / name).open("rb") as file:
        records = ArchiveIterator(file, check_digests="raise")
        (info, about), (first, plain), (second, body), (picture, image) = (
            (record, record.content_stream().read()) for record in records
        )
    assert info.rec_headers.protocol == "WARC/1.1" and b"were not kept" in about
    assert (first.rec_type, plain) == ("response", b"<p>first</p>")
    assert first.digest_checker.passed and picture.digest_checker.passed
    assert first.rec_headers["WARC-Date"] == "2025-03-01T08:00:00Z"
    assert second.rec_headers["WARC-Target-URI"] == f"{SITE}/%E4%B8%BB%E9%A2%98?t=2"
    assert [name for name, _ in second.http_headers.headers] == [
        "Date",
        "Content-Type",
        "Content-Length",
    ]
    assert body.decode() == html.replace(SESSION, "0" * 32)
    assert (
        second.rec_headers["ForumSpider-Redacted"]
        and "ForumSpider-Redacted" not in first.rec_headers
    )
    assert (picture.rec_type, picture.content_type, image) == ("resource", "image/png", b"picture")
