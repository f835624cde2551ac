"""The engine's sentences, in the user's language."""


def told(message: str) -> str:
    return message
