"""A page's main text, without its noise."""

from forumspider_gui.page.reading import Reading
from forumspider_gui.page.text import plain_text, span


def main_texts(reading: Reading) -> set[int]:
    """Indexes into `page.texts`."""
    if reading.posts:
        return {index for source in reading.thread.sources for index in span(source.body)}
    noise = {index for block in reading.noise.blocks for index in span(block)}
    return set(range(len(reading.page.texts))) - noise


def main_text(reading: Reading) -> str:
    count = len(reading.page.texts)
    return plain_text(reading.page, 0, count, set(range(count)) - main_texts(reading))
