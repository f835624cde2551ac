"""No test sees the data folder or the proxy of whoever runs it."""

import pytest


@pytest.fixture(scope="session", autouse=True)
def scratch_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FORUMSPIDER_HOME", str(tmp_path_factory.mktemp("data")))
        patch.delenv("FORUMSPIDER_PROXY", raising=False)
        yield
