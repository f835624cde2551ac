from forumspider_gui.crawl.run import run
from forumspider_gui.page.pointing.correction import Role
from forumspider_gui.store.facts import Sort, Sweep
from tests.crawl.correcting.sites import SUBJECTS, framed

PLUG = "Our sister paper has all there is to know of teapots, and is sold wherever tea is drunk."


def article(subject):
    text = f"<p>Much can be said of {subject}, and this page says it at some length.</p>" * 4
    links = " ".join(f'<a href="/{other}.html">{other}</a>' for other in SUBJECTS[:3])
    story = f'<div class="story">{text}<p class="zq">{PLUG}</p></div>'
    return framed(subject, f'{story}<div class="brief">In short: {subject}.</div><p>{links}</p>')


def test_noise_and_text_change_the_pages_and_their_scores_but_are_no_news(server, user):
    server.pages.update({f"/{each}.html": article(each) for each in SUBJECTS[:3]})
    user.crawl(server.origin + "/glue.html", Sort.TOPIC, keywords="teapots")
    held = user.table("pages")
    assert all(PLUG in page["text"] and page["relevance"] > 0 for page in held) and len(held) == 3
    user.point("glue.html", "sister paper", Role.NOISE)
    assert not any(PLUG in page["text"] or page["relevance"] for page in user.table("pages"))
    user.undo()
    assert user.table("pages") == held
    user.point("oak.html", "In short", Role.TEXT)
    assert user.column("pages", "text") == [f"In short: {s}." for s in sorted(SUBJECTS[:3])]
    run(user.path, revisit=Sweep.FULL)
    assert not user.table("changes")
