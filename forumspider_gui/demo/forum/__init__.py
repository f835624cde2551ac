"""The sample forum, under /forum/."""
