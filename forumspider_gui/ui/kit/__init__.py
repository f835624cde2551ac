"""The pieces that every screen is made of: the theme, plain text, notices and paged lists."""
