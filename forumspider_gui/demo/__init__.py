"""The sample sites, served on loopback so that a first crawl needs no network."""

from forumspider_gui.demo.addresses import (
    SAMPLE_FORUM_URL,
    SAMPLE_HOST,
    SAMPLE_HOSTS,
    SAMPLE_KEYWORDS,
    SAMPLE_KEYWORDS_ZH,
    SAMPLE_LIBRARY_URLS,
    SAMPLE_LIBRARY_URLS_ZH,
    SAMPLE_SHOP_URLS,
)
from forumspider_gui.demo.changes import SampleChange, forum_changes, library_changes, shop_changes
from forumspider_gui.demo.forum.content import SamplePost, SampleThread
from forumspider_gui.demo.forum.truth import needed_paths, sample_threads
from forumspider_gui.demo.library.truth import library_pocket, library_subjects, library_topic
from forumspider_gui.demo.server import SampleServer
from forumspider_gui.demo.shops.catalogue import SampleProduct
from forumspider_gui.demo.shops.truth import sample_products, shared_products

__all__ = [
    "SAMPLE_FORUM_URL",
    "SAMPLE_HOST",
    "SAMPLE_HOSTS",
    "SAMPLE_KEYWORDS",
    "SAMPLE_KEYWORDS_ZH",
    "SAMPLE_LIBRARY_URLS",
    "SAMPLE_LIBRARY_URLS_ZH",
    "SAMPLE_SHOP_URLS",
    "SampleChange",
    "SamplePost",
    "SampleProduct",
    "SampleServer",
    "SampleThread",
    "forum_changes",
    "library_changes",
    "library_pocket",
    "library_subjects",
    "library_topic",
    "needed_paths",
    "sample_products",
    "sample_threads",
    "shared_products",
    "shop_changes",
]
