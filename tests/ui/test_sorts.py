"""Each sort of crawl has its own tabs and figures, and the samples show changes."""

from forumspider_gui.store.facts import Facts, Sweep

SMALL_WIDTH = 1000


def titles(page):
    return [page.tabs.bar.tabText(place) for place in range(page.tabs.bar.count())]


def test_the_sample_shops_have_their_own_tabs_and_fit_a_small_window(user):
    user.window.resize(SMALL_WIDTH, 620)
    user.click(user.window.form.samples["shops"])
    page = user.submit()
    user.wait(lambda: page.status.products.value.text() != "0")
    assert titles(page) == ["Products", "Compare shops", "Live", "Changes", "Schedule"]
    assert page.tabs.current.table.rows.rowCount() > 0
    assert page.status.products.isVisible() and not page.status.posts.isVisible()
    user.tab("classes")
    assert user.window.width() == SMALL_WIDTH


def test_moving_the_sample_on_shows_a_day_of_changes(user, crawled):
    user.window.open_file(crawled)
    page = user.window.page
    user.click(page.status.next_day)
    assert page.status.state.text() == "Checking"
    user.wait_for_state("Finished")
    assert page.crawl.summary.settings.sample_day == 2
    assert page.tabs.key == "changes"
    assert page.tabs.current.list.rows.rowCount() > 0


def test_a_forum_shows_four_tabs_and_keeps_the_rest_in_a_menu(user, crawled):
    user.window.open_file(crawled)
    page = user.window.page
    assert titles(page) == ["Threads", "Live", "Changes", "Schedule"]
    assert not page.buttons.more.isVisible()
    for entry in page.tabs.menu.actions():
        entry.trigger()
        assert titles(page)[4:] == [entry.text()]
        assert page.tabs.current.isVisible()
    page.tabs.bar.setCurrentIndex(0)
    assert page.tabs.key == "threads"


def test_a_check_of_what_is_due_is_in_the_menu(user, crawled):
    user.window.open_file(crawled)
    crawl = user.window.page.crawl
    user.choose(user.window.page.buttons.other_checks, "are due")
    user.wait(lambda: Facts(crawl.reader.db).visit().last_earlier_page)
    assert Facts(crawl.reader.db).visit().sweep is Sweep.DUE
