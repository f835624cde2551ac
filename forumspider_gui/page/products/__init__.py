"""Read products: the one that a page is about, and the cards of a list."""
