"""No test sees the data folder or the proxy of whoever runs it."""

import keyring
import pytest


@pytest.fixture(scope="session", autouse=True)
def scratch_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FORUMSPIDER_HOME", str(tmp_path_factory.mktemp("data")))
        patch.delenv("FORUMSPIDER_PROXY", raising=False)
        yield


@pytest.fixture
def secrets(monkeypatch):
    """What a stand-in for the keyring holds."""
    held = {}
    monkeypatch.setattr(keyring, "set_password", lambda _, name, text: held.update({name: text}))
    monkeypatch.setattr(keyring, "get_password", lambda _, name: held.get(name))
    monkeypatch.setattr(keyring, "delete_password", lambda _, name: held.pop(name))
    return held
