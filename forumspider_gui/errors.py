"""The one error that is meant for users."""


class ForumSpiderError(Exception):
    """Something the user can act on. Its text says what happened, to what, and what to do.

    The front ends show the text as it is, with no traceback. Any other exception is a bug.
    """
