"""The sample sites, served on loopback so that a first crawl needs no network."""

from forumspider_gui.demo.forum.content import (
    SamplePost,
    SampleThread,
    needed_paths,
    sample_threads,
)
from forumspider_gui.demo.server import SAMPLE_FORUM_URL, SAMPLE_HOST, SampleServer

__all__ = [
    "SAMPLE_FORUM_URL",
    "SAMPLE_HOST",
    "SamplePost",
    "SampleServer",
    "SampleThread",
    "needed_paths",
    "sample_threads",
]
