"""Full-text search: how text is folded, what a query means, the index, and what it finds."""
