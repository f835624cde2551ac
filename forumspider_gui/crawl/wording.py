"""Numbers and single words in messages."""

# These go into sentences alone, so the search for text to translate would not know them as words.
TERMS = ("forum", "shop", "topic", "posts", "products", "password", "navigation", "top", "foot")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
