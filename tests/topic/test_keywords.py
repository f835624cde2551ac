"""Keywords are split as people type them, and match as a search would."""

import pytest

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.topic.keywords import Keywords, split_keywords


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("sour dough, rye,,rye", ("sour dough", "rye")),
        ('rye "sour  dough"', ("rye", "sour dough")),
        ("考研，留学、镜头", ("考研", "留学", "镜头")),
        ("  ", ()),
    ],
)
def test_keywords_are_split_at_commas_or_else_at_spaces(typed, meant):
    assert split_keywords(typed) == meant


def test_keywords_without_a_word_are_refused():
    with pytest.raises(ForumSpiderError, match="hold no word"):
        split_keywords("?, !")


@pytest.mark.parametrize(
    ("keyword", "text", "matches"),
    [
        ("cat", "Two CATS.", True),
        ("cat", "a category", False),
        ("sour dough", "sour\ndough", True),
        ("c++", "I write C++.", True),
        ("iphone", "我的ｉＰｈｏｎｅ坏了", True),
        ("考研", "准备考研了", True),
        ("考研", "考试研究", False),
        ("镜头推荐", "推荐一个镜头", True),
        ("镜头推荐", "推荐一本书", False),
    ],
)
def test_a_keyword_matches_whole_words(keyword, text, matches):
    assert Keywords([keyword]).match(["Something else", text]) is matches
