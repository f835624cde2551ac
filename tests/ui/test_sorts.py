"""Each sort of crawl has its own tabs and figures, and the samples show changes."""

import pytest

from forumspider_gui.store.facts import Facts, Sweep

SMALL_WIDTH = 1000


def titles(page):
    return [page.tabs.bar.tabText(place) for place in range(page.tabs.bar.count())]


def test_the_sample_shops_show_products_and_then_a_day_of_changes(user):
    form = user.window.form
    user.window.resize(SMALL_WIDTH, 620)
    user.click(form.samples["shops"])
    form.options.pace.setValue(0)
    page = user.submit()
    user.wait_for_state("Finished")
    assert titles(page) == ["Products", "Compare shops", "Changes", "Schedule"]
    assert int(page.status.products.value.text()) == page.tabs.current.table.rows.rowCount() > 0
    assert not page.status.posts.isVisible()

    user.click(page.status.next_day)
    assert page.status.state.text() == "Checking"
    user.wait_for_state("Finished")
    assert page.crawl.summary.settings.sample_day == 2
    assert page.tabs.key == "changes"
    assert page.tabs.current.list.rows.rowCount() > 0
    assert user.window.width() == SMALL_WIDTH


def test_a_forum_shows_three_tabs_and_keeps_the_rest_in_a_menu(user, crawled):
    user.window.open_file(crawled)
    page = user.window.page
    assert titles(page) == ["Threads", "Changes", "Schedule"]
    assert not page.buttons.more.isVisible()
    for entry in page.tabs.menu.actions():
        entry.trigger()
        assert titles(page)[3:] == [entry.text()]
        assert page.tabs.current.isVisible()
    page.tabs.bar.setCurrentIndex(0)
    assert page.tabs.key == "threads"


@pytest.mark.parametrize(("words", "sweep"), [("are due", Sweep.DUE), ("every page", Sweep.FULL)])
def test_the_other_checks_are_in_a_menu(user, crawled, words, sweep):
    user.window.open_file(crawled)
    crawl = user.window.page.crawl
    user.choose(user.window.page.buttons.other_checks, words)
    user.wait(lambda: Facts(crawl.reader.db).visit().last_earlier_page)
    assert Facts(crawl.reader.db).visit().sweep is sweep
