from forumspider_gui.store.speeds import MOST_SPANS, Speeds


def test_a_long_run_keeps_its_sums_in_a_record_of_bounded_size():
    speeds = Speeds()
    for second in (*range(500), 86_400):
        speeds = speeds.with_more(second, 2, 100, waiting=second)
    assert len(speeds.pages) == len(speeds.sizes) == len(speeds.waiting) <= MOST_SPANS
    assert (sum(speeds.pages), sum(speeds.sizes)) == (1002, 50_100)
    assert speeds.waiting[-2:] == (499, 86_400)
