"""The sentences that ask the user to sign in. Each front end adds how."""

from forumspider_gui.store.access import Asking, Need
from forumspider_gui.urls.normal import host_of


def sentence(asking: Asking) -> str:
    host = host_of(asking.url)
    if asking.need is Need.LAPSED:
        return (
            f"{host} no longer shows you as signed in, so its pages wait until you sign in again."
        )
    if asking.need is Need.KEYRING:
        return (
            f"The sign-in to {host} could not be read from this computer's keyring, so its pages "
            "wait: unlock the keyring and continue, or sign in again."
        )
    if asking.need is Need.UNACCEPTED:
        return f"{host} seems not to accept your sign-in, so this may be a guest's view."
    if asking.need is Need.UNPROVEN:
        return (
            f"{host} shows less than before, and no sign that you are still signed in: "
            "sign in again to have that checked."
        )
    if asking.need is Need.CAPTCHA and asking.is_paused:
        return f"{host} asks for proof that a person is visiting, so its pages wait for you."
    if asking.need is Need.CAPTCHA:
        return f"{host} asks for proof that a person is visiting before it shows some pages."
    if asking.is_paused:
        return f"{host} now refuses pages that it showed before, so they wait until you sign in."
    return f"{host} refused some pages, which it may show once you have signed in."
