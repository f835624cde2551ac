"""Reading sitemaps."""

import gzip

import pytest

from forumspider_gui.net.sitemap import Sitemap, read_sitemap

PAGES = b"""
<?xml version="1.0"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc> http://a.test/1?x=1&amp;y=2 </loc><lastmod>2024-04-01</lastmod></url>
<url><loc>http://a.test/undated</loc></url></urlset>"""


@pytest.mark.parametrize("body", [PAGES, gzip.compress(PAGES)], ids=["plain", "packed"])
def test_dated_pages_are_read(body):
    assert read_sitemap(body) == Sitemap({"http://a.test/1?x=1&y=2": "2024-04-01"})


def test_an_index_names_other_sitemaps():
    body = b"<sitemapindex><sitemap><loc>http://a.test/2.xml</loc></sitemap></sitemapindex>"
    assert read_sitemap(body).sitemaps == ("http://a.test/2.xml",)


@pytest.mark.parametrize("body", [b"", b"Not found", b"<html><p>Sign in", b"\x1f\x8bbroken"])
def test_anything_else_is_empty(body):
    assert read_sitemap(body) == Sitemap()
