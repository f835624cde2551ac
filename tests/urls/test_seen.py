"""No page is lost to a filter, and none is taken for new twice."""

import pytest

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.urls.rabin import BRabinFilter
from forumspider_gui.urls.seen import FILTERS, RECENT_KEYS, BloomFilter, SeenUrls, new_filter

KEYS = [f"example.com/thread-{number * 7919}-1-1.html" for number in range(RECENT_KEYS + 1000)]


@pytest.mark.parametrize("name", FILTERS)
def test_a_filter_remembers_and_reports_its_size(name):
    seen = new_filter(name)
    assert (seen.name, seen.fill) == (name, 0)
    assert [seen.add(key) for key in ("a", "论坛", "a", "论坛")] == [False, False, True, True]
    assert 0 < seen.fill < 0.001
    assert seen.memory > 1_000_000


def test_an_unknown_filter_is_refused_with_the_choices():
    with pytest.raises(ForumSpiderError, match="b-rabin or bloom"):
        new_filter("cuckoo")


def test_the_bloom_filter_grows_past_its_first_capacity():
    bloom = BloomFilter(capacity=500)
    assert sum(map(bloom.add, KEYS[:500])) < 5
    assert bloom.fill == pytest.approx(0.5, abs=0.05)
    first_stage = bloom.memory
    assert sum(map(bloom.add, KEYS[500:])) < 30
    assert bloom.memory > first_stage
    assert all(map(bloom.add, KEYS))


def test_a_false_positive_is_counted_and_loses_no_page():
    store = {}
    seen = SeenUrls(BRabinFilter(16), store.get)
    for row, key in enumerate(KEYS):
        assert seen.check(key) is None
        store[key] = row
    caught = seen.false_positives
    assert caught == len(KEYS) - seen.filter.fill * 2**16 > 0
    assert [seen.check(key) for key in KEYS] == list(range(len(KEYS)))
    assert seen.false_positives == caught


def test_the_store_is_spared_new_keys_and_asked_afresh_for_known_ones():
    answers = iter(["queued", "done"])
    seen = SeenUrls(new_filter(), lambda key: next(answers))
    assert [seen.check("a") for _ in range(3)] == [None, "queued", "done"]


def test_a_reopened_crawl_knows_its_addresses():
    store = {"a": 1, "b": 2}
    seen = SeenUrls(new_filter(), store.get)
    seen.preload(iter(store))
    assert [seen.check(key) for key in "abc"] == [1, 2, None]


def test_a_large_crawl_knows_its_addresses_before_the_filter_is_refilled():
    store = {f"page{number}": number + 1 for number in range(20_000)}
    stored, asked = iter(list(store)), []
    seen = SeenUrls(new_filter(), lambda key: asked.append(key) or store.get(key))
    seen.preload(stored)
    assert stored.__length_hint__() > 10_000
    assert (seen.check("page19999"), seen.check("new")) == (20_000, None)
    assert not any(seen.holds(f"other{number}") for number in range(10_000))
    asked.clear()
    assert (seen.check("newer"), seen.check("page19998")) == (None, 19_999)
    assert asked == ["page19998"] and seen.false_positives < 5
