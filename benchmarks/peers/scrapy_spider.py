"""A Scrapy CrawlSpider that follows links to the addresses in a file, and keeps nothing.

    python scrapy_spider.py ADDRESSES_FILE

It starts at the first address.
"""

import sys
from pathlib import Path

from scrapy.crawler import CrawlerProcess
from scrapy.linkextractors import LinkExtractor
from scrapy.spiders import CrawlSpider, Rule

ADDRESSES = Path(sys.argv[1]).read_text("utf-8").split()
WANTED = frozenset(ADDRESSES)


def wanted(links):
    return [link for link in links if link.url.partition("#")[0] in WANTED]


class Follower(CrawlSpider):
    name = "follower"
    start_urls = ADDRESSES[:1]
    rules = (Rule(LinkExtractor(), process_links=wanted, follow=True),)


process = CrawlerProcess({"LOG_LEVEL": "ERROR", "TELNETCONSOLE_ENABLED": False})
process.crawl(Follower)
process.start()
