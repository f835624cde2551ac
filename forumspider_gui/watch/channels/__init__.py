"""The ways in which a digest reaches the user. Each raises `ForumSpiderError` if it did not."""
