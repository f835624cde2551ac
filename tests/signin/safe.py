"""A keyring and a data folder for one test."""

import keyring

from forumspider_gui.crawl.signin import sessions

WINDOWS_BYTES = 2560  # the most that one credential holds


class Safe:
    def __init__(self, home, monkeypatch):
        self.home, self.is_open, self.secrets = home, True, {}
        monkeypatch.setenv("FORUMSPIDER_HOME", str(home))
        # A child process has none of these stand-ins, and must find no real keyring.
        monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
        monkeypatch.setattr(sessions, "_in_memory", {})
        monkeypatch.setattr(keyring, "set_password", self._set)
        monkeypatch.setattr(keyring, "get_password", lambda _, name: self._opened().get(name))
        monkeypatch.setattr(keyring, "delete_password", lambda _, name: self._opened().pop(name))

    def _set(self, _, name, secret):
        assert len(secret.encode("utf-16-le")) <= WINDOWS_BYTES
        self._opened()[name] = secret

    def _opened(self):
        if not self.is_open:
            raise keyring.errors.NoKeyringError
        return self.secrets
