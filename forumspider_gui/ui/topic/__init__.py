"""The screens of a topic crawl: its results, its progress and the comparison of strategies."""
