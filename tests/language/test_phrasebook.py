"""A finished message is translated from the templates that made it, and no site's text is."""

from hypothesis import given, settings
from hypothesis import strategies as st

from forumspider_gui.language.phrasebook import Phrasebook

BOOK = Phrasebook(
    {
        "Finished with {1}{2}.": "已完成：{1:t}{2:t}。",
        "{1} in {2}": "{2:t}中的{1:t}",
        "1 post": "1 帖",
        "{1} posts": "{1:n} 帖",
        "{1} threads": "{1:n} 题",
        "{1} pages": "{1:n} 页",
        "; {1} could not be read": "；{1:t}未读",
        "gaps lie in {1}": "{1:t}有缺漏",
        "Found {1}.": "发现{1:t}。",
        "{1}: back in stock": "{1}：到货",
        "The site is shut.": "网站已关闭。",
    }
)


def test_phrases_inside_phrases_are_translated_and_may_change_places():
    message = "Finished with 1,088 posts in 12 threads; 3 pages could not be read."
    assert BOOK.told(message) == "已完成：12 题中的1,088 帖；3 页未读。"


def test_a_clause_is_not_drawn_into_the_phrase_before_it():
    message = "Finished with 1 post; gaps lie in 2 threads; 3 pages could not be read."
    assert BOOK.told(message) == "已完成：1 帖；2 题有缺漏；3 页未读。"


def test_sentences_and_lists_are_taken_apart():
    message = "The site is shut. Found 1 post, 2 threads."
    assert BOOK.told(message) == "网站已关闭。发现1 帖，2 题。"


def test_a_sentence_is_known_without_its_full_stop():
    assert BOOK.told("The site is shut") == "网站已关闭"


def test_a_title_stays_as_it_is_even_in_our_own_words():
    title = "3 posts in {1} oak"
    assert BOOK.told(f"{title}: back in stock", title) == f"{title}：到货"


def test_a_number_gap_takes_only_numbers():
    assert BOOK.told("fence posts") == "fence posts"


def test_an_unknown_sentence_stays_whole_beside_a_known_one():
    assert BOOK.told("The site is shut. Nobody knows, yet.") == "网站已关闭。 Nobody knows, yet."


@settings(derandomize=True, deadline=None)
@given(st.text("xyz{}1:,.; \n", max_size=60))
def test_text_that_is_none_of_ours_comes_back_unchanged(text):
    assert BOOK.told(text) == text
