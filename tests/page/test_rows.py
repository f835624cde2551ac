from forumspider_gui.page.reading import Kind, read_page
from tests.page.pages import NOW, read, row

BOARD_URL = "https://forum.example/board/2/"
TITLES = {11: "Glue for end grain", 12: "Which plane first?", 13: "A bench for a small shed"}
ROWS = "".join(row(*entry) for entry in TITLES.items())


def rows_of(content, url=BOARD_URL):
    return [
        (found.title, found.url.removeprefix("https://forum.example"))
        for found in read(content, url=url).rows
    ]


def test_each_row_gives_its_title_link_pattern_and_id():
    reading = read(f"<table>{ROWS}</table>", url=BOARD_URL)
    assert reading.kind is Kind.LIST
    assert [(r.title, r.item, r.pattern) for r in reading.rows] == [
        (title, str(number), "/thread/#/") for number, title in TITLES.items()
    ]


def test_a_board_is_followed_and_not_its_latest_post():
    boards = "".join(
        f"""<tr><td><a href="/board/{n}/">{name}</a></td><td>{n}0</td>
        <td><a href="/post/{n}9#last">A much longer title of the latest thread {n}</a>
        2025-03-01</td></tr>"""
        for n, name in enumerate(["Tools", "Timber", "Finish"], start=1)
    )
    found = rows_of(f"<table>{boards}</table>", "https://forum.example/")
    assert found == [("Tools", "/board/1/"), ("Timber", "/board/2/"), ("Finish", "/board/3/")]


def test_a_tag_before_the_title_is_not_the_title():
    tagged = ROWS
    for number in TITLES:
        link = f'<a href="/thread/{number}/">'
        tagged = tagged.replace(link, f'[<a href="/kind/{number}">Kind {number}</a>] {link}')
    assert [title for title, _ in rows_of(f"<table>{tagged}</table>")] == list(TITLES.values())


def test_a_pinned_row_in_other_markup_is_found():
    pinned = '<div><b><a href="/thread/1/">Read this first</a></b> <i>4</i> <i>2024-01-01</i></div>'
    assert rows_of(f"{pinned}<table>{ROWS}</table>")[0] == ("Read this first", "/thread/1/")


def test_a_board_of_one_thread_has_one_row():
    assert rows_of(f"<table>{row(11, TITLES[11])}</table>") == [(TITLES[11], "/thread/11/")]


def test_rows_in_a_side_bar_are_left():
    latest = "".join(row(number, f"Elsewhere, number {number}") for number in (21, 22))
    found = rows_of(f'<table>{ROWS}</table><div class="sidebar"><table>{latest}</table></div>')
    assert [title for title, _ in found] == list(TITLES.values())


def test_rows_with_excerpts_are_not_posts():
    cards = "".join(
        f"""<div class="post"><h2><a href="/thread/{n}/">{title}</a></h2><a href="/user/ann">ann</a>
        <span>2025-03-01 10:0{n % 10}</span>
        <div class="text">{title} and much more besides, at length.</div></div>"""
        for n, title in TITLES.items()
    )
    reading = read(cards, url=BOARD_URL)
    assert (len(reading.rows), reading.posts) == (3, [])


def test_a_page_with_no_link_is_no_list():
    reading = read_page(b"<title>x</title><p>Hello there, a page of prose.", "", NOW)
    assert reading.kind is not Kind.LIST
