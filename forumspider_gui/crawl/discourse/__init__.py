"""Crawl a Discourse forum through its JSON API."""
