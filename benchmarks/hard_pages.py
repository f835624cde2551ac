"""Look for pages whose analysis takes more than linear time.

    python benchmarks/hard_pages.py [SHAPE...] [--size 3000]

Each shape is read at one size and at four times that, as a forum's, a shop's and a topic's page.
A growth near 4 is linear, and one near 16 quadratic. The last column is where the time went.
"""

import argparse
import gc
import signal
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.faults.parsers import html

SAMPLE_SECONDS = 0.01
DEEPEST = 1900


def each(template, before="", after=""):
    return lambda n: before + "".join(template.replace("#", str(i)) for i in range(n)) + after


def run_of(text, before="<p>", after=""):
    return lambda n: before + text * (8 * n) + after


def nested(opening):
    return lambda n: each(opening)(min(n // 7, DEEPEST))


POST = (
    '<div class="post" id="post#"><a class="author" href="/u/#">user#</a><span class="date">'
    '2024-03-01 10:00</span><div class="message">These are the words of post #.'
)
CARD = (
    '<div class="product"><a href="/p/#"><img src="/#.jpg">Kettle #</a><b class="price">$#.50</b>'
)
SHAPES = {
    "paragraphs": each("<p>Words of line #.</p>"),
    "classes": each('<div class="c#x"><p>Words #</p></div>'),
    "links": each('<a href="/t/#">Thread number #</a> '),
    "numbers": each('<a href="?page=#">#</a> ', '<div class="pagination">'),
    "same link": each('<li><a href="/next">Next</a></li>'),
    "dates": each("<span>2024-03-01 10:00</span> "),
    "date lines": each("<p>Posted by user# on 2024-03-01 10:00</p>"),
    "prices": each("<span>$#.50</span> "),
    "price lines": each("<p>Now $#.50</p>", "<h1>Kettle</h1><button>Add to cart</button>"),
    "headings": each("<h1>Title #</h1>"),
    "breaks": each("line #<br>"),
    "cells": each("<td>#</td>", "<table><tr>"),
    "images": each('<img src="/attachments/#.jpg">', POST + "</div></div>" + POST),
    "quotes": each("<blockquote>Ann wrote: #</blockquote>", POST + "</div></div>" + POST),
    "posts": lambda n: each(POST + "</div></div>")(n // 4),
    "cards": lambda n: each(CARD + "</div>")(n // 4),
    "rows": lambda n: each(
        '<tr><td><a href="/t/#">Thread number #</a><td>#<td>2024-03-01 10:00', "<table>"
    )(n // 4),
    "styles": each("<style>.a#{display:none}</style><p class=a#>x</p>"),
    "rules": lambda n: each("div .a#,p{color:red}", "<style>", "</style>")(n) + "<p>x</p>" * n,
    "microdata": each('<p itemscope itemtype="http://schema.org/Product"><b itemprop=name>#</b>'),
    "json-ld": each('<script type="application/ld+json">{"@type":"Product","name":"#"}</script>'),
    "attributes": each(' a#="x"', "<p", ">x</p>"),
    "quoted tags": each(' a#="<a "', "<p", ">x</p>"),
    "class names": each(" c#", '<p class="', '">x</p>'),
    "parameters": each("&a#=1", '<a href="/t?', '">x</a>'),
    "folders": each("/#", '<a href="', '">x</a>'),
    "title": each("Part # - ", "<title>", "</title><h1>Part 1</h1>"),
    "nested divs": nested("<div><p>Words #</p>"),
    "nested posts": nested(POST + "</div>"),
    "nested cards": nested(CARD),
    "nested quotes": lambda n: POST + "</div></div>" + POST + nested("<blockquote>Words #")(n),
    "nested menus": nested('<nav><a href="/#">Item #</a>'),
    "nested hidden": nested('<div style="display:block" class="hidden"><p>Words #</p>'),
    "digits": run_of("1"),
    "groups": run_of("1,"),
    "dashes": run_of("1-"),
    "spaces": run_of(" ", "<pre>1", "x"),
    "letters": run_of("a"),
    "hanzi": run_of("鸟"),
    "signs": run_of("$"),
    "dots": run_of("a."),
    "brackets": run_of("<"),
    "open tags": run_of("<a "),
    "open metas": run_of("<meta "),
    "open scripts": run_of("<script"),
    "comments": run_of("<!--"),
    "braces": run_of("{", "<style>"),
    "css comments": run_of("/* ", "<style>"),
    "css text": run_of("a ", "<style>"),
    "open frames": run_of("<iframe "),
    "open ends": run_of(" ", "</body"),
    "templates": run_of("{{", "<script src=a.js></script><div id=app>"),
    "link text": run_of("1 ", '<a href="/t/1">'),
    "link address": run_of("a", '<a href="/t/', '">Thread</a>'),
    "link escapes": run_of("%2", '<a href="/t?', '">Thread</a>'),
    "class name": run_of("a1", '<p class="', '">x'),
    "byline": run_of(", ", POST + "</div></div><div class=post>2024-03-01 10:00 ", "x"),
    "post words": run_of("said: ", POST + "</div></div>" + POST),
    "post rules": run_of("-", POST + "</div></div>" + POST, "x"),
    "price digits": run_of("9", "<h1>Kettle</h1><button>Add to cart</button><p class=price>$"),
    "title marks": run_of(" -", "<title>"),
    "json depth": run_of("[", '<script type="application/ld+json">'),
    "css selector": run_of(".a", "<style>", "!{display:none}"),
    "css media": run_of("@media screen{", "<style>", "a{display:none}"),
    "inline style": run_of("( ", '<p style="', '">x'),
}


class TooSlow(BaseException):
    pass


def measure(markup, patience):
    gc.collect()
    places, began = Counter(), time.process_time()

    def sample(_, frame):
        while frame and "forumspider_gui" not in frame.f_code.co_filename:
            frame = frame.f_back
        chain = []
        while frame and len(chain) < 3:
            chain.append(f"{Path(frame.f_code.co_filename).stem}.{frame.f_code.co_name}")
            frame = frame.f_back
        places[" < ".join(chain)] += 1
        if time.process_time() - began > patience:
            signal.signal(signal.SIGPROF, signal.SIG_IGN)
            raise TooSlow

    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS, SAMPLE_SECONDS)
    try:
        html(markup.encode())
    except TooSlow:
        pass
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return time.process_time() - began, max(places, key=places.get, default="")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=SHAPES)
    parser.add_argument("--size", type=int, default=3000)
    parser.add_argument("--patience", type=float, default=20, help="seconds for one page")
    options = parser.parse_args()
    html(f"{POST}鸟 nest".encode())  # loads the word tables
    for name in options.shapes:
        small, _ = measure(SHAPES[name](options.size), options.patience)
        large, place = measure(SHAPES[name](4 * options.size), options.patience)
        print(f"{name:14} {large:6.2f} s  x{large / small:4.1f}  {place}", flush=True)


if __name__ == "__main__":
    main()
