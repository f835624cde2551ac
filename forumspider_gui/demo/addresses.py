"""Where the sample sites are, and what to type to crawl them."""

# Crawls are stored under these names, so they outlive the port. No `.invalid` name ever resolves.
SAMPLE_HOST = "sample.forumspider.invalid"
LIBRARY_HOST = "library.forumspider.invalid"
ENGLISH_SHOP_HOST = "harbour.forumspider.invalid"
CHINESE_SHOP_HOST = "qinghe.forumspider.invalid"
SAMPLE_HOSTS = (SAMPLE_HOST, LIBRARY_HOST, ENGLISH_SHOP_HOST, CHINESE_SHOP_HOST)

SAMPLE_FORUM_URL = f"http://{SAMPLE_HOST}/forum/"

# Neither seed is on the topic. The first is one link from it, and the second is two.
SAMPLE_LIBRARY_URLS = (
    f"http://{LIBRARY_HOST}/articles/sextant",
    f"http://{LIBRARY_HOST}/articles/rainbow",
)
SAMPLE_KEYWORDS = "astronomy, telescope, planet, star, orbit"
SAMPLE_LIBRARY_URLS_ZH = (
    f"http://{LIBRARY_HOST}/zh/a/1042.html",
    f"http://{LIBRARY_HOST}/zh/a/1187.html",
)
SAMPLE_KEYWORDS_ZH = "茶叶，绿茶，乌龙茶，冲泡，茶汤"

SAMPLE_SHOP_URLS = (f"http://{ENGLISH_SHOP_HOST}/", f"http://{CHINESE_SHOP_HOST}/")
