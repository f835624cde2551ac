"""A page's main text, without its noise."""

from forumspider_gui.page.reading import Reading
from forumspider_gui.page.text import plain_text, span


def main_text(reading: Reading) -> str:
    if reading.posts:
        return "\n\n".join(post.text for post in reading.posts)
    page = reading.page
    noise = (index for block in reading.noise.blocks for index in span(block))
    return plain_text(page, 0, len(page.texts), noise)
