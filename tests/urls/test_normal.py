"""All spellings of an address share one key, and different pages never do."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forumspider_gui.urls.normal import (
    host_of,
    normal_form,
    public_form,
    resolve,
    same_site,
    split,
)

TOKEN = "0123456789abcdef0123456789abcdef"
SITE = "http://example.com"


@pytest.mark.parametrize(
    ("href", "meant"),
    [
        ("./t.php?id=1", f"{SITE}/bbs/t.php?id=1"),
        ("../../t", f"{SITE}/t"),
        ("?page=2", f"{SITE}/bbs/list.php?page=2"),
        ("//b.example/t", "http://b.example/t"),
        (" \\t\n.php ", f"{SITE}/t.php"),
        ("帖 子", f"{SITE}/bbs/%E5%B8%96%20%E5%AD%90"),
        ("javascript:;", None),
        ("mailto:me@example.com", None),
        ("file:///page.html", None),
        ("http://[bad", None),
    ],
)
def test_links_resolve_as_in_a_browser(href, meant):
    assert resolve(f"{SITE}/bbs/list.php?f=1", href) == meant


@pytest.mark.parametrize(
    "spelling",
    [
        "HTTPS://EXAMPLE.com:443/bbs/t.php?f=1&t=2",
        "http://me@example.com:80/bbs/t.php?f=1&t=2#p9",
        f"{SITE}/bbs/././x/../t.php?f=1&t=2",
        f"{SITE}/%62bs/t%2ephp?f=%31&t=2",
        f"{SITE}/bbs/t.php?t=2&&f=1&",
        f"{SITE}/bbs/t.php?f=1&t=2&sid={TOKEN}",
        f"{SITE}/bbs/t.php?PHPSESSID=k3j4;f=1;t=2",
        f"{SITE}/bbs/t.php;jsessionid=A1B2?f=1&t=2",
        f"{SITE}/(S({TOKEN[:24]}))/bbs/t.php?f=1&t=2",
        f"{SITE}/bbs/t.php?utm_source=mail&f=1&t=2",
    ],
)
def test_session_ids_and_dot_segments_do_not_make_a_new_page(spelling):
    assert normal_form(spelling) == "example.com/bbs/t.php?f=1&t=2"


@pytest.mark.parametrize(
    ("one", "another"),
    [
        ("/t?sid=1", "/t?sid=2"),
        ("/t?s=cats", "/t?s=dogs"),
        ("/t?sid=1234567890123456789", "/t?sid=1234567890123456780"),
        ("/t?a=1&a=2", "/t?a=2&a=1"),
        ("/t?a=1%26b=2", "/t?a=1&b=2"),
        ("/a%2Fb", "/a/b"),
        ("/Topic", "/topic"),
        (":8080/", ":8081/"),
    ],
)
def test_different_pages_keep_different_keys(one, another):
    assert normal_form(SITE + one) != normal_form(SITE + another)


def test_chinese_has_one_key_whether_escaped_or_not():
    assert normal_form("http://例子.中国/帖") == normal_form(
        "http://xn--fsqu00a.xn--fiqs8s/%e5%b8%96"
    )


def test_the_public_form_drops_the_visitor_and_keeps_the_rest_as_it_was():
    assert public_form(f"{SITE}/t?t=2&sid={TOKEN}&f=1#p9") == f"{SITE}/t?t=2&f=1#p9"
    assert public_form(f"{SITE}/t;jsessionid=A1?utm_source=mail") == f"{SITE}/t"


def test_an_address_splits_into_host_path_and_query():
    assert split("https://me:pw@example.com:8443/a/b?c=1#d") == ("example.com:8443", "/a/b", "c=1")
    assert host_of("http://[::1]:8000/?mail=me@example.com") == "[::1]:8000"


@pytest.mark.parametrize(
    ("one", "another", "same"),
    [
        ("bbs.example.com.cn", "www.example.com.cn", True),
        ("example.com", "example.com:8080", True),
        ("one.com.cn", "two.com.cn", False),
        ("one.github.io", "two.github.io", False),
        ("127.0.0.1:8000", "127.0.0.1:8001", False),
        ("192.0.2.1", "198.51.2.1", False),
    ],
)
def test_a_site_is_a_registered_domain(one, another, same):
    assert same_site(f"http://{one}/", f"https://{another}/") is same


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"/?&;=#.aB帖 ", "..", "%2e", "%2f", "%41", f"sid={TOKEN}"])))
def test_a_key_is_its_own_key(parts):
    key = normal_form(f"{SITE}/" + "".join(parts) + "x")
    assert normal_form("http://" + key) == key
