"""Terms, their weights by position and tag, and the two measures."""

import pytest

from forumspider_gui.topic.counting import Terms, gist_of
from forumspider_gui.topic.gist import Anchor, Passage, Zone
from forumspider_gui.topic.keywords import Keywords
from forumspider_gui.topic.relevance import Subject, tf_idf
from forumspider_gui.topic.snippets import snippet

FILLER = Passage("ledger invoice payment " * 30, Zone.BODY)


def gist(keywords, *passages, anchors=()):
    return gist_of(passages, anchors, Terms(Keywords(keywords)))


def weighted(keywords, *passages):
    return Subject(Keywords(keywords)).weighted(tf_idf(gist(keywords, *passages).weighted))


def test_the_simple_measure_gives_four_fifths_to_the_title():
    simple = Subject(Keywords(["bird"])).simple
    title, body = Passage("Birds", Zone.TITLE), Passage("a bird and a bird", Zone.BODY)
    assert simple(gist(["bird"], title, FILLER)) == pytest.approx(0.8)
    assert simple(gist(["bird"], body)) == pytest.approx(0.2)


def test_a_word_counts_by_where_it_stands():
    zones = (Zone.TITLE, Zone.HEADING, Zone.SUBHEADING, Zone.BOLD, Zone.BODY, Zone.OUTSIDE)
    scores = [weighted(["bird"], FILLER, Passage("bird", zone)) for zone in zones]
    assert scores == sorted(set(scores), reverse=True) and scores[-1] == 0
    assert weighted(["bird"], Passage("bird", Zone.BODY), FILLER) > scores[-2]


def test_a_phrase_counts_more_than_its_words_apart():
    whole, apart = (
        weighted(["machine learning"], Passage(text, Zone.BODY), FILLER)
        for text in ("machine learning", "learning, by machine")
    )
    assert whole > apart > 0


def test_the_user_s_own_chinese_word_is_not_cut_up_for_others():
    text = "这款云鲸扫地机很好用"
    assert "云鲸扫" in Terms(Keywords(["云鲸扫"])).of(text)
    assert "云鲸扫" not in Terms(Keywords(["好用"])).of(text)
    assert Terms(Keywords(["鸟"])).of("候鸟的迁徙") == ["候鸟", "迁徙", "鸟"]


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("/news/2025/snowy-owls.html", ["snowi", "owl"]),
        ("/wiki/%E5%80%99%E9%B8%9F", ["候鸟"]),
        ("/search.php?q=%BA%F2%C4%F1", ["search", "候鸟"]),
        ("/index.php?id=1042", []),
    ],
)
def test_a_link_is_named_by_its_address_too(address, name):
    anchor = Anchor("http://site.invalid" + address, "", range(0), False)
    assert gist(["bird"], FILLER, anchors=[anchor]).leads[0].name == name


@pytest.mark.parametrize(
    ("keywords", "sentence", "marked"),
    [
        (["nest", "bird"], "Birds were NESTING there. ", ["Birds", "NESTING"]),
        (["鸟", "羽毛"], "候鳥的羽毛很輕。", ["鳥", "羽毛"]),
    ],
)
def test_a_snippet_marks_the_words_as_the_page_has_them(keywords, sentence, marked):
    pieces = snippet(Keywords(keywords), "Other words. " * 60 + sentence + "More. " * 80)
    assert [text for text, is_hit in pieces if is_hit] == marked
    shown = "".join(text for text, _ in pieces)
    assert sentence in shown and shown[0] == shown[-1] == "…" and len(shown) < 300


@pytest.mark.parametrize(
    ("keyword", "text"),
    [("프로그래밍", "프로그래밍을 배우자"), ("プログラミング", "プログラミングの本")],
)
def test_a_keyword_of_a_language_without_a_dictionary_scores_too(keyword, text):
    assert weighted([keyword], Passage(text, Zone.BODY)) > 0.3
