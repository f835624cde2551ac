"""The forum crawl: boards, threads and posts."""
