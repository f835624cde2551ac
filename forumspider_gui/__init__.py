"""ForumSpider: a forum crawler for people who cannot program."""
