"""Images and attachments, from a forum on loopback."""

import pytest

from forumspider_gui import read_table, run_crawl
from forumspider_gui.crawl.control import Control
from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.store.facts import Sweep, Why
from tests.server import Server, answer, redirect

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(17)
WALL = "<title>Notice</title><p>You must be logged in to view this attachment.</p>"


def file(body, name=None, kind="application/octet-stream"):
    disposition = name and f'attachment; filename="{name}"'
    return answer(body, headers={"Content-Type": kind, "Content-Disposition": disposition})


class Forum:
    def __init__(self, server, path):
        self.server, self.path = server, path

    def show(self, markup):
        posts = "".join(
            f"""<div class="post" id="post{n}"><a class="username" href="/member/{n}">Member{n}</a>
                <span class="date">2025-03-0{n} 10:00</span><div class="message">These are the words
                of post {"abc"[n - 1] * 9}, in full. {markup if n == 2 else ""}</div></div>"""
            for n in (1, 2, 3)
        )
        self.server.pages["/t/1"] = f"<title>A thread</title><h1>A thread</h1><div>{posts}</div>"

    def offer(self, pages):
        self.server.pages |= {f"/attachments/1/{name}": page for name, page in pages.items()}
        self.show(" ".join(f'<a href="/attachments/1/{name}">{name}</a>' for name in pages))

    def crawl(self, **settings):
        return run_crawl(self.path, f"{self.server.origin}/t/1", mode="forum", delay=0, **settings)

    def fates(self):
        """By each file's name in the post, its name as stored, or why it was not kept."""
        files = list(read_table(self.path))[1]["files"]
        return {f["name"]: f["reason"] or f["path"].partition("-")[2] for f in files}

    def asked(self):
        return [path for path in self.server.log if path.startswith("/attachment")]


@pytest.fixture
def forum(tmp_path):
    with Server() as server:
        yield Forum(server, tmp_path / "forum.fspider")


def test_what_is_kept_is_named_by_its_bytes_and_the_rest_has_a_reason(forum):
    forum.server.pages["/robots.txt"] = "User-agent: *\nDisallow: /attachments/1/secret"
    forum.server.pages["/img/none.gif"] = file(b"GIF89a" + bytes(20))
    forum.offer(
        {
            "photo.jpg": file(PNG, kind="text/html"),
            "evil.pdf": file(b"%PDF-1.4 words", "../../CON.pdf"),
            "notes.txt": file(b"plain words", kind="text/plain"),
            "page.html": file(b"<html><script>alert(1)</script>", "page.html", "text/html"),
            "logo.svg": file(
                b'<?xml version="1.0"?><svg onload="alert(1)"/>', kind="image/svg+xml"
            ),
            "tool.jpg": file(b"MZ" + bytes(80)),
            "run.bat": file(b"echo words", "run.bat"),
            "members.zip": WALL,
            "broken.png": file(b"<html><p>Database error</p>", kind="image/png"),
            "denied.zip": file(b'{"error": "denied"}', "denied.zip"),
            "hot.png": redirect("/img/none.gif"),
            "gone.zip": None,
            "secret.zip": file(PNG),
        }
    )
    assert forum.crawl(files=True).message.endswith("Images and attachments kept: 7 of 13.")
    assert forum.fates() == {
        "photo.jpg": "photo.png",
        "evil.pdf": "_CON.pdf",
        "notes.txt": "notes.txt",
        "page.html": "page.html.txt",
        "logo.svg": "logo.svg.txt",
        "tool.jpg": "tool.exe.bin",
        "run.bat": "run.bat.txt",
        "members.zip": "The site gives this file only to members who have signed in.",
        "broken.png": "The site sent a web page in place of the file.",
        "denied.zip": "The site sent something else in place of the file.",
        "hot.png": "The site sent a stand-in picture in place of the file.",
        "gone.zip": "The site says that this file does not exist.",
        "secret.zip": "The site's robots.txt does not allow programs to fetch this file.",
    }
    assert "/attachments/1/secret.zip" not in forum.asked()


def test_files_wait_until_they_are_switched_on_and_are_stored_once(forum):
    forum.offer({"a.png": file(PNG), "b.png": file(PNG), "c.zip": WALL})
    forum.crawl()
    assert (set(forum.fates().values()), forum.asked()) == ({"It has not been fetched."}, [])
    forum.crawl(files=True)
    assert forum.fates()["a.png"] == forum.fates()["b.png"]
    forum.server.pages["/attachments/1/c.zip"] = file(b"PK\3\4" + bytes(40))
    forum.server.log.clear()
    forum.crawl()
    assert (forum.fates()["c.zip"], forum.asked()) == ("c.zip", ["/attachments/1/c.zip"])


def test_limits_hold_and_raising_them_fetches_the_rest(forum):
    sizes = {"huge.png": 1_200_000, "a.png": 600_000, "b.png": 600_001}
    forum.offer({name: file(PNG + bytes(size)) for name, size in sizes.items()})
    assert "limit of 1 MB" in forum.crawl(files=True, file_mb=1, all_files_mb=1, workers=1).message
    assert list(forum.fates().values()) == [
        "The file is larger than the limit for one file.",
        "a.png",
        "The crawl's files have reached their limit of 1 MB.",
    ]
    forum.crawl(file_mb=2, all_files_mb=3)
    assert list(forum.fates().values()) == list(sizes)


def test_a_file_with_a_price_is_never_asked_for(forum):
    forum.show('<span><a href="/attachment.php?aid=1">a.zip</a> (售价: 5 金钱)</span>')
    forum.crawl(files=True)
    assert "charges credits" in forum.fates()["a.zip"] and not forum.asked()


def test_an_address_that_is_signed_anew_on_each_visit_is_still_the_same_file(forum):
    first, second = (f"/attachment.php?aid={sign * 32}" for sign in "AB")
    forum.server.pages[first] = file(PNG)
    forum.show(f'<a href="{first}">a.png</a>')
    forum.crawl(files=True)
    forum.show(f'<a href="{second}">a.png</a>')
    run(forum.path, revisit=Sweep.FULL)
    assert list(read_table(forum.path))[1]["files"][0]["url"].endswith(second)
    assert (forum.fates(), forum.asked()) == ({"a.png": "a.png"}, [first])


def test_pause_and_stop_are_obeyed_and_the_next_run_goes_on(forum):
    control, heard = Control(), []

    def pausing(handler):
        control.pause()
        file(PNG)(handler)

    def report(progress):
        heard.append(progress)
        if progress.paused:
            control.stop()

    forum.offer({"0.png": pausing} | {f"{n}.png": file(PNG + bytes(n)) for n in range(1, 30)})
    prepare(forum.path, f"{forum.server.origin}/t/1", delay=0, workers=1, files=True)
    assert run(forum.path, control=control, report=report).why is Why.STOPPED
    assert heard[-1].note.startswith("Fetching images and attachments: ") and heard[-1].queued
    assert len(forum.asked()) < 30
    assert forum.crawl().message.endswith("kept: 30 of 30.")
