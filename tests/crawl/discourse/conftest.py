import pytest

from tests.crawl.discourse.board import Board


@pytest.fixture
def board(forum):
    return Board(forum.server, forum.path)
