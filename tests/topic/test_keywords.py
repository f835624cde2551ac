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
        ("候鸟 湿地，rye bread", ("候鸟", "湿地", "rye bread")),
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


@pytest.mark.parametrize(
    ("keyword", "text"),
    [
        ("nesting", "Two nests."),
        ("鸟类", "鳥類的羽毛"),
        ("電腦", "我的电脑坏了"),
        ("café", "A CAFE"),
        ("ＧＰＵ", "a gpu's fan"),
        ("bank of england", "The Bank of England's rate"),
        ("iPhone", "iPhone15发布"),
        ("RTX4090", "an RTX 4090"),
        ("Python爬虫", "用Python写一个爬虫"),
        ("IT", "She works in IT."),
    ],
)
def test_all_forms_of_a_word_match(keyword, text):
    assert Keywords([keyword]).match([text]) and not Keywords([keyword]).match(["Leave it be."])


def test_required_and_excluded_words_apply_to_the_texts_together():
    keywords = Keywords(["tea"], required=["green"], excluded=["bags"])
    assert keywords.match(["Tea", "It is green."])
    assert not keywords.match(["Tea"]) and not keywords.match(["Green tea", "in a bag"])


@pytest.mark.parametrize(
    ("keyword", "own", "related", "strange"),
    [
        ("bird", "Birds of Kent", "A sparrow in the porch", "My tax return"),
        ("铁路", "铁路新线", "火车晚点了", "红烧肉的做法"),
    ],
)
def test_a_title_with_a_related_word_is_likely(keyword, own, related, strange):
    likelihood = Keywords([keyword]).likelihood
    assert likelihood(own) == 1 > likelihood(related) > 0 == likelihood(strange)
