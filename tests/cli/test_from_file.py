from pathlib import Path

from tests.server import Server


def test_a_crawl_takes_the_named_column_and_accounts_for_the_rest(forumspider):
    with Server() as site:
        site.pages["/a"] = "<title>Ann</title><h1>Ann</h1><p>I mend bicycles.</p>"
        rows = f"Page;Image\n{site.origin}/a;{site.origin}/a.jpg\nsold out;\n"
        Path("list.csv").write_text(rows, "utf-16")
        command = "crawl", "my.fspider", "--from", "list.csv", "--delay", "0"
        assert "“Page”, “Image”" in forumspider(*command).refusal()
        assert not Path("my.fspider").exists()
        result = forumspider(*command, "--column", "page")
    assert result.status == 0 and site.log == ["/robots.txt", "/a"]
    assert "taken from list.csv: 1." in result.err and "(row 3): sold out" in result.err
