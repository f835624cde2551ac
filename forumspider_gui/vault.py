"""Passwords, webhook addresses and the keys of sign-ins, in the system's keyring alone."""

from contextlib import suppress
from uuid import uuid4

from forumspider_gui.about import NAME
from forumspider_gui.errors import ForumSpiderError

# Each backend has errors of its own beside the library's, and any of them might quote a secret.
# So all are caught, and none is passed on. The library is loaded late because it is slow to load.


def keep(secret: str) -> str:
    """Returns the name under which it is kept."""
    import keyring

    name = uuid4().hex
    with suppress(Exception):
        keyring.set_password(NAME, name, secret)
        if keyring.get_password(NAME, name) == secret:  # a disabled keyring accepts and forgets
            return name
    raise ForumSpiderError(
        "This computer has no keyring (its safe for passwords), or it is locked, and ForumSpider "
        "keeps passwords and webhook addresses nowhere else. Unlock it, or on Linux install "
        "GNOME Keyring or KWallet."
    )


def fetch(name: str, what: str) -> str:
    import keyring

    with suppress(Exception):
        if secret := keyring.get_password(NAME, name):
            return secret
    raise ForumSpiderError(
        f"The {what} could not be read from this computer's keyring: unlock that, or type the "
        f"{what} again."
    )


def discard(name: str) -> None:
    if name:
        import keyring

        with suppress(Exception):
            keyring.delete_password(NAME, name)
