"""A first crawl of a Discourse forum."""

import pytest

from forumspider_gui.crawl.control import Control
from forumspider_gui.crawl.inspecting.stored import inspect_stored
from forumspider_gui.crawl.preview.estimate import pick_of
from forumspider_gui.crawl.preview.looking import preview
from forumspider_gui.crawl.run import run
from forumspider_gui.page.discourse.cooked import post_of
from forumspider_gui.page.discourse.replies import Entry
from forumspider_gui.store.completeness import completeness
from forumspider_gui.store.facts import Settings, Sort, Why
from forumspider_gui.store.reader import Reader
from tests.crawl.discourse.board import Board
from tests.server import answer, redirect


def test_a_topic_of_250_posts_is_read_whole(board):
    long = board.start(2, size=249)
    board.reply(long, "", post_type=3, action_code="closed.enabled")
    last = board.reply(long, reply_to_post_number=3)
    others = [board.start(category) for category in (1, 1, 1, 1, 1, 3)]

    ending = board.crawl()

    assert ending.message == "Finished with 262 posts in 7 threads."
    assert board.held() == board.truth()
    rows = [row for row in board.rows() if row["thread_title"] == long.title]
    assert [row["text"] for row in rows] == [f"Words of post {n}" for _, n in board.truth(long)]
    assert (rows[-1]["reply_to"], rows[-1]["author"]) == (rows[2]["id"], last["username"])
    assert rows[-1]["date"] == last["created_at"].replace(".123Z", "+00:00")
    assert rows[-1]["url"] == f"{board.root}/t/subject-1/1/251"
    threads = {row["title"]: row for row in board.rows("threads")}
    assert (threads[long.title]["posts_stated"], threads[long.title]["posts_held"]) == (250, 250)
    assert threads[long.title]["board"].endswith("Roses")
    assert threads[others[-1].title]["board"] == "厨房"
    assert len(board.server.log) == len(set(board.server.log))


@pytest.mark.parametrize(
    ("seed", "wanted"),
    [
        ("/latest", [0, 1, 2]),
        ("/c/gardens/1", [0, 1]),
        ("/c/gardens/roses/2/l/top", [1]),
        ("/c/gardens/roses", [1]),
        ("/tag/soil", [0, 2]),
        ("/t/subject-2/2/15", [1]),
        ("/t/3.json", [2]),
    ],
)
def test_an_address_in_a_subfolder_collects_what_it_shows(forum, seed, wanted):
    board = Board(forum.server, forum.path, "/community")
    topics = [board.start(1, tags=("soil",)), board.start(2, 21), board.start(3, tags=("soil",))]

    assert board.crawl(seed).why is Why.FINISHED
    assert board.held() == board.truth(*(topics[place] for place in wanted))
    assert all(row["board"] for row in board.rows())


def test_own_words_are_kept_apart_from_quotes_previews_and_captions():
    cooked = """<aside class="quote no-group" data-username="ann" data-post="2" data-topic="9">
        <div class="title"><div class="quote-controls"></div><img src="/a.png" class="avatar"> ann:
        </div><blockquote><p>Prune in May <img src="/uploads/theirs.png"></p></blockquote></aside>
        <p>No, in March <img src="/e.png" title=":smile:" class="emoji" alt=":smile:"></p>
        <pre><code>cut()\n  twice()</code></pre>
        <aside class="onebox" data-onebox-src="https://example.org/x"><h3>Their title</h3></aside>
        <div class="lightbox-wrapper"><a class="lightbox" href="/uploads/big.jpg">
        <img src="/uploads/small.jpg" alt="rose"><div class="meta"><span>1920×1080 2 MB</span></div>
        </a></div><p><a class="attachment" href="/uploads/short-url/q.pdf">plan.pdf</a></p>"""

    post = post_of(Entry(1, 1, None, "bo", None, cooked, True, False), "http://f.invalid/t/a/1")

    assert post.text == (
        "No, in March :smile:\n\ncut()\n  twice()\n\nhttps://example.org/x\n\nplan.pdf"
    )
    assert [(quote.author, quote.text) for quote in post.quotes] == [("ann", "Prune in May")]
    assert [(file.url, file.name, file.is_image) for file in post.files] == [
        ("http://f.invalid/uploads/big.jpg", "rose", True),
        ("http://f.invalid/uploads/short-url/q.pdf", "plan.pdf", False),
    ]


def test_private_messages_and_whispers_are_not_collected(board):
    public = board.start(1)
    board.reply(public, "<p>A secret of the staff</p>", post_type=4)
    private = board.start(None, archetype="private_message")
    board.reply(private, "<p>A secret of two</p>")
    board.html["/t/x/2"] = "<p>A secret of two</p>"

    board.crawl("/t/x/2")
    board.crawl("/")

    assert board.held() == board.truth(public)
    assert not any("secret" in row["text"] for row in board.rows("pages"))


def test_a_topic_behind_a_sign_in_does_not_widen_to_the_whole_forum(board):
    wanted, _ = board.start(1), board.start(1)
    board.shut, board.server.pages["/t/x/1"] = "/", redirect("/login")
    board.html["/login"] = "<p>You must be logged in to view this forum.</p>"

    assert board.crawl("/t/x/1").why is Why.FAILED

    board.shut = None
    board.server.pages.clear()
    run(board.path)

    assert board.held() == board.truth(wanted)


def test_a_topic_too_long_to_have_a_stream_is_read_whole(board):
    topic = board.start(1, size=65, is_mega=True)

    assert board.crawl().message == "Finished with 65 posts in 1 thread."
    assert board.held() == board.truth(topic)


def test_categories_that_the_site_names_only_in_its_lists_are_found(board):
    board.is_lazy = True
    for category in (1, 2, 3):
        board.start(category)

    board.crawl()

    assert board.held() == board.truth()
    assert len({row["board"] for row in board.rows()}) == 3


def test_keywords_and_dates_select_threads(board):
    old = [board.start(1, title=f"Old compost {number}") for number in range(9)]
    board.now += (board.now - board.now.replace(year=board.now.year - 1)) / 12
    since = board.now.date().isoformat()
    fitting, _ = board.start(1, size=30), board.start(1)
    board.reply(fitting, "<p>Try compost</p>")

    board.crawl(keywords="compost", since=since)

    assert board.held() == board.truth(fitting)
    assert len(board.asked("/t/")) == 3
    assert len(board.asked("/c/gardens/1/")) == 1

    board.crawl(since="")

    assert board.held() == board.truth(fitting, *old)


def test_a_crawl_in_many_short_runs_ends_with_the_same_posts(board):
    board.start(1, size=70)
    for _ in range(5):
        board.start(2)

    ending = board.crawl(max_pages=3)
    while ending.why is Why.PAGE_LIMIT:
        ending = run(board.path, max_pages=2)

    assert board.held() == board.truth()
    assert len(board.asked("/t/")) == len(set(board.asked("/t/"))) == 9


def test_posts_that_could_not_be_fetched_are_a_gap_until_they_are(board):
    topic = board.start(1, size=45)
    ids = "&".join(f"post_ids%5B%5D={post['id']}" for post in topic.posts[20:40])
    board.server.pages[f"/t/1/posts.json?{ids}"] = answer(status=429)
    board.reply(topic, reply_to_post_number=30)

    assert board.crawl().why is Why.FAILED
    assert [(row["posts_stated"], row["posts_held"]) for row in board.rows("threads")] == [(46, 26)]

    board.server.pages.clear()

    assert run(board.path).message == "Finished with 46 posts in 1 thread."
    assert board.rows()[-1]["reply_to"] == board.rows()[29]["id"]


def test_a_topic_that_is_refused_counts_against_what_the_site_states(board):
    for size in (2, 7, 2, 2):
        board.start(2, size)
    board.server.pages["/t/2.json"] = answer(status=403)
    board.crawl()

    with Reader(board.path) as reader:
        found = completeness(reader.db)

    assert (found.held, found.stated, found.threads_held, found.threads_stated) == (6, 13, 3, 4)


@pytest.mark.parametrize("refusal", ["/", "/t/", "robots"])
def test_the_pages_are_read_if_the_api_is_shut(board, refusal):
    board.start(1)
    posts = (
        f"""<div class="post" id="post_{n}"><a class="author" href="/u/{name}">{name}</a>
        <time datetime="2024-03-0{n}T10:00:00Z">March {n}, 2024</time>
        <div class="post-content"><p>{name} waters the beans on day {n}.</p></div></div>"""
        for n, name in enumerate(("ann", "bo", "cy"), start=1)
    )
    board.html["/t/beans/1"] = "<h1>Beans</h1>" + "".join(posts)
    if refusal == "robots":
        board.server.pages["/robots.txt"] = "User-agent: *\nDisallow: /*.json"
    else:
        board.shut = refusal

    assert board.crawl("/t/beans/1").message == "Finished with 3 posts in 1 thread."
    assert [row["author"] for row in board.rows()] == ["ann", "bo", "cy"]
    assert refusal != "robots" or not any(".json" in path for path in board.server.log)


def test_stored_replies_are_shown_as_pages(board):
    topic = board.start(1, size=4, title="Beans <b>and</b> peas")
    board.crawl()

    [page] = [row for row in board.rows("pages") if row["kind"] == "content"]
    with Reader(board.path) as reader:
        [(page_id,)] = reader.db.execute("SELECT id FROM pages WHERE kind = 'content'")
        inspection = inspect_stored(reader, page_id)

    assert page["title"] == topic.title
    assert "Words of post 103" in page["text"] and "post_stream" not in page["text"]
    assert [post.text for post in inspection.reading.posts] == [r["text"] for r in board.rows()]


def test_the_preview_offers_categories_and_the_crawl_keeps_to_the_ticks(board):
    kept = [board.start(1, size=3), board.start(3)]
    board.start(2)
    glimpses = []

    preview(Settings((board.root + "/",), delay=0), Control(), glimpses.append)

    glimpse = glimpses[-1]
    assert (glimpse.sort, glimpse.hindrances) == (Sort.FORUM, ())
    sizes = [(section.title, section.items) for section in glimpse.sections]
    assert sizes == [("Gardens", 2), ("Roses", 1), ("厨房", 1)]
    assert glimpse.samples[0].text == "Words of post 100"

    board.crawl(picks=[pick_of(glimpse, {glimpse.sections[1].url})])

    assert board.held() == board.truth(*kept)
