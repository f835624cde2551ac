"""What a user pastes becomes addresses, or one sentence that says what is wrong."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.urls.typed import addresses, plain_http_twin


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  bbs.example.com \n", "https://bbs.example.com/"),
        ("HTTP://Example.COM/Board", "http://example.com/Board"),
        ("http:/example.com", "http://example.com/"),
        ("//example.com/a", "https://example.com/a"),
        ('"https://example.com/a"', "https://example.com/a"),
        ("< https://example.com/a >", "https://example.com/a"),
        ("“example.com/a”。", "https://example.com/a"),
        ("(https://example.com/a_(b)).", "https://example.com/a_(b)"),
        ("https://example.com/a_(b)", "https://example.com/a_(b)"),
        ("\ufeffhttps://exam\u200bple.com/\u200e", "https://example.com/"),
        ("https：／／bbs。example。com／a。php？t＝1", "https://bbs.example.com/a.php?t=1"),
        ("例子。中国/论坛", "https://xn--fsqu00a.xn--fiqs8s/%E8%AE%BA%E5%9D%9B"),
        ("https://example.com/a：b", "https://example.com/a%EF%BC%9Ab"),
        ("example.com/topic,1.0.html?a=1;b=2", "https://example.com/topic,1.0.html?a=1;b=2"),
        ("example.com/?u=http://b.example", "https://example.com/?u=http://b.example"),
        ("localhost", "http://localhost/"),
        ("localhost:8000/f", "http://localhost:8000/f"),
        ("192.0.2.7/bbs", "http://192.0.2.7/bbs"),
        ("[::1]:8000", "http://[::1]:8000/"),
        ("example.com:8080", "http://example.com:8080/"),
        ("example.com:443", "https://example.com/"),
    ],
)
def test_an_untidy_address_simply_works(typed, meant):
    assert addresses(typed) == [meant]


@pytest.mark.parametrize("between", ["\n", "\r\n", " ", ", ", ",", ";", "，", "、", "\u3000"])
def test_several_addresses_keep_their_order_and_lose_their_duplicates(between):
    typed = between.join(["b.example/x", "http://a.example", "https://b.example/x"])
    assert addresses(typed) == ["https://b.example/x", "http://a.example/"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "No address"),
        (" \u200b\n", "No address"),
        ("htp://x", "mistyped beginning"),
        ("http//x", "mistyped beginning"),
        ("https;//example.com", "mistyped beginning"),
        ("http://https://example.com", "mistyped beginning"),
        ("ftp://example.com", "starts with ftp:"),
        ("C:\\Users\\me\\My forum.html", "file or folder"),
        ("/home/me/page.html", "file or folder"),
        ("file:///page.html", "file or folder"),
        ("posts.xlsx", "name of a file"),
        ("me@example.com", "e-mail"),
        ("my favourite forum", "not a web address"),
        ("你好。请帮我下载", "not a web address"),
        ("3.14", "not a web address"),
        ("https://", "site name"),
        ("www.example,org.cn", "site name"),
        ("http://example..com", "site name"),
        ("example.com:99999", "port number"),
        ("https://example.com/ htp://x", "“htp://x”"),
    ],
)
def test_what_is_no_address_gets_its_cause_named(typed, cause):
    with pytest.raises(ForumSpiderError, match=cause):
        addresses(typed)


def test_only_a_guessed_scheme_has_a_plain_twin():
    typed = "a.example/f https://b.example c.example:443 localhost"
    twins = [plain_http_twin(typed, url) for url in addresses(typed)]
    assert twins == ["http://a.example/f", None, None, None]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text() | st.text('htps:/.a1[]<"。：@\\ '))
def test_any_text_gives_addresses_or_a_message(typed):
    try:
        found = addresses(typed)
    except ForumSpiderError as error:
        assert "\n" not in str(error)
    else:
        assert all(url.startswith(("http://", "https://")) for url in found)
