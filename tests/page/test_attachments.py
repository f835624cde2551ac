from datetime import UTC, datetime

import pytest

from forumspider_gui.page.reading import read_page

SITE = "https://forum.example"


def files_of(inside="", after=""):
    posts = "".join(
        f"""<div class="post" id="post{n}"><div class="profile"><img src="/pics/u{n}.jpg">
            <a class="username" href="/member/{n}">Member{n}</a></div>
            <span class="date">2025-03-0{n} 10:00</span>
            <div class="message">These are the words of post {"abc"[n - 1] * 9}, at some length.
            {inside if n == 2 else ""}</div>{after if n == 2 else ""}
            <div class="signature">Bye <img src="/pics/banner.png"></div></div>"""
        for n in (1, 2, 3)
    )
    page = f"<title>A thread</title><h1>A thread</h1><div>{posts}</div>"
    first, second, third = read_page(page.encode(), f"{SITE}/t/1", datetime.now(UTC)).posts
    assert first.files == third.files == ()
    return second.files


@pytest.mark.parametrize(
    ("markup", "address"),
    [
        ('<img src="/static/none.gif" file="/a.thumb.jpg" zoomfile="/a.jpg">', "/a.jpg"),
        ('<img src="data:image/gif;base64,R0lG" data-src="/a.jpg">', "/a.jpg"),
        (
            '<img src="/s.jpg" srcset="/s.jpg 320w, /w_9,h_9/a.jpg 1280w,/m.jpg 640w">',
            "/w_9,h_9/a.jpg",
        ),
        ('<a href="/a.jpg"><img src="/a_small.jpg"></a> <img src="/a.jpg">', "/a.jpg"),
        (
            '<a href="/attachment.php?aid=5"><img src="/attachment.php?thumbnail=5"></a>',
            "/attachment.php?aid=5",
        ),
        ('<a href="https://host.example/view/a.jpg"><img src="/a.jpg"></a>', "/a.jpg"),
        ('<a href="/uploads/notes.pdf?PHPSESSID=abc">notes</a>', "/uploads/notes.pdf"),
        ('<video><source src="/clip.mp4"></video>', "/clip.mp4"),
    ],
)
def test_the_full_size_is_found_once(markup, address):
    assert [file.url for file in files_of(markup)] == [SITE + address]


def test_decorations_citations_and_links_that_act_are_no_files():
    assert not files_of(
        """<img src="/images/smilies/lol.gif"><img src="/x/1.gif" smilieid="1">
           <img src="/x/2.png" width="16" height="16"><img class="avatar" src="/x/3.png">
           <a href="https://journal.example/paper.pdf">a paper</a> <a href="/t/2">a thread</a>
           <a href="/attachment.php?aid=5&action=delete">a.zip</a>"""
    )


def test_a_box_outside_the_body_counts_and_a_price_is_noticed():
    box = """<div class="pattl">
        <dl><dt><img src="/static/image/filetype/zip.gif"></dt>
            <dd><p><a href="/forum.php?mod=attachment&aid=1">真题.zip</a></p></dd></dl>
        <dl><dd><p><a href="/forum.php?mod=attachment&aid=2">答案.pdf</a></p>
            <div style="display: none">下载积分: 金钱 -2</div></dd></dl>
        <dl><dd><p><a href="/forum.php?mod=misc&action=attachpay&aid=3">笔记.rar</a></p>
            <a href="/forum.php?mod=misc&action=attachpay&aid=3">购买</a></dd></dl></div>"""
    assert [(file.name, file.is_image, file.is_priced) for file in files_of(after=box)] == [
        ("真题.zip", False, False),
        ("答案.pdf", False, True),
        ("笔记.rar", False, True),
    ]


def test_a_discuz_post_with_two_pictures_and_their_hints():
    def picture(number):
        return f"""<ignore_js_op><img id="aimg_{number}" src="static/image/common/none.gif"
            zoomfile="/data/attachment/forum/{number}.jpg" width="600" class="zoom">
            <div class="tip aimg_tip" style="position: absolute; display: none"><p><b>a.jpg</b>
            <a href="/forum.php?mod=attachment&aid={number}&nothumb=yes">下载附件</a></p></div>
            </ignore_js_op>"""

    assert [file.name for file in files_of(picture(1) + picture(2))] == ["1.jpg", "2.jpg"]
